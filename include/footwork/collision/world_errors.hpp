// Compiler errors in plain words, for a type that is given as a World and is none.
#pragma once

#include "footwork/collision/world.hpp"

namespace footwork::detail {

/// Fails to compile, and says what keeps `W` from being a `WorldOf<T>`.
template <class W, std::floating_point T>
  requires(!WorldOf<W, T>)
constexpr void explain_bad_world() noexcept {
  constexpr bool names_real = requires { requires std::floating_point<typename W::Real>; };
  static_assert(names_real, "footwork: a World needs a public `using Real = float;` or `using Real = double;`");
  if constexpr (names_real) {
    using Real = typename W::Real;
    using Found = std::optional<Hit<Real>>;
    constexpr bool sweeps = requires(const W& world, Capsule<Real> capsule, Vec3<Real> v, Filter<Real> filter) {
      { world.sweep(capsule, v, filter) } -> std::same_as<Found>;
    };
    constexpr bool casts = requires(const W& world, Vec3<Real> v, Filter<Real> filter) {
      { world.raycast(v, v, filter) } -> std::same_as<Found>;
    };
    constexpr bool touches = requires(const W& world, Capsule<Real> capsule, Real margin, Filter<Real> filter,
                                      std::span<Contact<Real>> out) {
      { world.contacts(capsule, margin, filter, out) } -> std::same_as<std::size_t>;
    };
    static_assert(sweeps,
                  "footwork: a World needs `std::optional<Hit<Real>> sweep(const Capsule<Real>&, Vec3<Real> motion, "
                  "const Filter<Real>&) const`");
    static_assert(casts,
                  "footwork: a World needs `std::optional<Hit<Real>> raycast(Vec3<Real> start, Vec3<Real> motion, "
                  "const Filter<Real>&) const`");
    static_assert(touches,
                  "footwork: a World needs `std::size_t contacts(const Capsule<Real>&, Real margin, "
                  "const Filter<Real>&, std::span<Contact<Real>> out) const`");
    static_assert(!World<W>,
                  "footwork: this World has another precision; pass `converted<float>(world)` or "
                  "`converted<double>(world)`");
  }
}

}  // namespace footwork::detail
