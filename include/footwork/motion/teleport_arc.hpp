// The path of a teleport's aim: an arc or a straight ray, through any portals, to the first surface.
#pragma once

#include <array>
#include <span>

#include "footwork/collision/world.hpp"
#include "footwork/core/setting.hpp"

namespace footwork {

/// Whether the aim falls or is straight.
enum class TeleportShape : unsigned char { arc, ray };
/// For menus and files, in the order of the values.
inline constexpr std::array teleport_shape_names{"arc", "ray"};

/// A cut, a cut behind a short fade, or a rush along the way.
enum class TeleportStyle : unsigned char { instant, blink, dash };
/// For menus and files, in the order of the values.
inline constexpr std::array teleport_style_names{"instant", "blink", "dash"};

/// How a teleport is aimed and made.
template <std::floating_point T>
struct TeleportSettings {
  TeleportShape shape = TeleportShape::arc;
  TeleportStyle style = TeleportStyle::instant;
  T speed = 8;
  T range = 12;
  T duration = T(0.2);

  static constexpr void describe(auto& self, auto&& visit) {
    visit(self.shape, choice_setting("teleport.shape", teleport_shape_names, "Whether the aim falls or is straight"));
    visit(self.style, choice_setting("teleport.style", teleport_style_names,
                                     "Cut at once, cut behind a short fade, or rush there if the way is free"));
    visit(self.speed, Setting{"teleport.speed", "m/s", 1, 100, "How hard the arc is thrown. At 8 it carries 7.6 m"});
    visit(self.range, Setting{"teleport.range", "m", 0.5, 1000, "The longest way along the aim to a landing"});
    visit(self.duration, Setting{"teleport.duration", "s", 0.02, 2, "How long a blink or a dash takes"});
  }
};

/// A corner of the line to draw, in world space.
template <std::floating_point T>
struct ArcPoint {
  Vec3<T> position{0};
  bool after_portal = false;  ///< Draw no line from the point before to this one.
};

/// A straight piece of the aim enters a portal at this fraction of its length.
template <std::floating_point T>
struct ArcCrossing {
  T fraction = 0;
  Relocation<T> through;
};

/// `crossing(from, to)` gives the first portal that a piece enters. rig/teleport.hpp has the one for `Portals`.
template <class F, class T>
concept FindsCrossing = std::is_invocable_r_v<std::optional<ArcCrossing<T>>, const F&, Vec3<T>, Vec3<T>>;

/// The `FindsCrossing` of a world that has none.
template <std::floating_point T>
struct NoPortals {
  /// Never finds one.
  std::optional<ArcCrossing<T>> operator()(Vec3<T> /*from*/, Vec3<T> /*to*/) const noexcept { return std::nullopt; }
};

/// The aim is followed in this many pieces, out to twice the range, and through at most this many portals.
inline constexpr std::size_t arc_pieces = 64;
/// The most portals that one aim goes through.
inline constexpr std::size_t arc_portals = 8;

/// A mouth this near behind a surface is an opening in it. Metres.
template <std::floating_point T>
inline constexpr T mouth_on_wall = T(0.02);

/// A buffer of this many points holds any aim.
inline constexpr std::size_t most_arc_points = 1 + arc_pieces + 2 * arc_portals;

/// A traced aim. Its end is in world space, beyond any portals.
template <std::floating_point T>
struct Arc {
  std::optional<Hit<T>> hit{};
  Vec3<T> end{0};
  Vec3<T> direction{0};  ///< Unit length, at its end.
  T length = 0;          ///< In the player's metres.
  Relocation<T> through{};
  std::size_t portals = 0;
  std::size_t points = 0;  ///< How many it has. Only those that fit were written.
};

/// Follows the aim from `start` along the unit vector `direction`, for a player of this `scale`, and writes its
/// corners to `points`. `gravity` is as the player's input has it, and pulls the same way beyond a portal.
template <std::floating_point T, WorldOf<T> W, FindsCrossing<T> F = NoPortals<T>>
[[nodiscard]] Arc<T> trace_arc(const W& world, Vec3<T> start, Vec3<T> direction, Vec3<T> gravity, Scalar<T> scale,
                               const TeleportSettings<T>& settings, std::type_identity_t<std::span<ArcPoint<T>>> points,
                               const F& crossing = {}) {
  const Vec3<T> pull = settings.shape == TeleportShape::arc ? gravity : Vec3<T>(0);
  Vec3<T> velocity = direction * settings.speed;
  Arc<T> arc;
  const auto draw_to = [&](Vec3<T> point, bool after_portal) {
    if (arc.points < points.size()) {
      points[arc.points] = {point, after_portal};
    }
    ++arc.points;
    start = arc.end = point;
  };
  draw_to(start, false);

  // A ray is one piece. An arc's pieces are about equally long, and turn by at most a fifth of a radian.
  const T piece = 2 * settings.range / T(pull == Vec3<T>(0) ? 1 : arc_pieces);
  for (std::size_t i = 0; i < arc_pieces && arc.length < T(1.999) * settings.range; ++i) {
    const T speed = greater(glm::length(velocity), settings.speed / 4);
    const T dt = lesser(piece / speed, T(0.2) * speed / greater(glm::length(pull), shortest_direction<T>));
    const Vec3<T> chord = (velocity + pull * (dt / 2)) * dt;
    const T size = scale * arc.through.scale;
    arc.direction = direction_or(chord, direction);
    arc.hit = detail::checked(world.raycast(start, chord * size, Filter<T>{Purpose::aim}));
    T fraction = arc.hit ? arc.hit->fraction : T(1);
    const Vec3<T> probe = (chord * fraction + arc.direction * mouth_on_wall<T>)*size;
    const auto portal = arc.portals < arc_portals ? crossing(start, start + probe) : std::nullopt;
    if (portal) {
      fraction = portal->fraction * glm::length(probe) / greater(glm::length(chord) * size, shortest_direction<T>);
    }
    arc.length += glm::length(chord) * fraction;
    draw_to(start + chord * (size * fraction), false);
    velocity += pull * (dt * fraction);
    if (portal) {
      draw_to(map_point(portal->through, start + arc.direction * (mouth_on_wall<T> * size)), true);
      velocity = map_direction(portal->through, velocity);
      arc.through = portal->through * arc.through;
      arc.hit.reset();
      ++arc.portals;
    } else if (arc.hit) {
      break;
    }
  }
  return arc;
}

}  // namespace footwork
