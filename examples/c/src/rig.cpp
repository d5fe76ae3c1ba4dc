// The rig, and its player alone.
#include "checks.hpp"
#include "world.hpp"

namespace footwork::c {
namespace {

/// Calls `move` on the rig's state, unless `by` would leave it unusable.
[[nodiscard]] fw_status relocate(fw_rig& rig, const fw_relocation& by,
                                 void (*move)(RigState<Real>&, const Relocation<Real>&)) {
  const auto unit = usable(in(by));
  const bool can = unit && detail::can_move(open(rig).state, *unit);
  if (can) {
    move(open(rig).state, *unit);
  }
  return unless_done(can, "by");
}

/// What every tick does before and after `step`, which returns a result that has a `player`, or is one.
template <class Out, class Step>
[[nodiscard]] FW_INLINE fw_status tick(fw_rig& rig, const fw_player_input& input, Out& out, const Step& step) {
  if (const fw_status status = check("input.medium", input.medium, FW_MEDIUM_WATER + 1)) {
    return status;
  }
  const PlayerState<Real> before = open(rig).state.player;
  const auto result = step(open(rig).state);
  const std::optional<SettingError>* error = nullptr;
  if constexpr (requires { result.player; }) {
    error = &result.player.error;
  } else {
    error = &result.error;
  }
  if (!*error) {
    open(rig).previous = before;
    put(out, result);
  }
  return status_of(*error);
}

}  // namespace

fw_status own::rig_init(const fw_relocation* origin, fw_rig& out) {
  const Relocation<Real> start = in(origin).value_or(Relocation<Real>{});
  if (detail::is_plausible(start)) {
    initialise(out, {});
    open(out).previous = open(out).state.player = player_at(start);
  }
  return unless_done(detail::is_plausible(start), "origin");
}

fw_status own::rig_input_init(fw_rig_input& out) {
  put(out, RigInput<Real>{});
  return FW_STATUS_OK;
}

fw_status own::rig_step(fw_rig& rig, std::span<fw_prop_slot> props, const fw_rig_input& input,
                        const fw_settings& settings, const fw_world& world, fw_real dt, fw_rig_result& out) {
  return tick(rig, input.player, out, [&](RigState<Real>& state) {
    const RigInput<Real> given = in(input);
    return world.portals_count == 0
               ? step(state, in_place(props), given, open(settings).rig, in(world), dt)
               : step(state, in_place(props), given, open(settings).rig, in(world), portals_of(world), dt);
  });
}

fw_status own::rig_step_near_zero(fw_rig& rig, std::span<fw_prop_slot> props, const fw_rig_input& input,
                                  const fw_settings& settings, const fw_world& world, std::span<fw_portal> portals,
                                  fw_floating_origin& origin, fw_real dt, fw_rig_result& out) {
  if (world.terrain != nullptr) {
    return fail(FW_STATUS_BAD_ARGUMENT, "world.terrain", "has an origin of its own. See fw_terrain_keep_near_zero");
  }
  return tick(rig, input.player, out, [&](RigState<Real>& state) {
    FloatingOrigin shifted = in(origin);
    const RigResult<Real> result =
        step(state, in_place(props), in(input), open(settings).rig, in(world), in_place(portals), shifted, dt);
    put(origin, shifted);
    return result;
  });
}

fw_status own::step_player(fw_rig& player, const fw_player_input& input, const fw_settings& player_settings,
                           const fw_world& world, fw_real dt, fw_player_result& out) {
  return tick(player, input, out, [&](RigState<Real>& state) {
    return step(state.player, in(input), open(player_settings).rig.player, RigWorld(world).whole(), dt);
  });
}

fw_status own::step_through_portals(fw_rig& player, const fw_player_input& input, const fw_settings& player_settings,
                                    const fw_world& world, fw_real dt, fw_portal_step& out) {
  return tick(player, input, out, [&](RigState<Real>& state) {
    return footwork::step_through_portals(state.player, state.portals, in(input), open(player_settings).rig.player,
                                          RigWorld(world).unheld(), portals_of(world), dt);
  });
}

fw_status own::viewpoint_of(const fw_rig& player, fw_viewpoint& out) {
  put(out, footwork::viewpoint_of(open(player).state.player, open(player).state.portals));
  return FW_STATUS_OK;
}

fw_status own::rig_view(const fw_rig& rig, fw_real alpha, const fw_pose* fresh_head, fw_player_view& out) {
  put(out, view(open(rig).previous, open(rig).state.player, alpha, in(fresh_head)));
  return FW_STATUS_OK;
}

fw_status own::rig_view_held(const fw_rig& rig, std::span<const fw_prop_slot> props, uint32_t side,
                             const fw_relocation& origin, const fw_pose* fresh_hand, bool& out_found, fw_pose& out) {
  if (const fw_status status = check_side(side)) {
    return status;
  }
  const HandsState<Real>& hands = open(rig).state.hands;
  std::optional<Pose<Real>> pose;
  if (const auto held = hands.hands[side].prop; held && *held < props.size()) {
    pose = view_held(hands, side, in_place(props)[*held], in(origin), in(fresh_hand));
  }
  put(out_found, out, pose);
  return FW_STATUS_OK;
}

fw_status own::rig_place(fw_rig& rig, std::span<fw_prop_slot> props, const fw_pose& spot, fw_relocation& out) {
  const auto jump = place(open(rig).state, in_place(props), in(spot));
  if (jump) {
    put(out, *jump);
  }
  return unless_done(jump.has_value(), "spot");
}

fw_status own::rig_carry(fw_rig& rig, std::span<fw_prop_slot> props, const fw_relocation& by) {
  return unless_done(carry(open(rig).state, in_place(props), in(by)), "by");
}

fw_status own::rig_rebase(fw_rig& rig, std::span<fw_prop_slot> props, const fw_relocation& by) {
  return unless_done(rebase(open(rig).state, in_place(props), in(by)), "by");
}

fw_status own::rebase_rig_state(fw_rig& rig, const fw_relocation& by) {
  return relocate(rig, by, [](RigState<Real>& state, const Relocation<Real>& unit) { state = rebase(state, unit); });
}

fw_status own::rebase_player(fw_rig& player, const fw_relocation& by) {
  return relocate(player, by, [](RigState<Real>& state, const Relocation<Real>& unit) {
    state.player = rebase(state.player, unit);
  });
}

fw_status own::carry_player(fw_rig& player, const fw_relocation& by) {
  return relocate(player, by, [](RigState<Real>& state, const Relocation<Real>& unit) {
    state.player = carry(state.player, unit);
  });
}

fw_status own::rebase_hands(fw_rig& hands, const fw_relocation& by) {
  return relocate(hands, by,
                  [](RigState<Real>& state, const Relocation<Real>& unit) { state.hands = rebase(state.hands, unit); });
}

fw_status own::rig_give_impulse(fw_rig& rig, const fw_vec3& velocity) {
  return give_impulse(open(rig).state.player, in(velocity)) ? FW_STATUS_OK
                                                            : fail(FW_STATUS_BAD_ARGUMENT, "velocity", "is not finite");
}

fw_status own::rig_camera(const fw_rig& rig, std::span<const fw_portal> portals, const fw_relocation& origin,
                          const fw_pose& eye, fw_relocation& out) {
  const Rig& own = open(rig);
  put(out, footwork::camera_on_its_side(in_place(portals), head_of(own.state.player), camera_at(in(eye), in(origin)),
                                        own.state.portals.leaving));
  return FW_STATUS_OK;
}

fw_status own::rig_leaving(const fw_rig& rig, uint16_t& out) {
  out = open(rig).state.portals.leaving;
  return FW_STATUS_OK;
}

}  // namespace footwork::c
