// Props, and the hands without the player.
#include "checks.hpp"
#include "world.hpp"

namespace footwork::c {

fw_status own::set_prop(std::span<fw_prop_slot> props, uint32_t index, const fw_prop& prop) {
  if (index >= props.size()) {
    return fail(FW_STATUS_SHORT_BUFFER, "props", "has no such index");
  }
  if (prop.part_count > Prop<Real>::most_parts) {
    return fail(FW_STATUS_BAD_ARGUMENT, "prop.part_count", "is more than there are parts");
  }
  const Prop<Real> given = in(prop);
  if (is_usable(given)) {
    in_place(props)[index] = given;
  }
  return unless_done(is_usable(given), "prop");
}

fw_status own::get_prop(std::span<const fw_prop_slot> props, uint32_t index, fw_prop& out) {
  if (index >= props.size()) {
    return fail(FW_STATUS_SHORT_BUFFER, "props", "has no such index");
  }
  put(out, in_place(props)[index]);
  return FW_STATUS_OK;
}

fw_status own::nearest_prop(std::span<const fw_prop_slot> props, const fw_vec3& point, fw_real reach, bool& out_found,
                            uint32_t& out) {
  put(out_found, out,
      footwork::nearest_prop<Real>(in_place(props), in(point), reach, [](std::size_t) { return true; }));
  return FW_STATUS_OK;
}

fw_status own::rebase_props(std::span<fw_prop_slot> props, const fw_relocation& by) {
  const std::span all = in_place(props);
  rebase_all(in(by), all);
  return FW_STATUS_OK;
}

fw_status own::sweep_held(const fw_world& world, std::span<const fw_capsule> parts, const fw_vec3& pivot, fw_real scale,
                          const fw_pose& from, const fw_pose& to, fw_swept& out) {
  put(out,
      footwork::sweep_held<Real>(RigWorld(world).without({}), {in_place(parts), in(pivot), scale}, in(from), in(to)));
  return FW_STATUS_OK;
}

fw_status own::hold_prop(fw_hold& hold, fw_prop& prop, const fw_pose& target, const fw_vec3& hand,
                         const fw_holder& holder, const fw_settings& hand_settings, const fw_world& world, fw_real dt,
                         fw_strain& out) {
  Hold<Real> kept = in(hold);
  Prop<Real> held = in(prop);
  const HandSettings<Real>& settings = open(hand_settings).rig.hands;
  put(out, footwork::hold_prop(kept, held, in(target), in(hand), in(holder), settings.hold, settings.drive,
                               RigWorld(world).without(held.collider), dt));
  put(hold, kept);
  put(prop, held);
  return FW_STATUS_OK;
}

fw_status own::fly_prop(fw_prop& prop, const fw_vec3& gravity, const fw_world& world, fw_real dt, bool& out) {
  Prop<Real> flown = in(prop);
  out = footwork::fly_prop(flown, in(gravity), RigWorld(world).whole(), dt);
  put(prop, flown);
  return FW_STATUS_OK;
}

fw_status own::fly_prop_through_portals(fw_prop& prop, const fw_vec3& gravity, const fw_world& world, fw_real dt,
                                        bool& out) {
  Prop<Real> flown = in(prop);
  out = footwork::fly_prop(flown, in(gravity), RigWorld(world).unheld(), portals_of(world), dt);
  put(prop, flown);
  return FW_STATUS_OK;
}

fw_status own::step_hands(fw_rig& hands, std::span<fw_prop_slot> props, const fw_hand_input& left,
                          const fw_hand_input& right, const fw_holder& holder, const fw_settings& hand_settings,
                          const fw_world& world, fw_real dt, fw_hands_result& out) {
  const HandsResult<Real> result = step(open(hands).hands(), in_place(props), {in(left), in(right)}, in(holder),
                                        open(hand_settings).rig.hands, RigWorld(world).whole(), dt);
  if (!result.error) {
    put(out, result);
  }
  return status_of(result.error);
}

fw_status own::change_room(fw_rig& hands, const fw_pose& new_room_in_old) {
  const auto change = usable(in(new_room_in_old));
  if (change) {
    for (HandState<Real>& hand : open(hands).hands().hands) {
      footwork::change_room(hand, *change);
    }
  }
  return unless_done(change.has_value(), "new_room_in_old");
}

fw_status own::track_hand(fw_rig& hands, uint32_t side, const fw_hand_input& input, const fw_vec3& head,
                          const fw_settings& hand_settings, fw_real dt) {
  const fw_status status = check_side(side);
  if (status == FW_STATUS_OK) {
    footwork::track_hand(open(hands).hands().hands[side], in(input), in(head), open(hand_settings).rig.hands, dt);
  }
  return status;
}

fw_status own::hand_velocity(const fw_rig& hands, uint32_t side, const fw_settings& throw_settings,
                             fw_rigid_velocity& out) {
  const fw_status status = check_side(side);
  if (status == FW_STATUS_OK) {
    put(out, velocity_of(open(hands).state.hands.hands[side], open(throw_settings).throw_settings()));
  }
  return status;
}

fw_status own::target_of(const fw_rig& hands, uint32_t side, const fw_prop& prop, const fw_pose& hand, fw_pose& out) {
  const fw_status status = check_side(side);
  if (status == FW_STATUS_OK) {
    put(out, footwork::target_of(open(hands).state.hands, side, in(prop), in(hand)));
  }
  return status;
}

fw_status own::held_collider(const fw_rig& hands, std::span<const fw_prop_slot> props, uint32_t side, bool& out_found,
                             uint64_t& out) {
  const fw_status status = check_side(side);
  if (status == FW_STATUS_OK) {
    put(out_found, out, held_colliders(open(hands).state.hands, in_place(props))[side]);
  }
  return status;
}

}  // namespace footwork::c
