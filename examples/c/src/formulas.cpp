// The pure functions that cannot be forwarded to the C++ as they stand.
#include "checks.hpp"
#include "world.hpp"

namespace footwork::c {

fw_status own::axes_of(const fw_quat& q, fw_real scale, std::span<fw_vec3> axes) {
  return put_all("axes", axes, footwork::axes_of(in(q), scale));
}

fw_status own::pose_window_init(fw_pose_window& out) {
  initialise(out, {});
  return FW_STATUS_OK;
}

fw_status own::walk_in_place_init(fw_walk_in_place_state& out) {
  put(out, WalkInPlaceState<Real>{});
  return FW_STATUS_OK;
}

fw_status own::convert_winding(fw_engine engine, std::span<uint32_t> indices) {
  return footwork::convert_winding(conventions[engine], indices)
             ? FW_STATUS_OK
             : fail(FW_STATUS_BAD_ARGUMENT, "indices", "does not hold whole triangles");
}

fw_status own::climb(fw_climb_state& state, const fw_vec3* left_hand, const fw_vec3* right_hand, bool left_closed,
                     bool right_closed, const fw_world& world, const fw_settings& climb_settings, fw_real scale,
                     fw_real dt, bool& out_found, fw_pull& out) {
  ClimbState<Real> changed = in(state);
  put(out_found, out,
      footwork::climb<Real>(changed, {in(left_hand), in(right_hand)}, {left_closed, right_closed},
                            RigWorld(world).whole(), open(climb_settings).rig.player.climb, scale, dt));
  put(state, changed);
  return FW_STATUS_OK;
}

fw_status own::grab_world(fw_world_grab_state& state, const fw_relocation& origin, const fw_vec3* left_hand,
                          const fw_vec3* right_hand, const fw_settings& grab_settings, bool& out_found,
                          fw_world_grab& out) {
  WorldGrabState<Real> changed = in(state);
  put(out_found, out,
      footwork::grab_world<Real>(changed, in(origin), {in(left_hand), in(right_hand)},
                                 open(grab_settings).rig.player.world_grab));
  put(state, changed);
  return FW_STATUS_OK;
}

}  // namespace footwork::c
