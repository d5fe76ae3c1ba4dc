// Where mixed play gets its choices: from a seed, or from a fuzzer's bytes.
#pragma once

#include <array>
#include <cmath>
#include <cstddef>
#include <limits>
#include <random>

#include "footwork/core/pose.hpp"
#include "footwork/core/yaw.hpp"

namespace footwork::test {

/// Draw in separate statements or within braces, where the order is fixed, so that a seed replays on any compiler.
class Dice {
 public:
  Dice() = default;
  Dice(const Dice&) = delete;
  Dice& operator=(const Dice&) = delete;
  virtual ~Dice() = default;

  /// From 0 up to but not including 1.
  virtual double share() = 0;

  /// False for a share of 0, which is what a fuzzer's bytes give once they run out.
  bool chance(double odds) { return share() >= 1 - odds; }
  std::size_t below(std::size_t count) { return static_cast<std::size_t>(share() * static_cast<double>(count)); }
  double between(double low, double high) { return low + (high - low) * share(); }

  template <class T = float>
  T real(double low, double high) {
    return static_cast<T>(between(low, high));
  }

  template <class T = float>
  Vec3<T> vector(double reach) {
    return {real<T>(-reach, reach), real<T>(-reach, reach), real<T>(-reach, reach)};
  }

  /// Any yaw, and tilted by up to about `tilt` radians.
  template <class T = float>
  Quat<T> rotation(double tilt = 3) {
    const Quat<T> yaw = yaw_rotation(real<T>(-half_turn<double>, half_turn<double>));
    return yaw * rotation_from_vector(vector<T>(tilt));
  }

  /// NaN, an infinity, zero, or a number of any size and sign.
  template <class T = float>
  T wild() {
    using Limits = std::numeric_limits<T>;
    constexpr std::array edges{
        T(0), T(1), Limits::quiet_NaN(), Limits::infinity(), Limits::max(), Limits::denorm_min()};
    const double decades = chance(0.5) ? Limits::max_exponent10 : 13;
    const T size = chance(0.6) ? static_cast<T>(std::pow(10, between(-decades, decades))) : edges[below(edges.size())];
    return chance(0.5) ? -size : size;
  }

  /// Makes one part of a value wild, or all of it.
  template <std::floating_point T>
  void spoil(T& value) {
    value = wild<T>();
  }

  template <class V>
    requires requires { V::length(); }
  void spoil(V& value) {
    const auto part = static_cast<int>(below(static_cast<std::size_t>(V::length()) + 1));
    const auto number = wild<typename V::value_type>();
    for (int i = 0; i < V::length(); ++i) {
      value[i] = part == i || part == V::length() ? number : value[i];
    }
  }

  template <class T>
  void spoil(Pose<T>& pose) {
    spoil_one(pose.position, pose.orientation);
  }

  template <class... Values>
  void spoil_one(Values&... values) {
    std::size_t left = below(sizeof...(values));
    ((left-- == 0 ? spoil(values) : void()), ...);
  }
};

/// The same numbers on every platform, which the standard's distributions do not promise.
class SeededDice final : public Dice {
 public:
  explicit SeededDice(std::size_t seed) : engine_(static_cast<std::mt19937::result_type>(seed)) {}
  double share() override { return static_cast<double>(engine_()) / 4294967296.0; }

 private:
  std::mt19937 engine_;
};

}  // namespace footwork::test
