// A world with nothing in it, which notes how far it is asked to look. A wider look costs an engine more.
#pragma once

#include "footwork/collision/box.hpp"
#include "footwork/collision/world.hpp"

namespace footwork::test {

template <std::floating_point T>
struct EmptyWorld {
  using Real = T;

  T* widest_margin;

  [[nodiscard]] std::optional<Hit<T>> sweep(const Capsule<T>& /*capsule*/, Vec3<T> /*motion*/,
                                            const Filter<T>& /*filter*/) const {
    return std::nullopt;
  }
  [[nodiscard]] std::size_t contacts(const Capsule<T>& /*capsule*/, T margin, const Filter<T>& /*filter*/,
                                     std::span<Contact<T>> /*out*/) const {
    *widest_margin = greater(*widest_margin, margin);
    return 0;
  }
  [[nodiscard]] std::optional<Hit<T>> raycast(Vec3<T> /*start*/, Vec3<T> /*motion*/,
                                              const Filter<T>& /*filter*/) const {
    return std::nullopt;
  }
  void move_to(std::span<const Box<T>> /*boxes*/, T /*dt*/) {}
};

}  // namespace footwork::test
