// The tracking origin and the real room. The peer `glm` is the tutorials' formula for the same job.
#include "footwork/tracking/counter_move.hpp"
#include "footwork/tracking/height.hpp"
#include "footwork/tracking/play_area.hpp"
#include "footwork/tracking/real_motion.hpp"
#include "footwork/tracking/recentre.hpp"
#include "harness/tutorial.hpp"

namespace footwork::bench {
namespace {

template <class T>
struct Tracked {
  Origin<T> origin;
  Pose<T> head;
  Vec3<T> up;
  Vec3<T> step;
  T dt;

  static Tracked any(RandomOf<T>& random) {
    return {{{random.rotation(), random.vector(50)}},
            random.pose(2),
            random.direction(),
            random.vector(0.05),
            random.real(0.004, 0.03)};
  }
};

template <class T>
void add_origins() {
  using F = Formulas<Tracked, T>;
  using In = const Tracked<T>&;
  const auto drift = [](auto f, Tracked<T> in) {
    return length_drift([&] { return (in.origin = f(in)).room_to_world.rotation; });
  };
  F::time(
      "tracking/up_of", [](In in) { return up_of(in.origin); },
      [](In in) { return in.origin.room_to_world.rotation * Vec3<T>(0, 1, 0); });
  F::time(
      "tracking/shifted", [](In in) { return shifted(in.origin, in.step); },
      [](In in) {
        Origin<T> origin = in.origin;
        origin.room_to_world.translation += in.step;
        return origin;
      },
      "m after walking 20 m at 1,000 Hz, 100 m out",
      [](auto f, Tracked<T> in) {
        Vec3<T>& place = in.origin.room_to_world.translation;
        place = {100, 0, 0};
        return walk_error(place, in.up, [&](Vec3<T> step) {
          in.step = step;
          in.origin = f(in);
          return place;
        });
      });
  F::time(
      "tracking/turned_about", [](In in) { return turned_about(in.origin, in.head.position, in.head.orientation); },
      [](In in) {
        const auto& [rotation, translation, scale] = in.origin.room_to_world;
        const Vec3<T> pivot = rotation * (in.head.position * scale) + translation;
        const Quat<T> turned = rotation * in.head.orientation;
        return Origin<T>{{turned, pivot - turned * (in.head.position * scale), scale}};
      },
      "from unit length after 2,000 turns", drift);
  F::time(
      "tracking/follow_motion", [](In in) { return follow_motion(in.step, in.head.position, in.up); },
      [](In in) {
        const Vec3<T> gap = in.head.position - in.step;
        return gap - glm::dot(gap, in.up) * in.up;
      });
  F::time(
      "tracking/origin_in_body", [](In in) { return origin_in_body(in.origin, in.head); },
      [](In in) {
        const auto& [rotation, translation, scale] = in.origin.room_to_world;
        const Quat<T> back = glm::conjugate(in.head.orientation);
        return Relocation<T>{back * rotation, back * (translation - in.head.position), scale};
      });
  F::time(
      "tracking/calibrate", [](In in) { return calibrate(in.step.y, in.head, HeightSettings<T>{}).lift; },
      [](In in) { return T(1.6) - in.head.position.y; }, "m for a head at NaN",
      [](auto f, Tracked<T> in) {
        in.head.position.y = lost<T>;
        return std::abs(f(in) - in.step.y);
      });
  F::time(
      "tracking/room_change", [](In in) { return room_change(in.head); },
      [](In in) {
        return Pose<T>{{in.head.position.x, 0, in.head.position.z},
                       glm::angleAxis(flattened_yaw(in.head.orientation), Vec3<T>(0, 1, 0))};
      });
  F::time(
      "tracking/recentred", [](In in) { return recentred(in.origin, in.head); },
      [](In in) {
        const auto& [rotation, translation, scale] = in.origin.room_to_world;
        return Origin<T>{{rotation * in.head.orientation, rotation * (in.head.position * scale) + translation, scale}};
      },
      "from unit length after 2,000 turns", drift);
  F::time(
      "tracking/is_tracking_jump", [](In in) { return is_tracking_jump(in.step, fastest_head<T>, in.dt); },
      [](In in) { return glm::length(in.step) / in.dt > 4; });
  F::time(
      "tracking/beyond_slack", [](In in) { return beyond_slack(in.step.x, in.dt); },
      [](In in) { return glm::sign(in.step.x) * glm::max(std::abs(in.step.x) - in.dt, T(0)); });
}

template <std::size_t Corners>
struct Room {
  template <class T>
  struct Of {
    Boundary<T> boundary;
    Vec3<T> head;

