// What a real step, a turn and a recentre do to the room, from above.
#include "footwork/tracking/counter_move.hpp"
#include "footwork/tracking/recentre.hpp"
#include "pictures/panel.hpp"

namespace footwork::pictures {
namespace {

struct Moment {
  Origin<double> origin;
  Pose<double> head;  ///< Room space.
};

Point from_above(Vec3<double> point) { return {point.x, -point.z}; }

/// A room of 2 by 2 m with a mark toward its forward, and the head with its gaze.
void add_moment(Panel& panel, const Moment& moment, std::string_view room_style, std::string_view head_style) {
  const Relocation<double>& room = moment.origin.room_to_world;
  const auto floor = [&](double x, double z) { return from_above(map_point(room, {x, 0, z})); };
  panel.line({floor(-1, -1), floor(1, -1), floor(1, 1), floor(-1, 1), floor(-1, -1)}, room_style);
  panel.line({floor(-0.12, -0.8), floor(0, -0.92), floor(0.12, -0.8)}, room_style);
  const Pose<double> head = room * moment.head;
  panel.line({from_above(head.position), from_above(map_point(head, {0, 0, -0.45}))}, head_style);
  panel.dot(from_above(head.position), head_style, 5);
}

Panel change(std::string_view title, std::string_view caption, const Moment& before, const Moment& after) {
  Panel panel(title, caption, {-1.9, -1.55}, {2.5, 1.75});
  const auto eyes = [](const Moment& moment) { return map_point(moment.origin.room_to_world, moment.head.position); };
  const Vec3<double> feet = flatten(eyes(before), up_of(before.origin));
  panel.dot(from_above(feet + follow_motion(feet, eyes(after), up_of(after.origin))), "body", panel.pixels(0.25));
  add_moment(panel, before, "before", "before");
  add_moment(panel, after, "blue", "orange");
  return panel;
}

}  // namespace

Picture tracking() {
  const Moment stepped{{}, {{0.55, 1.6, -0.35}}};
  const Moment turned{turned_about(stepped.origin, stepped.head.position, yaw_rotation(half_turn<double> / 6)),
                      stepped.head};
  const Pose<double> new_room{{0.55, 0, -0.35}, yaw_rotation(-0.4)};
  const Moment looking{{}, {stepped.head.position, new_room.orientation}};
  const Moment centred{recentred(looking.origin, room_change(new_room)), inverse(new_room) * looking.head};
  return {change("A real step", "The body follows, and the room stays.", {{}, {{-0.5, 1.6, 0.55}}}, stepped),
          change("A turn", "The room swings about the head.", stepped, turned),
          change("A recentre", "The room moves, and the head stays.", looking, centred)};
}

}  // namespace footwork::pictures
