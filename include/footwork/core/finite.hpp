// Tests for NaN and infinity that read the exponent's bits, because -ffast-math removes std::isfinite.
#pragma once

#include <bit>
#include <cstdint>
#include <limits>

#include "footwork/core/types.hpp"

namespace footwork {

namespace detail {

template <std::floating_point T>
using BitsOf = std::conditional_t<sizeof(T) == sizeof(std::uint32_t), std::uint32_t, std::uint64_t>;

}  // namespace detail

/// False for NaN and infinity, also under -ffast-math.
template <std::floating_point T>
[[nodiscard]] constexpr bool is_finite(T value) noexcept {
  using Bits = detail::BitsOf<T>;
  constexpr int fraction_bits = std::numeric_limits<T>::digits - 1;
  constexpr Bits exponent = (~Bits{0} >> 1U >> fraction_bits) << fraction_bits;
#if defined(__FINITE_MATH_ONLY__) && __FINITE_MATH_ONLY__
  // Clang recognises the test below as std::isfinite and removes it too, unless the bits are hidden from it.
  if (!std::is_constant_evaluated()) {
    return [](Bits bits) {
      const volatile Bits hidden = bits;
      return (hidden & exponent) != exponent;
    }(std::bit_cast<Bits>(value));
  }
#endif
  return (std::bit_cast<Bits>(value) & exponent) != exponent;
}

/// False if any of its numbers is NaN or infinite.
template <std::floating_point T>
[[nodiscard]] bool is_finite(Vec2<T> v) noexcept {
  return is_finite(v.x) && is_finite(v.y);
}

/// False if any of its numbers is NaN or infinite.
template <std::floating_point T>
[[nodiscard]] bool is_finite(Vec3<T> v) noexcept {
  return is_finite(v.x) && is_finite(v.y) && is_finite(v.z);
}

/// False if any of its numbers is NaN or infinite.
template <std::floating_point T>
[[nodiscard]] bool is_finite(Quat<T> q) noexcept {
  return is_finite(q.x) && is_finite(q.y) && is_finite(q.z) && is_finite(q.w);
}

}  // namespace footwork
