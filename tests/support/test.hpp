// What every test includes: the frameworks, seeded properties, random values and measures of difference.
#pragma once

#include <functional>
#include <limits>

#include "footwork/core/relocation.hpp"
#include "support/frameworks.hpp"

/// A test that runs with `TestType` as `float` and as `double`.
#define REAL_TEST(name) TEMPLATE_TEST_CASE(name, "", float, double)

namespace footwork::test {

/// Checks `law`, which draws values with the `any_` functions and states itself with RC_ASSERT.
/// The seed is 1 unless the environment variable FOOTWORK_SEED gives another.
void for_all(const std::function<void()>& law, int cases = 200);

double any_between(double low, double high);

/// Calls of operator new so far.
std::size_t allocations();

/// False where glm's settings pad its vectors, or give them a copy constructor.
inline constexpr bool plain_glm = sizeof(Vec3<float>) == 12 && std::is_trivially_copyable_v<Vec3<float>>;

template <class T>
inline constexpr T not_a_number = std::numeric_limits<T>::quiet_NaN();

template <class T>
inline constexpr T infinite = std::numeric_limits<T>::infinity();

/// What a few dozen operations on numbers near 1 may lose.
template <class T>
inline constexpr T rounding = 100 * std::numeric_limits<T>::epsilon();

template <class T>
constexpr T degrees(double angle) {
  return static_cast<T>(angle * half_turn<double> / 180);
}

template <class T>
Vec3<T> vec(double x, double y, double z) {
  return Vec3<T>(Vec3<double>(x, y, z));
}

template <class T>
T any_real(double low, double high) {
  return static_cast<T>(any_between(low, high));
}

template <class T>
Vec3<T> any_vector(double reach) {
  return {any_real<T>(-reach, reach), any_real<T>(-reach, reach), any_real<T>(-reach, reach)};
}

template <class T>
Vec3<T> any_direction() {
  return direction_or(any_vector<T>(1), local_up<T>());
}

template <class T>
Quat<T> any_rotation() {
  const Vec3<T> axis = any_direction<T>();
  return rotation_about(axis, any_real<T>(-2 * half_turn<double>, 2 * half_turn<double>));
}

template <class T>
Pose<T> any_pose(double reach) {
  return {any_vector<T>(reach), any_rotation<T>()};
}

template <class T>
Relocation<T> any_relocation(double reach) {
  return {any_rotation<T>(), any_vector<T>(reach), any_real<T>(0.5, 2)};
}

/// How far apart two values are: metres for points, radians for rotations, and their sum for poses.
template <std::floating_point T>
T apart(T a, Scalar<T> b) {
  return std::abs(a - b);
}

template <class T>
T apart(Vec3<T> a, Vec3<T> b) {
  return glm::length(a - b);
}

template <class T>
T apart(Quat<T> a, Quat<T> b) {
  return is_finite(a) && is_finite(b) ? glm::length(rotation_vector(a * inverse_rotation(b))) : not_a_number<T>;
}

template <class T>
T apart(const Pose<T>& a, const Pose<T>& b) {
  return apart(a.position, b.position) + apart(a.orientation, b.orientation);
}

template <class T>
T apart(const Relocation<T>& a, const Relocation<T>& b) {
  return apart(a.translation, b.translation) + apart(a.rotation, b.rotation) + apart(a.scale, b.scale);
}

/// The law of every type that remembers world space: rebasing and then stepping equals stepping and then rebasing.
/// `advance(state, frame)` steps a state whose world and inputs have been rebased by `frame`.
/// `difference(a, b)` measures two states against each other.
template <class T, class State, class Advance, class Difference>
void assert_rebase_commutes(const State& state, const Relocation<T>& by, const Advance& advance,
                            const Difference& difference, Scalar<T> tolerance) {
  const State stepped_first = rebase(advance(state, Relocation<T>{}), by);
  const State rebased_first = advance(rebase(state, by), by);
  RC_ASSERT(difference(stepped_first, rebased_first) <= tolerance);
}

}  // namespace footwork::test
