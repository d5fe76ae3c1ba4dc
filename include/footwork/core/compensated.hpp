// A position that keeps what rounding would take from each small step.
#pragma once

#include "footwork/core/types.hpp"

namespace footwork {

/// Stands for `value + remainder`. In `float`, plain sums end a 20 m walk at 1,000 Hz 11 mm off at 100 m from zero.
template <std::floating_point T>
struct CompensatedSum {
  Vec3<T> value{0};
  Vec3<T> remainder{0};  ///< Too small to show in `value` so far.
};

namespace detail {

/// Hides a value from the optimiser, which under -ffast-math would prove every remainder zero.
template <std::floating_point T>
[[nodiscard]] Vec3<T> as_rounded(Vec3<T> v) noexcept {
#if defined(__GCC_IEC_559) && __GCC_IEC_559 > 0 && __FLT_EVAL_METHOD__ == 0
  return v;  // GCC promises to round each sum as it is written.
#else
  const volatile T x = v.x;
  const volatile T y = v.y;
  const volatile T z = v.z;
  return {T(x), T(y), T(z)};
#endif
}

}  // namespace detail

/// Kahan's summation.
template <std::floating_point T>
[[nodiscard]] CompensatedSum<T> operator+(const CompensatedSum<T>& sum, Vec3<T> step) noexcept {
  const Vec3<T> owed = step + sum.remainder;
  const Vec3<T> value = detail::as_rounded(sum.value + owed);
  return {value, owed - detail::as_rounded(value - sum.value)};
}

}  // namespace footwork
