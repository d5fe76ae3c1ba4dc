// How a setting is described, once, beside its field. Validation, files, menus and the reference read this.
#pragma once

#include <optional>
#include <span>

#include "footwork/core/compiler.hpp"
#include "footwork/core/finite.hpp"

namespace footwork {

/// Describes a field that is a real number, an integer, a `bool` or an enum. Its default is the field's initialiser.
struct Setting {
  const char* name = "";  ///< Dotted, such as "walk.speed".
  const char* unit = "";
  double low = 0;   ///< The least value allowed.
  double high = 1;  ///< The greatest value allowed.
  const char* meaning = "";
  std::span<const char* const> choices{};  ///< An enum's names, in the order of its values from 0.
};

/// Describes a `bool`.
[[nodiscard]] constexpr Setting toggle_setting(const char* name, const char* meaning) noexcept {
  return {name, "", 0, 1, meaning};
}

/// Describes an enum whose values count from 0. It refers to `choices`.
[[nodiscard]] constexpr Setting choice_setting(const char* name, std::span<const char* const> choices,
                                               const char* meaning) noexcept {
  return {name, "", 0, static_cast<double>(choices.size() - 1), meaning, choices};
}

/// A struct with `static void describe(auto& self, auto&& visit)`, which calls `visit(self.field, Setting{...})`
/// for each of its fields.
template <class S>
concept Described = requires(S& settings) { std::remove_const_t<S>::describe(settings, [](auto&, const Setting&) {}); };

/// Calls `visit(field, description)` for every field of every group.
template <class Visit, Described... S>
  requires requires(Visit& visit, bool& field) { visit(field, Setting{}); }
constexpr void for_each_setting(Visit&& visit, S&... groups) {
  (std::remove_const_t<S>::describe(groups, visit), ...);
}

/// A value outside its setting's range.
struct SettingError {
  Setting setting;
  double value = 0;
};

/// The range is rounded to the field's own type, so that `0.1F` is within a range that starts at 0.1.
template <class Field>
  requires std::is_arithmetic_v<Field> || std::is_enum_v<Field>
[[nodiscard]] constexpr bool in_range(Field value, const Setting& setting) noexcept {
  if constexpr (std::floating_point<Field>) {
    return is_finite(value) && value >= static_cast<Field>(setting.low) && value <= static_cast<Field>(setting.high);
  } else {
    return in_range(static_cast<double>(value), setting);
  }
}

namespace detail {

/// False if the value might be out of range. It is one comparison, so checking every setting in every tick is cheap:
/// numbers that are not negative are in the same order as their bits, with NaN and the negative ones above them all.
template <class Field>
  requires std::is_arithmetic_v<Field> || std::is_enum_v<Field>
[[nodiscard]] constexpr bool surely_in_range(Field value, const Setting& setting) noexcept {
  if constexpr (std::floating_point<Field>) {
    using Bits = BitsOf<Field>;
    const auto low = std::bit_cast<Bits>(static_cast<Field>(setting.low > 0 ? setting.low : 0));
    const auto high = std::bit_cast<Bits>(static_cast<Field>(setting.high));
    return setting.high > 0 && std::bit_cast<Bits>(value) - low <= high - low;
  } else if constexpr (std::same_as<Field, bool>) {
    return true;
  } else {
    const auto whole = static_cast<long long>(value);
    return whole >= static_cast<long long>(setting.low) && whole <= static_cast<long long>(setting.high);
  }
}

/// Keeps the first error. The description comes in parts, because GCC would put a whole one together on the way past.
template <class Field>
  requires std::is_arithmetic_v<Field> || std::is_enum_v<Field>
FOOTWORK_COLD constexpr void note_if_out_of_range(std::optional<SettingError>& error, Field value, const char* name,
                                                  const char* unit, double low, double high, const char* meaning,
                                                  std::span<const char* const> choices) noexcept {
  const Setting setting{name, unit, low, high, meaning, choices};
  if (!error && !in_range(value, setting)) {
    error = SettingError{setting, static_cast<double>(value)};
  }
}

}  // namespace detail

/// The first field that is out of range, if any.
template <Described S>
[[nodiscard]] constexpr std::optional<SettingError> validate(const S& settings) noexcept {
  std::optional<SettingError> error;
  for_each_setting(
      [&error](const auto& field, const Setting& setting) FOOTWORK_KERNEL {
        if (!detail::surely_in_range(field, setting)) [[unlikely]] {
          detail::note_if_out_of_range(error, field, setting.name, setting.unit, setting.low, setting.high,
                                       setting.meaning, setting.choices);
        }
      },
      settings);
  return error;
}

}  // namespace footwork
