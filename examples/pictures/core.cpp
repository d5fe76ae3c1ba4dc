// Smoothing at two frame rates, and a head's yaw past vertical.
#include "footwork/core/spring.hpp"
#include "footwork/core/yaw.hpp"
#include "pictures/panel.hpp"

namespace footwork::pictures {
namespace {

/// Half a second of the values that `advance(dt)` returns.
template <std::invocable<double> Advance>
std::vector<Point> sampled(int rate, Advance advance) {
  std::vector<Point> points{{0, advance(0)}};
  for (int tick = 1; tick <= rate / 2; ++tick) {
    points.emplace_back(static_cast<double>(tick) / rate, advance(1.0 / rate));
  }
  return points;
}

template <std::invocable<double> Advance>
Panel at_two_rates(std::string_view title, const Advance& advance) {
  Panel panel(title, "Line: 240 Hz. Dots: 12 Hz.", {0, 0}, {0.5, 1});
  panel.axes({0.5, 1}, "0.5 s", "1 m");
  panel.line(sampled(240, advance), "blue");
  for (const Point& point : sampled(12, advance)) {
    panel.dot(point, "blue");
  }
  return panel;
}

Panel gliding() {
  Panel panel = at_two_rates("glide: from rest to 2 m/s", [now = Glide<double>{}, gone = 0.0](double dt) mutable {
    now = glide(now.velocity, {2, 0, 0}, 10, dt);
    return gone += now.displacement.x;
  });
  const auto usual = [speed = 0.0, gone = 0.0](double dt) mutable {
    speed += (2 - speed) * 10 * dt;
    return gone += speed * dt;
  };
  for (const Point& point : sampled(12, usual)) {
    panel.dot(point, "orange");
  }
  panel.label({0.03, 0.75}, "lerp by k · dt, at 12 Hz", "orange");
  return panel;
}

Panel looking_up() {
  constexpr double degree = half_turn<double> / 180;
  Panel panel("head_yaw: up and over", "Yaw against pitch, with a sideways tilt of 3°.", {0, 0}, {150, 180});
  panel.axes({150, 180}, "150°", "180°");
  std::vector<Point> ours;
  std::vector<Point> flattened;
  for (int pitch = 0; pitch <= 150; ++pitch) {
    const Quat<double> head = yaw_rotation(10 * degree) * rotation_about(Vec3<double>(0, 0, 1), 3 * degree) *
                              rotation_about(Vec3<double>(1, 0, 0), pitch * degree);
    ours.emplace_back(pitch, head_yaw(head) / degree);
    flattened.emplace_back(pitch, std::abs(direction_yaw(head * local_forward<double>())) / degree);
  }
  panel.line(flattened, "orange");
  panel.line(ours, "blue");
  panel.label({8, 130}, "forward, flattened", "orange");
  panel.label({108, 24}, "head_yaw", "blue");
  return panel;
}

}  // namespace

Picture core() {
  const auto settling = [spring = Spring<double>{1, 0}](double dt) mutable {
    spring = settle(spring, 0, 16.0, dt);
    return spring.offset;
  };
  return {gliding(), at_two_rates("settle: a spring of 16 /s", settling), looking_up()};
}

}  // namespace footwork::pictures
