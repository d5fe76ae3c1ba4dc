// What the conformance suite found.
#pragma once

#include <array>
#include <span>
#include <string_view>

namespace footwork::conformance {

/// One line of the World contract.
struct Rule {
  const char* name = "";       ///< Such as "sweep.overlap". docs/world.md lists them.
  const char* statement = "";  ///< What the contract asks, in a sentence.
};

/// The verdict of `examine`.
class Report {
 public:
  /// Whether no rule was broken.
  [[nodiscard]] bool passed() const noexcept { return count_ == 0; }

  /// Each rule that the world broke, once.
  [[nodiscard]] std::span<const Rule> failures() const noexcept { return {failures_.data(), count_}; }

  /// Whether the rule of this name was broken.
  [[nodiscard]] bool failed(std::string_view name) const noexcept {
    for (const Rule& rule : failures()) {
      if (rule.name == name) {
        return true;
      }
    }
    return false;
  }

  /// Notes a rule as broken unless it was `kept`.
  void expect(const char* name, const char* statement, bool kept) noexcept {
    if (!kept && !failed(name) && count_ < failures_.size()) {
      failures_[count_++] = {name, statement};
    }
  }

 private:
  std::array<Rule, 48> failures_{};
  std::size_t count_ = 0;
};

}  // namespace footwork::conformance
