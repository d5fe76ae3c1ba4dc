// What a program that uses the C interface keeps between calls, and the arguments of one call.
#pragma once

#include <algorithm>
#include <map>
#include <memory>
#include <span>
#include <type_traits>
#include <typeindex>
#include <vector>

#include "footwork.h"
#include "fuzz/fuzzed_dice.hpp"

namespace footwork::test {

struct Session;

/// c_calls.py writes one for each struct.
template <class Struct>
void fill_fields(Session& session, Struct& value);

struct Session {
  Dice& dice;
  double wildness = 0;  ///< The odds that a number is wild.
  std::vector<fw_box> boxes{};
  std::vector<fw_portal> portals{};
  std::vector<fw_prop_slot> props{};
  std::vector<fw_box_node> nodes{};
  std::map<std::type_index, std::shared_ptr<void>> kept{};

  /// The session's one value of a type that cannot be made of random numbers. It starts zeroed.
  template <class V>
  V& the() {
    std::shared_ptr<void>& value = kept[typeid(V)];
    value = value ? value : std::make_shared<V>();
    return *static_cast<V*>(value.get());
  }

  template <class V>
  void fill(V& value) {
    if constexpr (std::is_array_v<V>) {
      for (auto& each : value) {
        fill(each);
      }
    } else if constexpr (std::same_as<V, bool>) {
      value = dice.chance(0.5);
    } else if constexpr (std::floating_point<V>) {
      value = dice.chance(wildness) ? dice.wild<V>() : dice.real<V>(-1, 3);
    } else if constexpr (std::integral<V>) {
      constexpr std::array edges{std::numeric_limits<V>::max(), std::numeric_limits<V>::lowest(), static_cast<V>(-1)};
      value = dice.chance(wildness) ? edges[dice.below(edges.size())] : static_cast<V>(dice.below(9));
    } else {
      fill_fields(*this, value);
      if constexpr (std::same_as<V, fw_quat>) {
        const Quat<float> unit = dice.rotation();
        value = dice.chance(wildness) ? value : fw_quat{unit.x, unit.y, unit.z, unit.w};
      }
    }
  }

  void choose(std::uint8_t& value, std::size_t values) {
    value = static_cast<std::uint8_t>(dice.chance(wildness) ? values : dice.below(values));
  }
};

/// Each argument has an allocation of its exact size, so that AddressSanitizer sees any overrun.
class Call {
 public:
  explicit Call(Session& session) : session_(session) {}

  template <class V>
  V value() {
    V made{};
    session_.fill(made);
    return made;
  }

  std::uint8_t choice(std::size_t values) {
    std::uint8_t chosen = 0;
    session_.choose(chosen, values);
    return chosen;
  }

  const char* name() {
    fw_setting_info info{};
    info.name = "fw_pose.position";
    fw_describe_setting(static_cast<std::uint32_t>(session_.dice.below(200)), &info);
    return is_null() ? nullptr : info.name;
  }

  template <class V>
  V* one() {
    return made<V>(1);
  }

  template <class V>
  V* array() {
    return made<V>(session_.dice.below(session_.dice.chance(0.2) ? 600 : 5));
  }

  template <class V>
  V* kept() {
    if constexpr (std::same_as<V, fw_prop_slot>) {
      return watched(session_.props.data(), session_.dice.chance(0.1) ? 1 : session_.props.size());
    } else if constexpr (std::same_as<V, fw_box_node>) {
      return made_blank<V>(session_.dice.below(9));
    } else {
      return session_.dice.chance(0.02) ? made_blank<V>(1) : watched(&session_.the<V>(), 1);
    }
  }

  /// Of the last array.
  [[nodiscard]] std::uint32_t count() const { return count_; }

  [[nodiscard]] bool changed_nothing() const {
    return std::ranges::all_of(watched_, [](const auto& each) { return std::ranges::equal(each.first, each.second); });
  }

 private:
  bool is_null() { return session_.dice.chance(0.01); }

  template <class V>
  V* watched(V* items, std::size_t count) {
    const auto bytes = std::as_bytes(std::span(items, count));
    watched_.emplace_back(bytes, std::vector(bytes.begin(), bytes.end()));
    count_ = static_cast<std::uint32_t>(count);
    return is_null() ? nullptr : items;
  }

  template <class V>
  V* blank(std::size_t count) {
    // NOLINTNEXTLINE(modernize-avoid-c-arrays): a vector of bool has no data().
    return static_cast<V*>(owned_.emplace_back(std::shared_ptr<V[]>(new V[count]())).get());
  }

  template <class V>
  V* made_blank(std::size_t count) {
    return watched(blank<V>(count), count);
  }

  template <class V>
  V* made(std::size_t count) {
    V* const items = blank<V>(count);
    for (V& item : std::span(items, std::min(count, std::size_t{4}))) {
      session_.fill(item);
    }
    return watched(items, count);
  }

  Session& session_;
  std::uint32_t count_ = 0;
  std::vector<std::shared_ptr<void>> owned_;
  std::vector<std::pair<std::span<const std::byte>, std::vector<std::byte>>> watched_;
};

struct Function {
  const char* name;
  fw_status (*call)(Call&);
};

}  // namespace footwork::test
