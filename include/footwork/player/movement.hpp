// Who moves the player in a tick. When several ways act at once, it is decided here and nowhere else.
#pragma once

#include <array>

#include "footwork/player/input.hpp"

namespace footwork {

/// The way that moved the player in a tick. `choose_movement` picks it.
enum class Movement : unsigned char { walking, gliding, swimming, flying, dragging, climbing, teleporting };
/// For menus and files, in the order of the values.
inline constexpr std::array movement_names{"walking",  "gliding",  "swimming",   "flying",
                                           "dragging", "climbing", "teleporting"};

/// What is under way in this tick, whether or not it wins.
struct Claims {
  bool teleporting = false;
  bool climbing = false;
  bool dragging = false;
  Medium medium = Medium::ground;
  bool gliding = false;
};

/// What the player did most deliberately wins. `walking` takes in jumping, falling and riding.
[[nodiscard]] constexpr Movement choose_movement(const Claims& claims) noexcept {
  if (claims.teleporting) {
    return Movement::teleporting;
  }
  if (claims.climbing) {
    return Movement::climbing;
  }
  if (claims.dragging) {
    return Movement::dragging;
  }
  if (claims.medium != Medium::ground) {
    return claims.medium == Medium::water ? Movement::swimming : Movement::flying;
  }
  return claims.gliding ? Movement::gliding : Movement::walking;
}

/// A turn would tear a hand from its hold, or be undone by the landing.
[[nodiscard]] constexpr bool allows_turning(Movement movement) noexcept { return movement < Movement::dragging; }

/// Whether gravity is off and the stick leads in any direction.
[[nodiscard]] constexpr bool is_afloat(Movement movement) noexcept {
  return movement == Movement::flying || movement == Movement::swimming;
}

}  // namespace footwork
