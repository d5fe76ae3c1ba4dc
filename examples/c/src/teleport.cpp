// Aiming a teleport, whole and in stages.
#include "checks.hpp"
#include "world.hpp"

// The rig's aim then shares the stages that its tick has, and needs no copies of them for a world with no portals.
template <>
footwork::Landing<fw_real> footwork::check_landing(const WorldWithout<c::AnyWorld>& world,
                                                   const Relocation<fw_real>& spot, const BodyRules<fw_real>& rules,
                                                   BodySize<fw_real> size) {
  return check_landing(c::RigWorld::Whole(world), spot, rules, size);
}

namespace footwork::c {
namespace {

/// Writes `aim(request)`, with the anchors and the world's rule in the request.
template <class Aim>
[[nodiscard]] fw_status aim_with(const fw_teleport_request& request, std::span<const fw_teleport_anchor> anchors,
                                 const fw_world& world, fw_teleport_aim& out, const Aim& aim) {
  const auto may_land = [&world](Vec3<Real> point, Vec3<Real> normal, SurfaceId surface) {
    fw_contact landing{};
    put(landing, Contact<Real>{point, normal, 0, surface});
    return world.may_land == nullptr ||
           world.may_land(world.context, &landing.point, &landing.normal, &landing.surface) != 0;
  };
  TeleportRequest<Real> asked = in(request);
  asked.anchors = in_place(anchors);
  asked.rule = filter_by<Real>(Purpose::aim, may_land);
  put(out, aim(asked));
  return FW_STATUS_OK;
}

}  // namespace

fw_status own::rig_aim_teleport(const fw_rig& rig, std::span<const fw_prop_slot> props,
                                const fw_teleport_request& request, std::span<const fw_teleport_anchor> anchors,
                                const fw_settings& settings, const fw_world& world, std::span<fw_arc_point> points,
                                fw_teleport_aim& out) {
  return aim_with(request, anchors, world, out, [&](const TeleportRequest<Real>& asked) {
    return footwork::aim_teleport(open(rig).state, in_place(props), asked, open(settings).rig, in(world),
                                  in_place(points), portals_of(world));
  });
}

fw_status own::aim_teleport(const fw_rig& player, const fw_teleport_request& request,
                            std::span<const fw_teleport_anchor> anchors, const fw_settings& player_settings,
                            const fw_world& world, std::span<fw_arc_point> points, fw_teleport_aim& out) {
  return aim_with(request, anchors, world, out, [&](const TeleportRequest<Real>& asked) {
    return footwork::aim_teleport(open(player).player(), asked, open(player_settings).rig.player,
                                  RigWorld(world).unheld(), in_place(points), crossings_of<Real>(portals_of(world)));
  });
}

fw_status own::trace_arc(const fw_world& world, const fw_vec3& start, const fw_vec3& direction, const fw_vec3& gravity,
                         fw_real scale, const fw_settings& teleport_settings, std::span<fw_arc_point> points,
                         fw_arc& out) {
  put(out, footwork::trace_arc(RigWorld(world).unheld(), in(start), in(direction), in(gravity), scale,
                               open(teleport_settings).rig.player.teleport, in_place(points),
                               crossings_of<Real>(portals_of(world))));
  return FW_STATUS_OK;
}

fw_status own::pulling_anchor(std::span<const fw_teleport_anchor> anchors, const fw_vec3& point, bool& out_found,
                              uint32_t& out) {
  const TeleportAnchor<Real>* const anchor = footwork::pulling_anchor(in_place(anchors), in(point));
  out_found = anchor != nullptr;
  put(out, out_found ? anchor - in_place(anchors).data() : 0);
  return FW_STATUS_OK;
}

}  // namespace footwork::c
