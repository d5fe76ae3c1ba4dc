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

/// A world in the types that the rig wraps it in for the player, so that single stages share the rig's code.
class BodyWorld {
 public:
  using Whole = PortalWorld<WorldWithout<AnyWorld>>;
  using Room = MappedWorld<Real, Whole>;

  /// With its portals closed.
  explicit BodyWorld(const fw_world& world) : plain_(world), whole_(unheld_, {}, {}) {}
  BodyWorld(const fw_world& world, const fw_viewpoint& viewpoint)
      : plain_(world), whole_(through_portals(unheld_, portals_of(world), in(viewpoint))) {}
  BodyWorld(const BodyWorld&) = delete;
  BodyWorld& operator=(const BodyWorld&) = delete;

  [[nodiscard]] const WorldWithout<AnyWorld>& unheld() const { return unheld_; }
  [[nodiscard]] const Whole& whole() const { return whole_; }
  [[nodiscard]] Room room(const fw_relocation* origin) const {
    return seen_from(origin != nullptr ? in(*origin) : Relocation<Real>{}, whole_);
  }

 private:
  AnyWorld plain_;
  WorldWithout<AnyWorld> unheld_{plain_, {}};
  Whole whole_;
};

/// The same for props, with its portals closed.
class PropWorld {
 public:
  explicit PropWorld(const fw_world& world) : plain_(world) {}
  PropWorld(const PropWorld&) = delete;
  PropWorld& operator=(const PropWorld&) = delete;

  [[nodiscard]] const PortalWorld<AnyWorld>& whole() const { return whole_; }
  [[nodiscard]] WorldWithout<PortalWorld<AnyWorld>> without(std::optional<std::uint64_t> collider) const {
    return {whole_, {collider}};
  }

 private:
  AnyWorld plain_;
  PortalWorld<AnyWorld> whole_{plain_, {}, {}};
};

[[nodiscard]] inline TerrainWorld<Real, Heights> ground_of(const Terrain& terrain) {
  return terrain_world<Real>(terrain.settings, terrain.heights, terrain.origin,
                             terrain.window ? &*terrain.window : nullptr);
}

}  // namespace footwork::c

#ifdef FW_JAVASCRIPT_HOST
// Props ask through portals by the player's code, so that the download holds it once.
template <>
inline std::optional<footwork::Hit<fw_real>> footwork::PortalWorld<footwork::c::AnyWorld>::sweep(
    const Capsule<fw_real>& capsule, Vec3<fw_real> motion, const Filter<fw_real>& filter) const {
  const WorldWithout whole(*world_, {});
  return portals_.empty() ? world_->sweep(capsule, motion, filter)
                          : through_portals(whole, portals_, viewpoint_).sweep(capsule, motion, filter);
}

template <>
inline std::optional<footwork::Hit<fw_real>> footwork::PortalWorld<footwork::c::AnyWorld>::raycast(
    Vec3<fw_real> start, Vec3<fw_real> motion, const Filter<fw_real>& filter) const {
  const WorldWithout whole(*world_, {});
  return portals_.empty() ? world_->raycast(start, motion, filter)
                          : through_portals(whole, portals_, viewpoint_).raycast(start, motion, filter);
}

template <>
inline std::size_t footwork::PortalWorld<footwork::c::AnyWorld>::contacts(const Capsule<fw_real>& capsule,
                                                                          fw_real margin, const Filter<fw_real>& filter,
                                                                          std::span<Contact<fw_real>> out) const {
  const WorldWithout whole(*world_, {});
  return portals_.empty() ? world_->contacts(capsule, margin, filter, out)
                          : through_portals(whole, portals_, viewpoint_).contacts(capsule, margin, filter, out);
}
#endif
