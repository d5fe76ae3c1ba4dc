// The functions that a tick calls most, as polynomials that inline and are good to the last bits. Each stands for a
// formula of the standard library's functions, which its comment gives. A port can use that formula instead.
#pragma once

#include <cmath>

#include "footwork/core/scalar.hpp"

namespace footwork::detail {

template <std::floating_point T>
[[nodiscard]] constexpr T cubic(T x, double c0, double c1, double c2, double c3) noexcept {
  return (T(c0) + x * T(c1)) + x * x * (T(c2) + x * T(c3));
}

template <std::floating_point T>
struct Decay {
  T closed;     ///< 1 - exp(-x), which keeps its precision for small x.
  T mean_left;  ///< `closed` / x: the mean of exp(-t) as t runs from 0 to x. It is 1 at zero.
};

template <std::floating_point T>
[[nodiscard]] Decay<T> decay(T x) noexcept {
  // Taylor's series. Within this range the first term left out is under a rounding.
  constexpr bool single = std::same_as<T, float>;
  if (x >= 0 && x <= T(single ? 0.75 : 0.4)) {
    const T x4 = (x * x) * (x * x);
    T high = cubic(x, -1.0 / 720, 1.0 / 5040, -1.0 / 40320, 1.0 / 362880);
    if constexpr (!single) {
      high += x4 * cubic(x, -1.0 / 3628800, 1.0 / 39916800, -1.0 / 479001600, 1.0 / 6227020800);
    }
    const T rest = cubic(x, -1.0 / 2, 1.0 / 6, -1.0 / 24, 1.0 / 120) + x4 * high;
    return {x + x * x * rest, 1 + x * rest};
  }
  const T closed = -std::expm1(-x);
  return {closed, closed / x};
}

template <std::floating_point T>
struct CosineAndSinc {
  T cosine;
  T sinc;  ///< sin(angle) / angle. It is 1 at zero.
};

/// Of the angle whose square is given, so that the length of a small turn needs no root and no division.
template <std::floating_point T>
[[nodiscard]] CosineAndSinc<T> cosine_and_sinc(T squared) noexcept {
  if (squared <= T(2.5)) {
    // Taylor's series, as far as a quarter turn.
    const T x8 = (squared * squared) * (squared * squared);
    T even = cubic(squared, 1.0 / 40320, -1.0 / 3628800, 1.0 / 479001600, -1.0 / 87178291200);
    T odd = cubic(squared, 1.0 / 362880, -1.0 / 39916800, 1.0 / 6227020800, -1.0 / 1307674368000);
    if constexpr (!std::same_as<T, float>) {
      even += x8 * cubic(squared, 1 / 2.0922789888e13, -1 / 6.402373705728e15, 1 / 2.432902008e18, -1 / 1.124e21);
      odd += x8 * cubic(squared, 1 / 3.55687428096e14, -1 / 1.21645100409e17, 1 / 5.109094217e19, -1 / 2.585e22);
    }
    return {cubic(squared, 1, -1.0 / 2, 1.0 / 24, -1.0 / 720) + x8 * even,
            cubic(squared, 1, -1.0 / 6, 1.0 / 120, -1.0 / 5040) + x8 * odd};
  }
  const T angle = std::sqrt(squared);
  return {std::cos(angle), std::sin(angle) / angle};
}

/// `atan` from 0 to 1.
[[nodiscard]] constexpr float octant_angle(float t) noexcept {
  // Abramowitz and Stegun's formula 4.4.49.
  const float t2 = t * t;
  const float low = cubic(t2, -0.3333314528, 0.1999355085, -0.1420889944, 0.1065626393);
  const float high = cubic(t2, -0.0752896400, 0.0429096138, -0.0161657367, 0.0028662257);
  return t + t * t2 * (low + (t2 * t2) * (t2 * t2) * high);
}

[[nodiscard]] constexpr double octant_angle(double t) noexcept {
  // Measured from the nearer end of the octant, by the polynomial through 12 Chebyshev nodes of that half.
  const bool upper = t > 0.4142;
  t = upper ? (t - 1) / (t + 1) : t;
  const double t2 = t * t;
  const double t8 = (t2 * t2) * (t2 * t2);
  const double low = cubic(t2, -0.3333333333333333, 0.19999999999999804, -0.14285714285659748, 0.11111111105147764);
  const double middle = cubic(t2, -0.09090908753118594, 0.07692296363979952, -0.066664246872465, 0.05878926715756726);
  const double high = cubic(t2, -0.0523043746425169, 0.0455151656359031, -0.0345685906686069, 0.0162835723564826);
  return (upper ? half_turn<double> / 4 : 0) + (t + t * t2 * (low + t8 * (middle + t8 * high)));
}

/// `atan2` for finite numbers, in [-pi, pi].
template <std::floating_point T>
[[nodiscard]] T arctangent(T y, Scalar<T> x) noexcept {
  const bool steep = std::abs(y) > std::abs(x);
  const T run = std::abs(steep ? y : x);
  const T rise = std::abs(steep ? x : y);
  const T in_octant = octant_angle(run == 0 ? rise : rise / run);
  const T in_quadrant = steep ? half_turn<T> / 2 - in_octant : in_octant;
  return std::copysign(x < 0 ? half_turn<T> - in_quadrant : in_quadrant, y);
}

/// `tan`.
template <std::floating_point T>
[[nodiscard]] T tangent(T angle) noexcept {
  constexpr T steep = T(1.3);  // Beyond this the cosine is so small that its rounding shows.
  if (std::abs(angle) > steep) {
    return std::tan(angle);
  }
  const auto [cosine, sinc] = cosine_and_sinc(angle * angle);
  return angle * sinc / cosine;
}

}  // namespace footwork::detail
