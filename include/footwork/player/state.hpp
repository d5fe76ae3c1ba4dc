// Everything that the player remembers. It is plain bytes: copy it to save, roll back or send it.
#pragma once

#include "footwork/comfort/meter.hpp"
#include "footwork/core/spring.hpp"
#include "footwork/core/yaw.hpp"
#include "footwork/motion/arm_swing.hpp"
#include "footwork/motion/body.hpp"
#include "footwork/motion/climb.hpp"
#include "footwork/motion/redirect.hpp"
#include "footwork/motion/ride.hpp"
#include "footwork/motion/turn.hpp"
#include "footwork/motion/walk_in_place.hpp"
#include "footwork/motion/world_grab.hpp"
#include "footwork/player/movement.hpp"
#include "footwork/tracking/origin.hpp"

namespace footwork {

/// A blink fades out and then in. An instant teleport has no phase.
enum class TeleportPhase : unsigned char { none, fading_out, fading_in, dashing };

/// A blink or a dash that is under way.
template <std::floating_point T>
struct TeleportState {
  Relocation<T> destination;  ///< The place of the feet, with the room's rotation and scale.
  T time = 0;                 ///< Seconds since it began.
  TeleportPhase phase = TeleportPhase::none;
};

/// Only the first six members are in world space. The rest is in room space, where up is +Y and the scale
/// is 1, so it holds for any up and any scale, and is as exact far from the world's zero as near it.
template <std::floating_point T>
struct PlayerState {
  Origin<T> origin;
  Relocation<T> departure;  ///< Where the last tick's smooth motion took the origin from. `view` draws between the two.
  Anchor<T> ground;         ///< What the feet stand on, if `grounded`.
  ClimbState<T> climb;
  WorldGrabState<T> grab;
  TeleportState<T> teleport;

  Vec3<T> head{0, T(1.6), 0};  ///< Where it was last tracked.
  Vec3<T> facing{0, 0, -1};    ///< The head's yaw, and so the body's, as a unit vector.
  Vec3<T> stance{0};           ///< The point of the room's floor that the body stands over.
  BodySize<T> size;
  T lift = 0;           ///< Of the room's floor above the feet, by calibration.
  Spring<T> view_ease;  ///< Of the room's floor above that, while the view catches up after a step.
  T crouch = 0;         ///< Of the feet above that: by the crouch button, or with the legs drawn up in a climb.

  Vec3<T> walk_velocity{0};  ///< Follows the stick.
  Vec3<T> drift{0};          ///< The velocity from gravity, jumps, impulses and platforms left behind.
  T grace = 0;               ///< Seconds left in which a jump works without ground.
  TurnState<T> turning;
  ArmSwingState<T> swing;
  WalkInPlaceState<T> stepping;
  RedirectState<T> redirect;
  MeterState<T> meter;

  T fade = 0;
  T vignette = 0;
  T head_clearance = 0;  ///< Known to be empty all round the head.
  Vec3<T> way_in{0};     ///< The last motion by stick with a clear view.

  Movement movement = Movement::walking;
  bool grounded = false;
  bool anchored = false;      ///< Whether `ground.pose` is known.
  bool calibrated = false;    ///< Whether a calibration was asked for and done, so that a recentre redoes it.
  bool head_seen = false;     ///< Whether there has ever been a tracked head.
  bool placed = false;        ///< False until a tick has put the body down under the head.
  bool room_moved = false;    ///< A recentre without a pose, or an early `place`, waits for the next tracked head.
  bool height_stale = false;  ///< A recentre waits for a tracked head to calibrate on.
};

/// A player whose room starts at `room_to_world`.
template <std::floating_point T>
[[nodiscard]] PlayerState<T> player_at(const Relocation<T>& room_to_world) noexcept {
  PlayerState<T> state;
  state.origin.room_to_world = state.departure =
      detail::is_plausible(room_to_world) ? *usable(room_to_world) : Relocation<T>{};
  return state;
}

/// Of the eyes above the feet, before any crouch by button.
template <std::floating_point T>
[[nodiscard]] T standing_height(const PlayerState<T>& state) noexcept {
  return upward(state.head) + state.lift;
}

/// The body in room space.
template <std::floating_point T>
[[nodiscard]] Body<T> body_in_room(const PlayerState<T>& state) noexcept {
  return {raised(state.stance, state.crouch - state.lift - state.view_ease.offset), state.size, state.grounded,
          state.ground.surface};
}

/// World space.
template <std::floating_point T>
[[nodiscard]] Vec3<T> head_of(const PlayerState<T>& state) noexcept {
  return map_point(state.origin.room_to_world, state.head);
}

namespace detail {

/// World space.
template <std::floating_point T>
[[nodiscard]] Vec3<T> neck_of(const PlayerState<T>& state) noexcept {
  return map_point(state.origin.room_to_world, neck_of(body_in_room(state), state.head));
}

}  // namespace detail

/// World space: at the feet, upright, facing the head's yaw.
template <std::floating_point T>
[[nodiscard]] Pose<T> body_of(const PlayerState<T>& state) noexcept {
  return state.origin.room_to_world * Pose<T>{body_in_room(state).feet, facing_rotation(state.facing)};
}

/// The same player in new world coordinates. Nobody sees it, and ground and holds are kept.
template <std::floating_point T>
[[nodiscard]] PlayerState<T> rebase(PlayerState<T> state, const Relocation<T>& by) noexcept {
  state.origin = rebase(state.origin, by);
  state.departure = by * state.departure;
  state.ground = rebase(state.ground, by);
  state.climb = rebase(state.climb, by);
  state.grab = rebase(state.grab, by);
  state.teleport.destination = by * state.teleport.destination;
  return state;
}

/// The player moved through a world that stays, as by a portal: a camera cut. The body keeps its place in the room and
/// its velocity turns and scales with it. The next tick finds its ground anew. Holds are lost, and a teleport ends.
template <std::floating_point T>
[[nodiscard]] PlayerState<T> carry(PlayerState<T> state, const Relocation<T>& by) noexcept {
  state.origin = rebase(state.origin, by);
  state.departure = state.origin.room_to_world;
  state.anchored = false;
  state.climb.holding = state.grab.holding = {};
  state.teleport.phase = TeleportPhase::none;
  return state;
}

}  // namespace footwork
