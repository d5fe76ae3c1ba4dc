#include "replay/run/run.hpp"

#include "footwork/comfort/focus_plane.hpp"
#include "footwork/motion/ground_support.hpp"
#include "footwork/player/presets.hpp"
#include "footwork/portal/views.hpp"
#include "footwork/rig/step.hpp"
#include "footwork/rig/teleport.hpp"
#include "footwork/terrain/follow_camera.hpp"
#include "replay/run/runtime.hpp"
#include "replay/run/stage.hpp"
#include "replay/scenario/ticks.hpp"

namespace footwork::replay {
namespace {

/// A jump within the shifted world, as a jump within the scenario's.
template <std::floating_point T>
Relocation<double> unshifted_jump(const FloatingOrigin& origin, const Relocation<T>& jump) {
  Relocation<double> wide = in_precision<double>(jump);
  const Vec3<double> zero = unshifted(origin, Vec3<double>(0));
  wide.translation += zero - map_vector(wide, zero);
  return wide;
}

/// Where the room starts, in the world as `origin` places it.
template <std::floating_point T>
Relocation<T> starting_room(const Scenario& scenario, const FloatingOrigin& origin, double time) {
  const auto head = tracked(pose_at<double>(scenario.head, time)).value_or(Pose<double>{});
  Relocation<double> room =
      scenario.terrain ? stood_on(*scenario.terrain, scenario.origin, head.position) : scenario.origin;
  room.translation = in_world<double>(origin, room.translation);
  return in_precision<T>(room);
}

/// All that the library remembers from tick to tick, and the one call that advances it.
template <std::floating_point T>
class Simulation {
 public:
  Simulation(const Scenario& scenario, const FloatingOrigin& origin, double time)
      : settings_(settings_from<RigSettings<T>>(scenario.settings, {preset_settings<T>(scenario.preset), {}})),
        rig_{player_at(starting_room<T>(scenario, origin, time)), {}} {
    // Props are of the player's scale, so that a scene which is scaled as a whole replays alike.
    for (const Ball& ball : scenario.props) {
      props_.push_back(
          ball_prop(in_world<T>(origin, ball.center), static_cast<T>(ball.radius / scenario.origin.scale)));
      props_.back().scale = static_cast<T>(scenario.origin.scale);
    }
  }

  const Row& advance(Controls<T> controls, Stage<T>& stage, T dt, double end) {
    for (const std::size_t side : {left_side, right_side}) {
      // A hand that closed on nothing tries again, with no `release` between.
      HandState<T>& hand = rig_.hands.hands[side];
      hand.closed = hand.closed && (hand.prop || !controls.grips_anew[side]);
      ClimbState<T>& climb = rig_.player.climb;
      climb.closed[side] = climb.closed[side] && (climb.holding[side] || !controls.grips_anew[side]);
    }
    Refusal refusal = Refusal::none;
    if (controls.teleports) {
      PlayerInput<T>& input = controls.input.player;
      const TeleportAim<T> aim = aim_teleport(rig_.player, {.hand = controls.teleport_aim, .gravity = input.gravity},
                                              settings_.player, stage.world(), {}, crossings_of<T>(stage.portals()));
      input.teleport = aim.target;
      refusal = aim.refusal;
    }
    FloatingOrigin& origin = stage.origin();
    const RigResult<T> tick =
        stage.floats() ? step(rig_, props_, controls.input, settings_, stage.world(), stage.portals(), origin, dt)
                       : step(rig_, props_, controls.input, settings_, stage.world(), stage.portals(), dt);
    const PlayerResult<T>& result = tick.player;
    gaze_ = result.ignored.head ? gaze_ : controls.input.player.head->orientation;
    row_ = {.time = end,
            .origin = {in_precision<double>(result.origin.rotation), unshifted(origin, result.origin.translation),
                       result.origin.scale},
            .head = unshifted(origin, head_of(rig_.player)),
            .head_yaw = head_yaw(in_precision<double>(result.origin.rotation * gaze_), row_.head_yaw),
            .feet = unshifted(origin, result.body.position),
            .body_yaw = head_yaw(in_precision<double>(result.body.orientation), row_.body_yaw),
            .grounded = result.ground.has_value(),
            .fade = result.fade,
            .vignette = result.vignette,
            .relocated = result.relocation.has_value(),
            .comfort = {result.comfort.speed, result.comfort.acceleration, result.comfort.turn_rate},
            .refusal = refusal == Refusal::none ? nullptr : refusal_names[static_cast<std::size_t>(refusal)],
            .crossings = row_.crossings + static_cast<std::size_t>(tick.crossing.count),
            .passage = unshifted_jump(origin, tick.crossing.through),
            .props = std::move(row_.props)};
    row_.props.resize(props_.size());
    for (std::size_t i = 0; i < props_.size(); ++i) {
      const Prop<T>& prop = props_[i];
      row_.props[i] = {unshifted(origin, prop.pose.position), prop.phase == PropPhase::held,
                       row_.props[i].crossings + (prop.crossed ? 1U : 0U)};
    }
    return row_;
  }

 private:
  RigSettings<T> settings_;
  RigState<T> rig_;
  std::vector<Prop<T>> props_;
  Quat<T> gaze_ = no_rotation<T>();  ///< The head's orientation in the room, as last tracked.
  Row row_;
};

}  // namespace

std::vector<KnownSetting> known_settings() { return settings_of(RigSettings<double>{}); }

std::vector<KnownSetting> listed_settings() {
  return settings_of(RigSettings<double>{}, TerrainSettings{}, FollowCameraSettings<double>{}, FocusSettings<double>{},
                     PortalViewSettings<double>{}, GroundSupportSettings<double>{});
}

template <std::floating_point T>
void run(const Scenario& scenario, std::string_view world_name, const std::function<void(const Row&)>& report) {
  const Ticks ticks(scenario);
  Stage<T> stage(scenario, world_name, ticks.time(0));
  Runtime<T> runtime(scenario);
  Simulation<T> simulation(scenario, stage.origin(), ticks.time(0));

  // A step of no time puts the body under the head.
  report(simulation.advance(runtime.poses(ticks.time(0)), stage, 0, ticks.time(0)));
  for (std::size_t k = 1; k <= ticks.count(); ++k) {
    const double start = ticks.time(k - 1);
    const double end = ticks.time(k);
    const auto dt = static_cast<T>(end - start);
    stage.move_to(end, dt);
    report(simulation.advance(runtime.tick(start, end), stage, dt, end));
  }
}

template void run<float>(const Scenario&, std::string_view, const std::function<void(const Row&)>&);
template void run<double>(const Scenario&, std::string_view, const std::function<void(const Row&)>&);

}  // namespace footwork::replay
