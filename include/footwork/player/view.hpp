// What to draw between two ticks.
#pragma once

#include "footwork/comfort/fade.hpp"
#include "footwork/player/state.hpp"

namespace footwork {

/// What to draw in one frame.
template <std::floating_point T>
struct PlayerView {
  Relocation<T> origin;  ///< The camera is this times the fresh head pose.
  T fade = 0;
  T vignette = 0;
};

/// `previous` and `current` are the state before and after the last tick, and `alpha` is the share of a tick that has
/// passed since it. `fresh_head` is the room-space pose for this frame. Only smooth virtual motion is interpolated:
/// never the tracked pose, and never a jump. A head that has outrun the space known to be empty sees black.
template <std::floating_point T>
[[nodiscard]] PlayerView<T> view(const PlayerState<T>& previous, const PlayerState<T>& current, Scalar<T> alpha,
                                 const std::type_identity_t<std::optional<Pose<T>>>& fresh_head) noexcept {
  alpha = is_finite(alpha) ? clamped(alpha, 0, 1) : T(1);
  const Vec3<T> head = tracked(fresh_head) ? fresh_head->position : current.head;
  const Relocation<T>& from = current.departure;
  const Relocation<T>& to = current.origin.room_to_world;

  PlayerView<T> drawn{to, greater(previous.fade, current.fade),
                      previous.vignette + (current.vignette - previous.vignette) * alpha};
  if (from != to && alpha < 1) {
    // The head is what moves in a straight line, so that a smooth turn stays about it.
    drawn.origin.rotation = blend(from.rotation, to.rotation, alpha);
    drawn.origin.scale = from.scale + (to.scale - from.scale) * alpha;
    const Vec3<T> arm = map_vector(to, head);
    const Vec3<T> travel = (to.translation - from.translation) + (arm - map_vector(from, head));
    drawn.origin.translation += (arm - map_vector(drawn.origin, head)) - travel * (1 - alpha);
  }
  if (current.placed && glm::length(head - current.head) > greater(current.head_clearance - dark_clearance<T>, 0)) {
    drawn.fade = 1;
  }
  return drawn;
}

}  // namespace footwork
