#include "soak/course.hpp"

#include "footwork/core/room_space.hpp"
#include "replay/scenario/precision.hpp"

namespace footwork::test {
namespace {

Box<float> placed(Box<double> box, const FloatingOrigin& origin) {
  box.center = in_world<double>(origin, box.center);
  return replay::in_precision<float>(box);
}

/// The four walls, the floor and the ceiling, which overlap at their edges.
void add_shell(std::vector<Box<double>>& boxes, const Bounds<double>& room) {
  constexpr double thickness = 0.2;
  for (int axis = 0; axis < 3; ++axis) {
    for (const double face : {room.low[axis] - thickness / 2, room.high[axis] + thickness / 2}) {
      Box<double> side{(room.low + room.high) / 2.0, (room.high - room.low) / 2.0 + thickness};
      side.center[axis] = face;
      side.half_extents[axis] = thickness / 2;
      side.climbable = axis != 1;
      boxes.push_back(side);
    }
  }
}

}  // namespace

Course::Course(Dice& dice, std::size_t clutter) {
  for (const Bounds<double>& room : rooms) {
    add_shell(still_, room);
    const Vec3<double> middle = horizontal(room.low + room.high) / 2.0;
    for (int step = 1; step <= 6; ++step) {
      still_.push_back({middle + Vec3<double>(-5.2, 0.085 * step, 0.28 * step), {0.8, 0.085 * step, 0.14}});
    }
    // The clutter keeps to the south half. The platforms have the north half, so they crush nothing against it.
    for (std::size_t i = 0; i < clutter; ++i) {
      const Vec3<double> place{dice.between(-6, 6), dice.between(-0.3, 2), dice.between(1.8, 6)};
      const Vec3<double> size{dice.between(0.01, 0.8), dice.between(0.01, 0.4), dice.between(0.01, 0.8)};
      const Quat<double> turn = dice.rotation<double>(dice.chance(0.5) ? 1 : 0);
      still_.push_back({middle + (i % 2 == 0 ? horizontal(place) : place), size, turn, {0, 0, 0}, {0, 0, 0}, true});
    }
  }
}

std::vector<Box<float>> Course::boxes(const FloatingOrigin& origin) const {
  std::vector<Box<float>> all(still_.size() + platforms);
  for (std::size_t i = 0; i < still_.size(); ++i) {
    all[i] = placed(still_[i], origin);
  }
  return all;
}

void Course::move_platforms(std::span<Box<float>> boxes, const FloatingOrigin& origin, double time) {
  const double swing = std::sin(time / 2);
  const double speed = std::cos(time / 2) / 2;
  const Quat<double> level = no_rotation<double>();
  const std::span<Box<float>> last = boxes.last(platforms);
  last[0] = placed({{-3, 0.05, -3}, {1, 0.05, 1}, yaw_rotation(time * 0.7), {0, 0, 0}, {0, 0.7, 0}}, origin);
  last[1] = placed({{3.5, swing, -3.5}, {0.9, 1.1, 0.9}, level, {0, speed, 0}, {0, 0, 0}, true}, origin);
  last[2] = placed({{40 + 2 * swing, 0.1, -3}, {1, 0.1, 0.8}, level, {2 * speed, 0, 0}}, origin);
}

std::array<Portal<float>, 3> Course::portals(const FloatingOrigin& origin, double time, double dt) const {
  const auto mouth = [&](Vec3<double> position, Quat<float> orientation) {
    return Mouth<float>{{in_world<float>(origin, position), orientation}};
  };
  const auto swinging = [&](Vec3<double> middle, float yaw) {
    const Vec3<double> way = Vec3<double>(1, 0, 0.3) * variety.gate_swing;
    Mouth<float> swung = mouth(middle + way * std::sin(time), yaw_rotation(yaw));
    swung.velocity = Vec3<float>(way * (dt > 0 ? (std::sin(time) - std::sin(time - dt)) / dt : 0));
    return swung;
  };
  constexpr float quarter = half_turn<float> / 2;
  const Portal<float> door{mouth({0, 1.2, -6}, yaw_rotation(0.0F)),
                           mouth({46, 1.2, -1}, yaw_rotation(-quarter)),
                           {0.7F, 1.2F},
                           MouthShape::rectangle,
                           variety.door};
  // In a floor, and out of a wall.
  Portal<float> hole{mouth({38, 0, -0.5}, rotation_about(local_right<float>(), -quarter)),
                     mouth({6, 2.5, -0.5}, yaw_rotation(-quarter)),
                     {0.8F, 0.8F},
                     MouthShape::ellipse};
  hole.b.scale = variety.hole_scale;
  // It stands free.
  const Portal<float> gate{swinging({2, 1.2, 0}, -quarter),
                           swinging({42, 1.2, -0.5}, variety.gate == PortalKind::to_target ? -quarter : quarter),
                           {0.6F, 1.2F},
                           MouthShape::rectangle,
                           variety.gate};
  return {door, hole, gate};
}

}  // namespace footwork::test
