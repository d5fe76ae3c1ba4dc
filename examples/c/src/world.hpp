// An fw_world as the one World type that the library is compiled for.
#pragma once

#include "types.hpp"

namespace footwork::c {

/// It refers to an fw_world that has passed `check`.
class AnyWorld {
 public:
  using Real = fw_real;

  explicit AnyWorld(const fw_world& world) : world_(&world) {}

  [[nodiscard]] std::optional<Hit<Real>> sweep(const Capsule<Real>& capsule, Vec3<Real> motion,
                                               const Filter<Real>& filter) const;
  [[nodiscard]] std::optional<Hit<Real>> raycast(Vec3<Real> start, Vec3<Real> motion, const Filter<Real>& filter) const;
  [[nodiscard]] std::size_t contacts(const Capsule<Real>& capsule, Real margin, const Filter<Real>& filter,
                                     std::span<Contact<Real>> out) const;
  [[nodiscard]] std::optional<Surface<Real>> surface(SurfaceId id) const;

 private:
  const fw_world* world_;
};

[[nodiscard]] inline AnyWorld in(const fw_world& world) { return AnyWorld(world); }

[[nodiscard]] inline Portals<Real> portals_of(const fw_world& world) {
  return in_place(std::span(world.portals, world.portals_count));
}

/// A world in the types that the rig wraps it in, so that single stages share the rig's code.
class RigWorld {
 public:
  using Unheld = WorldWithout<AnyWorld>;
  using Whole = detail::FollowingWorld<Unheld>;
  using Room = MappedWorld<Real, Whole>;

  explicit RigWorld(const fw_world& world) : portals_(portals_of(world)), plain_(world) {}
  RigWorld(const RigWorld&) = delete;
  RigWorld& operator=(const RigWorld&) = delete;

  [[nodiscard]] const Unheld& unheld() const { return unheld_; }
  /// With its portals closed, as in `room` and `without`.
  [[nodiscard]] const Whole& whole() const { return whole_; }
  [[nodiscard]] Room room(const fw_relocation* origin) const {
    return seen_from(origin != nullptr ? in(*origin) : Relocation<Real>{}, whole_);
  }
  [[nodiscard]] WorldWithout<Whole> without(std::optional<std::uint64_t> collider) const {
    return {whole_, {collider}};
  }
  [[nodiscard]] PortalWorld<Unheld> open(const fw_viewpoint& viewpoint) const {
    return through_portals(unheld_, portals_, in(viewpoint));
  }

 private:
  Portals<Real> portals_;
  AnyWorld plain_;
  Unheld unheld_{plain_, {}};
  Whole whole_{unheld_};
};

[[nodiscard]] inline TerrainWorld<Real, Heights> ground_of(const Terrain& terrain) {
  return terrain_world<Real>(terrain.settings, terrain.heights, terrain.origin,
                             terrain.window ? &*terrain.window : nullptr);
}

}  // namespace footwork::c