    static Of any(RandomOf<T>& random) {
      static const auto corners = [&] {
        std::array<Vec3<T>, Corners> made;
        for (std::size_t k = 0; k < Corners; ++k) {
          made[k] = yaw_direction(2 * half_turn<T> * T(k) / T(Corners)) * random.real(1.5, 2.5);
        }
        return made;
      }();
      return {corners, random.vector(2)};
    }
  };
};

/// The shoelace formula.
template <class T>
PlayArea<T> shoelace(Boundary<T> boundary) {
  PlayArea<T> room;
  for (std::size_t i = 0, j = boundary.size() - 1; i < boundary.size(); j = i++) {
    const T cross = boundary[j].x * boundary[i].z - boundary[i].x * boundary[j].z;
    room.area += cross / 2;
    room.centre += (boundary[j] + boundary[i]) * cross;
  }
  return {room.centre / (6 * room.area), std::abs(room.area)};
}

/// The nearest point of each edge, and the sign by counting crossings.
template <class T>
T polygon_distance(Boundary<T> boundary, Vec3<T> head) {
  const Vec2<T> p(head.x, head.z);
  T least = std::numeric_limits<T>::infinity();
  bool inside = false;
  for (std::size_t i = 0, j = boundary.size() - 1; i < boundary.size(); j = i++) {
    const Vec2<T> a(boundary[j].x, boundary[j].z);
    const Vec2<T> b(boundary[i].x, boundary[i].z);
    const T t = glm::clamp(glm::dot(p - a, b - a) / glm::dot(b - a, b - a), T(0), T(1));
    least = glm::min(least, glm::distance(p, a + (b - a) * t));
    if ((a.y > p.y) != (b.y > p.y) && p.x < (b.x - a.x) * (p.y - a.y) / (b.y - a.y) + a.x) {
      inside = !inside;
    }
  }
  return inside ? least : -least;
}

template <class T, std::size_t Corners>
void add_room(const char* area, const char* distance) {
  using F = Formulas<Room<Corners>::template Of, T>;
  using In = const typename Room<Corners>::template Of<T>&;
  F::time(
      area, [](In in) { return play_area(in.boundary); }, [](In in) { return shoelace(in.boundary); },
      "m for the centre of a room with no area",
      [](auto f, auto in) {
        const std::array line{in.head, in.head, in.head};
        in.boundary = line;
        return glm::length(f(in).centre);
      });
  F::time(
      distance, [](In in) { return boundary_distance(in.boundary, in.head).distance; },
      [](In in) { return polygon_distance(in.boundary, in.head); }, "answers for a boundary with a corner at NaN",
      [](auto f, auto in) {
        const std::array corners{in.boundary[0], in.boundary[1], in.boundary[2], Vec3<T>(lost<T>)};
        in.boundary = corners;
        return f(in) != 0;
      });
}

template <class T>
bool add_tracking() {
  add_origins<T>();
  add_room<T, 4>("tracking/play_area/4", "tracking/boundary_distance/4");
  add_room<T, 256>("tracking/play_area/256", "tracking/boundary_distance/256");
  return true;
}

const bool tracking_added = add_tracking<float>() && add_tracking<double>();

}  // namespace
}  // namespace footwork::bench
