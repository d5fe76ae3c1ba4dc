// The three queries, as a BoxWorld answers them, from the side.
#include "footwork/collision/box_world.hpp"
#include "pictures/panel.hpp"

namespace footwork::pictures {
namespace {

/// A floor, a wall and a tilted crate.
std::array<Box<double>, 3> boxes() {
  return {{{{1.9, -0.1, 0}, {2.1, 0.1, 1}},
           {{3.85, 1.35, 0}, {0.15, 1.35, 1}},
           {{2.1, 0.48, 0}, {0.35, 0.35, 1}, rotation_about(Vec3<double>(0, 0, 1), 0.55)}}};
}

Panel level(std::string_view title, std::string_view caption) {
  Panel panel(title, caption, {0.1, -0.1}, {4.1, 2.9});
  for (const Box<double>& box : boxes()) {
    std::vector<Point> corners;
    for (const Vec3<double>& corner : {Vec3<double>(1, 1, 0), {-1, 1, 0}, {-1, -1, 0}, {1, -1, 0}}) {
      corners.emplace_back(box.center + box.orientation * (corner * box.half_extents));
    }
    panel.line(corners, "box");
  }
  return panel;
}

void add_capsule(Panel& panel, const Capsule<double>& capsule, double opacity) {
  panel.text += fmt::format("<path class='body' opacity='{}' stroke-width='{:.1f}' d='M{}'/>\n", opacity,
                            panel.pixels(2 * capsule.radius),
                            svg::coordinates(std::array{panel.at(Point(capsule.a)), panel.at(Point(capsule.b))}));
}

void add_normal(Panel& panel, Vec3<double> point, Vec3<double> normal) {
  panel.line({Point(point), Point(point + normal * 0.45)}, "orange");
  panel.dot(Point(point), "orange");
}

}  // namespace

Picture collision() {
  const std::array scene = boxes();
  const BoxWorld<double> world(scene);

  Panel sweep = level("sweep", "The first hit, with its point and normal.");
  const Capsule<double> body{{0.3, 0.8, 0}, {0.3, 1.8, 0}, 0.25};
  const Vec3<double> motion(3, 0, 0);
  const Hit<double> met = world.sweep(body, motion, {}).value_or(Hit<double>{});
  sweep.line({{0.3, 1.3}, {3.3, 1.3}}, "before");
  add_capsule(sweep, body, 0.25);
  add_capsule(sweep, moved(body, motion * met.fraction), 0.6);
  add_normal(sweep, met.point, met.normal);

  Panel rays = level("raycast", "The same for each of three rays.");
  const Vec3<double> eye(0.3, 2.2, 0);
  for (const Vec3<double>& way : {Vec3<double>(1, -3, 0), {3.9, -2.8, 0}, {4, -0.4, 0}}) {
    const Hit<double> hit = world.raycast(eye, way, {}).value_or(Hit<double>{});
    rays.line({Point(eye), Point(eye + way * hit.fraction)}, "blue");
    add_normal(rays, hit.point, hit.normal);
  }

  Panel contacts = level("contacts", "Each surface within the margin (pale).");
  const Capsule<double> leaning{{2.95, 0.42, 0}, {3.3, 1.4, 0}, 0.25};
  constexpr double margin = 0.25;
  add_capsule(contacts, {leaning.a, leaning.b, leaning.radius + margin}, 0.15);
  add_capsule(contacts, leaning, 0.6);
  std::array<Contact<double>, 3> found{};
  for (const Contact<double>& contact : std::span(found).first(world.contacts(leaning, margin, {}, found))) {
    add_normal(contacts, contact.point, contact.normal);
  }
  return {sweep, rays, contacts};
}

}  // namespace footwork::pictures
