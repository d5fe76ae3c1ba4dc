// Reads the values of a JSON document, and says where one is wrong and what was expected there.
#pragma once

#include <functional>
#include <nlohmann/json_fwd.hpp>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "footwork/core/types.hpp"

namespace footwork::replay {

/// The limit of a number that has no other. Its square is still finite in `float`.
inline constexpr double largest_number = 1e12;

/// A value and its place. It refers to the field that it came from. Every reader throws `InputError`.
class Field {
 public:
  using Reader = std::function<void(const Field&)>;

  struct Member {
    std::string_view name;
    Reader read;
    bool required = false;
  };

  Field(const nlohmann::json& root, std::string_view file) : value_(root), name_(file) {}
  /// The member `name` of an object, or the element `index` of a list.
  Field(const nlohmann::json& value, const Field& parent, std::string_view name, std::size_t index)
      : value_(value), parent_(&parent), name_(name), index_(index) {}

  [[nodiscard]] bool is_null() const;
  [[nodiscard]] bool is_text(std::string_view text) const;
  /// 0 for anything but a list.
  [[nodiscard]] std::size_t length() const;
  /// `index` is below `length`.
  [[nodiscard]] Field operator[](std::size_t index) const;

  [[nodiscard]] double number(double low = -largest_number, double high = largest_number,
                              std::string_view unit = "") const;
  [[nodiscard]] bool toggle() const;
  [[nodiscard]] const std::string& text() const;
  /// The place in `names` of this text.
  [[nodiscard]] std::size_t choice(std::span<const char* const> names) const;
  /// [x, y, z].
  [[nodiscard]] Vec3<double> vector(double low = -largest_number) const;
  /// [x, y, z, w], brought to unit length.
  [[nodiscard]] Quat<double> rotation() const;
  /// The same two, as part of a list that is known to be long enough.
  [[nodiscard]] Vec3<double> vector_at(std::size_t first, double low = -largest_number) const;
  [[nodiscard]] Quat<double> rotation_at(std::size_t first) const;

  /// Reads each element of a list.
  void each(const Reader& read) const;
  /// Reads the members of an object. One that is not among `known` is an error.
  void members(const std::vector<Member>& known) const;

  /// Fails unless this is a list of `count` values. `form` shows them, as in "[x, y, z]".
  void expect_length(std::size_t count, std::string_view form) const;
  /// Fails with "expected WHAT, found" and this value.
  [[noreturn]] void expected(std::string_view what) const;

 private:
  [[nodiscard]] std::string path() const;
  [[nodiscard]] std::string found() const;
  [[noreturn]] void fail(std::string_view message) const;

  const nlohmann::json& value_;
  const Field* parent_ = nullptr;
  std::string_view name_;  ///< A member's key, or the root's file.
  std::size_t index_ = 0;  ///< An element's place.
};

}  // namespace footwork::replay
