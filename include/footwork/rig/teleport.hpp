// Aiming a teleport with props in the hands, and through portals.
#pragma once

#include "footwork/player/teleport.hpp"
#include "footwork/portal/crossing.hpp"
#include "footwork/rig/state.hpp"

namespace footwork {

/// The last argument of the player's `aim_teleport`. It refers to `portals`, which must outlive it.
template <std::floating_point T>
[[nodiscard]] auto crossings_of(std::span<const Portal<T>> portals) noexcept {
  return [portals](Vec3<T> from, Vec3<T> to) -> std::optional<ArcCrossing<T>> {
    const auto gate = first_gate<T>(portals, from, to);
    if (!gate) {
      return std::nullopt;
    }
    return ArcCrossing<T>{crossing_fraction(*gate, from, to).value_or(1), gate->through};
  };
}

/// The player's `aim_teleport` for a rig: what the hands hold is in the way of neither the aim nor the landing.
template <std::floating_point T, WorldOf<T> W>
[[nodiscard]] TeleportAim<T> aim_teleport(const RigState<T>& rig, std::type_identity_t<std::span<const Prop<T>>> props,
                                          const TeleportRequest<T>& request, const RigSettings<T>& settings,
                                          const W& world, std::type_identity_t<std::span<ArcPoint<T>>> points = {},
                                          Portals<T> portals = {}) {
  const WorldWithout<W> unheld(world, held_colliders(rig.hands, props));
  return aim_teleport(rig.player, request, settings.player, unheld, points, crossings_of<T>(portals));
}

}  // namespace footwork
