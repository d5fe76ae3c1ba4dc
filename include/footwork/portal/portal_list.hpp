// A level's portals, and the few of them that a tick can meet.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "footwork/portal/portal.hpp"

namespace footwork {

/// Portals beyond this many in a list are passed over.
inline constexpr std::size_t most_portals = 32'767;

namespace detail {

/// A ball of space over the last `dt` seconds.
template <std::floating_point T>
struct Vicinity {
  Vec3<T> centre;
  T reach;
  T dt;

  /// True if the opening comes into it, and for some that are a little further.
  [[nodiscard]] bool may_hold(const Mouth<T>& mouth, Vec2<T> half_size) const noexcept {
    const Vec3<T> v = mouth.velocity;
    const T travel = (std::abs(v.x) + std::abs(v.y) + std::abs(v.z)) * dt;
    const T within = reach + travel + (half_size.x + half_size.y) * mouth.scale;
    return length_squared(mouth.pose.position - centre) <= within * within;
  }

  [[nodiscard]] bool holds(const Vicinity& other) const noexcept {
    const T spare = reach - other.reach;
    return other.dt <= dt && spare >= 0 && length_squared(other.centre - centre) <= spare * spare;
  }
};

/// The portals of a list that `may_hold` in one vicinity.
template <std::floating_point T>
struct NearPortals {
  Vicinity<T> vicinity;
  std::array<std::uint16_t, 16> indices;
  std::size_t count;
};

template <std::floating_point T>
class PortalList : public std::span<const Portal<T>> {
 public:
  using std::span<const Portal<T>>::span;
  PortalList(std::span<const Portal<T>> all) noexcept : std::span<const Portal<T>>(all) {}

  /// The same list, which has been searched once so that questions within `vicinity` need not search it again.
  /// `memory` must outlive it, and the portals must stay as they are.
  [[nodiscard]] PortalList searched(const Vicinity<T>& vicinity, NearPortals<T>& memory) const noexcept {
    if (near_ != nullptr || this->size() < 2) {
      return *this;
    }
    memory.vicinity = vicinity;
    memory.count = 0;
    for_each_near(vicinity, [&](std::size_t index, const Mouth<T>& /*mouth*/, bool /*is_a*/) {
      if (memory.count == 0 || memory.indices[lesser(memory.count, memory.indices.size()) - 1] != index) {
        memory.indices[lesser(memory.count++, memory.indices.size() - 1)] = static_cast<std::uint16_t>(index);
      }
    });
    PortalList list = *this;
    list.near_ = memory.count <= memory.indices.size() ? &memory : nullptr;
    return list;
  }

  /// Calls `visit(index, mouth, is_a)`, in the list's order, for each mouth that `vicinity` may hold.
  template <std::invocable<std::size_t, const Mouth<T>&, bool> Visit>
  void for_each_near(const Vicinity<T>& vicinity, const Visit& visit) const {
    const bool known = near_ != nullptr && near_->vicinity.holds(vicinity);
    const std::size_t count = known ? near_->count : lesser(this->size(), most_portals);
    for (std::size_t i = 0; i < count; ++i) {
      const std::size_t index = known ? near_->indices[i] : i;
      const Portal<T>& portal = (*this)[index];
      for (const bool is_a : {true, false}) {
        if (const Mouth<T>& mouth = is_a ? portal.a : portal.b; vicinity.may_hold(mouth, portal.half_size)) {
          visit(index, mouth, is_a);
        }
      }
    }
  }

 private:
  const NearPortals<T>* near_ = nullptr;
};

}  // namespace detail

/// A level's portals: a `std::span<const Portal<T>>`. It takes no part in deduction, so that any array or vector of
/// them will do.
template <std::floating_point T>
using Portals = std::type_identity_t<detail::PortalList<T>>;

}  // namespace footwork
