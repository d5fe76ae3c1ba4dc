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
    static_assert(Sweeps<W, Real>,
                  "footwork: a World needs `std::optional<Hit<Real>> sweep(const Capsule<Real>&, Vec3<Real> motion, "
                  "const Filter<Real>&) const`");
    static_assert(CastsRays<W, Real>,
                  "footwork: a World needs `std::optional<Hit<Real>> raycast(Vec3<Real> start, Vec3<Real> motion, "
                  "const Filter<Real>&) const`");
    static_assert(FindsContacts<W, Real>,
                  "footwork: a World needs `std::size_t contacts(const Capsule<Real>&, Real margin, "
                  "const Filter<Real>&, std::span<Contact<Real>> out) const`");
    static_assert(!World<W>,
                  "footwork: this World has another precision; pass `converted<float>(world)` or "
                  "`converted<double>(world)`");
  }
}

}  // namespace footwork::detail
