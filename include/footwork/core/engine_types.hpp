// An engine's own vector and quaternion types, in `float` or `double`, converted in one call:
//   point_from<float>(unreal, location)    point_to<FVector>(unreal, position)
// Their numbers may be members x or X, or getters x() or GetX().
#pragma once

#include "footwork/core/conventions.hpp"

namespace footwork {

namespace detail {

template <class V>
concept LowerMembers = std::floating_point<decltype(V::x)> && std::floating_point<decltype(V::z)>;

template <class V>
concept UpperMembers = std::floating_point<decltype(V::X)> && std::floating_point<decltype(V::Z)>;

template <class V>
concept LowerGetters = requires(const V& v) { v.x() + v.y() + v.z(); };

template <class V>
concept UpperGetters = requires(const V& v) { v.GetX() + v.GetY() + v.GetZ(); };

}  // namespace detail

/// A type with three floating-point numbers, named in one of the ways that this header reads.
template <class V>
concept EngineVector =
    detail::LowerMembers<V> || detail::UpperMembers<V> || detail::LowerGetters<V> || detail::UpperGetters<V>;

/// An `EngineVector` with a fourth number, w.
template <class Q>
concept EngineQuaternion =
    EngineVector<Q> && (std::floating_point<decltype(Q::w)> || std::floating_point<decltype(Q::W)> ||
                        requires(const Q& q) { q.w(); } || requires(const Q& q) { q.GetW(); });

namespace detail {

/// In the engine's own precision.
template <EngineVector V>
[[nodiscard]] auto numbers_of(const V& v) noexcept {
  const auto pack = []<std::floating_point T>(T x, T y, T z) { return Vec3<T>(x, y, z); };
  if constexpr (LowerMembers<V>) {
    return pack(v.x, v.y, v.z);
  } else if constexpr (UpperMembers<V>) {
    return pack(v.X, v.Y, v.Z);
  } else if constexpr (LowerGetters<V>) {
    return pack(v.x(), v.y(), v.z());
  } else {
    return pack(v.GetX(), v.GetY(), v.GetZ());
  }
}

template <EngineVector V>
using NumberOf = typename decltype(numbers_of(std::declval<V>()))::value_type;

template <EngineQuaternion Q>
[[nodiscard]] NumberOf<Q> w_of(const Q& q) noexcept {
  if constexpr (LowerMembers<Q>) {
    return q.w;
  } else if constexpr (UpperMembers<Q>) {
    return q.W;
  } else if constexpr (LowerGetters<Q>) {
    return q.w();
  } else {
    return q.GetW();
  }
}

/// Sets the numbers by name where it can, because some quaternions are built and stored with w first.
template <EngineVector V, std::same_as<NumberOf<V>>... W>
[[nodiscard]] V build_from_numbers(Vec3<NumberOf<V>> v, W... w) noexcept {
  const auto set = [&](auto& x, auto& y, auto& z) {
    x = v.x;
    y = v.y;
    z = v.z;
  };
  V out{};
  if constexpr (LowerMembers<V>) {
    set(out.x, out.y, out.z);
    ((out.w = w), ...);
  } else if constexpr (UpperMembers<V>) {
    set(out.X, out.Y, out.Z);
    ((out.W = w), ...);
  } else if constexpr (requires { out.x() = v.x; }) {
    set(out.x(), out.y(), out.z());
    ((out.w() = w), ...);
  } else {
    out = V(v.x, v.y, v.z, w...);
  }
  return out;
}

}  // namespace detail

/// The same numbers in the library's type, with no change of axes or units.
template <std::floating_point T, EngineVector V>
[[nodiscard]] Vec3<T> as_vec3(const V& v) noexcept {
  return Vec3<T>(detail::numbers_of(v));
}

/// The same numbers in the library's type, whatever order the engine keeps them in.
template <std::floating_point T, EngineQuaternion Q>
[[nodiscard]] Quat<T> as_quat(const Q& q) noexcept {
  return Quat<T>(T(detail::w_of(q)), as_vec3<T>(q));
}

/// The same numbers in the engine's type. A type whose numbers cannot be set by name is built as `V(x, y, z)`.
template <EngineVector V, std::floating_point T>
[[nodiscard]] V as_engine(Vec3<T> v) noexcept {
  return detail::build_from_numbers<V>(Vec3<detail::NumberOf<V>>(v));
}

/// A type whose numbers cannot be set by name is built as `Q(x, y, z, w)`.
template <EngineQuaternion Q, std::floating_point T>
[[nodiscard]] Q as_engine(Quat<T> q) noexcept {
  using Number = detail::NumberOf<Q>;
  return detail::build_from_numbers<Q>(Vec3<Number>(vector_part(q)), Number(q.w));
}

/// Units are converted in the wider of the two precisions.
template <std::floating_point T, EngineVector V>
[[nodiscard]] Vec3<T> point_from(const Convention& engine, const V& v) noexcept {
  return Vec3<T>(point_from(engine, as_vec3<std::common_type_t<T, detail::NumberOf<V>>>(v)));
}

/// A position, displacement or velocity as the engine's type `V`.
template <EngineVector V, std::floating_point T>
[[nodiscard]] V point_to(const Convention& engine, Vec3<T> v) noexcept {
  return as_engine<V>(point_to(engine, Vec3<std::common_type_t<T, detail::NumberOf<V>>>(v)));
}

/// A normal from the engine's type.
template <std::floating_point T, EngineVector V>
[[nodiscard]] Vec3<T> direction_from(const Convention& engine, const V& v) noexcept {
  return direction_from(engine, as_vec3<T>(v));
}

/// A normal as the engine's type `V`.
template <EngineVector V, std::floating_point T>
[[nodiscard]] V direction_to(const Convention& engine, Vec3<T> v) noexcept {
  return as_engine<V>(direction_to(engine, v));
}

/// From the engine's type, in rad/s.
template <std::floating_point T, EngineVector V>
[[nodiscard]] Vec3<T> angular_velocity_from(const Convention& engine, const V& v) noexcept {
  return angular_velocity_from(engine, as_vec3<T>(v));
}

/// As the engine's type `V`, in rad/s.
template <EngineVector V, std::floating_point T>
[[nodiscard]] V angular_velocity_to(const Convention& engine, Vec3<T> v) noexcept {
  return as_engine<V>(angular_velocity_to(engine, v));
}

/// From the engine's type.
template <std::floating_point T, EngineQuaternion Q>
[[nodiscard]] Quat<T> rotation_from(const Convention& engine, const Q& q) noexcept {
  return rotation_from(engine, as_quat<T>(q));
}

/// As the engine's type `Q`.
template <EngineQuaternion Q, std::floating_point T>
[[nodiscard]] Q rotation_to(const Convention& engine, Quat<T> q) noexcept {
  return as_engine<Q>(rotation_to(engine, q));
}

/// From the engine's two types. `point_to` and `rotation_to` go the other way.
template <std::floating_point T, EngineVector V, EngineQuaternion Q>
[[nodiscard]] Pose<T> pose_from(const Convention& engine, const V& position, const Q& orientation) noexcept {
  return {point_from<T>(engine, position), rotation_from<T>(engine, orientation)};
}

}  // namespace footwork
