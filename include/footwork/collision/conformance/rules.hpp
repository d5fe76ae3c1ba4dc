// The World contract, as questions with known answers in the level of scene.hpp.
#pragma once

#include "footwork/collision/conformance/report.hpp"
#include "footwork/collision/conformance/scene.hpp"
#include "footwork/collision/world.hpp"

namespace footwork::conformance::detail {

template <World W>
class Examiner {
  using T = typename W::Real;

 public:
  Examiner(const W& world, const Options<T>& options, Report& report) noexcept
      : world_(world), options_(options), report_(report) {}

  void rays() const {
    report_.expect("ray.hit", "A ray gives the fraction, the point and a unit normal that faces it.",
                   is(ray(v(0.5, 2, 0), v(0, 0, -4)), 4, 2, v(0.5, 2, -2), back_) &&
                       is(ray(v(2, 3, 2), v(6, -8, 0)), 10, 3.75, v(4.25, 0, 2), up_));
    report_.expect("ray.miss", "A ray that stops short, leads away or has no length meets nothing.",
                   !ray(v(0, 2, 0), v(0, 0, -1.999)) && !ray(v(0, 2, -1.9), back_) && !ray(v(0, 2, -1.9), v(0, 0, 0)));
    report_.expect("ray.first", "A ray gives the first hit, however long it is.",
                   is(ray(v(4, 2, 0), v(5, 0, 0)), 5, 2, v(6, 2, 0), left_) &&
                       is(ray(v(40, 2, 0), v(-40, 0, 0)), 40, 31.98, v(8.02, 2, 0), -left_));
    report_.expect("ray.inside", "A ray that starts inside a solid does not meet it, and goes on.",
                   is(ray(v(6.01, 2, 0), v(2, 0, 0)), 2, 0.99, v(7, 2, 0), left_));
  }

  void sweeps() const {
    report_.expect("sweep.hit", "A sweep gives the fraction, the point on the surface and a unit normal that faces it.",
                   is(sweep(upright(2, 2, 2), v(0, -2, 0)), 2, 1.25, v(2, 0, 2), up_) &&
                       is(sweep({v(0, 1, 0), v(0.5, 2, -0.5), radius}, v(0, 0, -2)), 2, 1.25, v(0.5, 2, -2), back_));
    report_.expect("sweep.sphere", "A capsule of no length is a sphere.",
                   is(sweep(ball(0, 2, 0), v(0, 0, -2)), 2, 1.75, v(0, 2, -2), back_));
    report_.expect("sweep.edge", "A box's edge is sharp, and its normal points at the mover's segment.",
                   is(sweep(ball(0, 4, -1.85), v(0, -1, 0)), 1, 0.8, v(0, 3, -2), v(0, 0.8, 0.6)));
    report_.expect("sweep.miss", "A sweep that stops short, passes by or has no length meets nothing.",
                   !sweep(ball(0, 2, 0), v(0, 0, -1.749)) && !sweep(upright(-3, 2, -1.749), v(6, 0, 0)) &&
                       !sweep(ball(0, 2, -1.7), v(0, 0, 0)));
    report_.expect("sweep.first", "A sweep gives the first hit, however thin that is.",
                   is(sweep(ball(4, 2, 0), v(20, 0, 0)), 20, 1.75, v(6, 2, 0), left_));
    report_.expect("sweep.overlap", "A sweep that starts in overlap is free to move out, and meets what lies beyond.",
                   !sweep(upright(0, 2, -1.8), v(0, 0, 1)) && !sweep(upright(0, 2, -1.8), v(0.5, 0, 0.01)) &&
                       is(sweep(ball(6.2, 2, 0), v(1, 0, 0)), 1, 0.55, v(7, 2, 0), left_));
    report_.expect("sweep.deeper", "A sweep that starts in overlap and goes deeper is stopped at a fraction of 0.",
                   is(sweep(ball(0, 2, -1.8), v(0, 0, -1)), 1, 0, v(0, 2, -2), back_));
  }

  void contacts() const {
    report_.expect("contacts.gap", "A contact gives the nearest point, a unit normal and the separation.",
                   is(nearest(upright(2, 0.8, 2)), 0.05, v(2, 0, 2), up_) &&
                       is(nearest(ball(0, 2, -1.745)), 0.005, v(0, 2, -2), back_));
    report_.expect("contacts.margin", "Every surface within the margin counts, and none beyond it.",
                   nearest(ball(0, 2, -1.651)) && !nearest(ball(0, 2, -1.649)) && !nearest(ball(1.26, 2, -1.74)));
    report_.expect("contacts.edge", "A box's edges and corners are sharp, and their normals point at the segment.",
                   is(nearest({v(0, 3.24, -1.82), v(0, 4, -1.82), radius}), 0.05, v(0, 3, -2), v(0, 0.8, 0.6)) &&
                       is(nearest(ball(1.1, 3.2, -1.8)), 0.05, v(1, 3, -2), v(1, 2, 2) / T(3)));
    report_.expect("contacts.penetration", "A negative separation is the depth of penetration.",
                   is(nearest(ball(0, 2, -1.85)), -0.1, v(0, 2, -2), back_));
    const auto inside = nearest(ball(0, 2, -2.1));
    report_.expect("contacts.crossing", "A segment that crosses a surface or is in a solid is at least a radius deep.",
                   pierces({v(5.9, 2, 0), v(6.3, 2.1, 0), radius}) && pierces(ball(0, 2, -2.1)) && inside &&
                       same_way(inside->normal, back_));
  }

  void filters() const {
    const auto beyond = [](Vec3<T> point, Vec3<T> normal, SurfaceId) { return point.x > T(6.5) && normal.x < 0; };
    const Filter<T> filter = filter_by<T>(Purpose::body, beyond);
    report_.expect("filter.ray", "A ray goes on past the hits that the filter rejects.",
                   is(world_.raycast(v(4, 2, 0), v(5, 0, 0), filter), 5, 3, v(7, 2, 0), left_));
    report_.expect("filter.sweep", "A sweep goes on past the hits that the filter rejects.",
                   is(world_.sweep(ball(4, 2, 0), v(5, 0, 0), filter), 5, 2.75, v(7, 2, 0), left_));
    report_.expect("filter.contacts", "A contact that the filter rejects takes no place in the buffer.",
                   is(deepest_contact(world_, ball(6.4, 2, 0), 1, filter), 0.35, v(7, 2, 0), left_));
    for (const Purpose purpose : {Purpose::body, Purpose::head, Purpose::ground, Purpose::held, Purpose::aim}) {
      report_.expect("filter.purpose", "Plain scenery answers every purpose.",
                     answers(v(0, 2, -1.7), v(0, 0, -1), {purpose}) == 3);
    }
    report_.expect("skip.trigger", "No query meets a trigger.", answers(v(0, 1, 5.8), v(0, 0, -2), {}) == 0);
    report_.expect("skip.player", "No query meets the player's own body.",
                   answers(v(3, 1, 5.55), v(0, 0, -2), {}) == 0);
  }

  void surfaces() const {
    const auto pane = ray(v(4, 2.5, 0.5), v(5, 0, 0));
    const auto block = ray(v(0, 2, 0), v(0, 0, -4));
    const auto is_pane = [&](Vec3<T>, Vec3<T>, SurfaceId id) { return pane && id == pane->surface; };
    const auto swept = sweep(ball(4, 2, 0), v(5, 0, 0));
    const auto touched = nearest(ball(5.7, 2, 0));
    report_.expect("id.same",
                   "Every query, and the filter, names a collider in the same way, and no other in that way.",
                   pane && block && swept && touched && pane->surface != block->surface &&
                       swept->surface == pane->surface && touched->surface == pane->surface &&
                       answers(v(5.7, 2, 0), v(5, 0, 0), filter_by<T>(Purpose::body, is_pane)) == 3);
    if (!pane || !block) {
      return;
    }
    report_.expect("id.bits", "A collider's handle leaves the top bit clear, for CombinedWorld.",
                   (pane->surface.collider | block->surface.collider) >> 63U == 0);
    report_.expect("id.passage", "A surface that was not found through a portal has passage 0, which is no jump.",
                   pane->surface.passage == 0 && passage_to(world_, pane->surface) == Relocation<T>{});
    if (!options_.surfaces) {
      return;
    }
    const auto moving = surface_of(world_, pane->surface);
    const auto still = surface_of(world_, block->surface);
    const Box<T> box = Level<T>::pane(6);
    const Vec3<T> velocity = box.velocity + glm::cross(box.spin, pane->point - box.center);
    report_.expect("surface.motion", "A surface gives the velocity of its pose's position, and its spin.",
                   moving && still && same_place(velocity_at(*moving, pane->point), velocity) &&
                       same_place(moving->spin, box.spin) && same_place(velocity_at(*still, block->point), v(0, 0, 0)));
    report_.expect("surface.climbable", "A surface says whether it is climbable.",
                   moving && still && still->climbable && !moving->climbable);
    report_.expect("surface.gone", "An id that names no collider has no surface.",
                   !surface_of(world_, {~std::uint64_t{0}, 0}) && !surface_of(world_, {0x7654321, 0}));
  }

  /// `move(box)` puts the nearest pane there.
  template <std::invocable<const Box<T>&> Move>
  void moves(const Move& move) const {
    const auto before = ray(v(4, 2.5, 0.5), v(5, 0, 0));
    const auto old = before ? surface_of(world_, before->surface) : std::nullopt;
    Box<T> box = Level<T>::pane(6);
    box.center = v(-10, 2, 9.99);
    box.orientation = rotation_about(up_, half_turn<T> / 2);
    move(box);
    const auto after = ray(v(-9.5, 2.5, 11), v(0, 0, -2));
    report_.expect("move.fresh", "A collider that has moved is met where it is now, by the very next query.",
                   is(after, 2, 1, v(-9.5, 2.5, 10), back_) && answers(v(-10, 2, 10.3), v(0, 0, -1), {}) == 3 &&
                       answers(v(5.7, 2, 0), v(0.5, 0, 0), {}) == 0);
    report_.expect("move.id", "A collider keeps its id when it moves.",
                   before && after && after->surface == before->surface);
    const auto now = after ? surface_of(world_, after->surface) : std::nullopt;
    report_.expect(
        "move.pose", "A point that is anchored to a surface's pose moves and turns with the collider.",
        !options_.surfaces ||
            (old && now && same_place(map_point(now->pose, unmap_point(old->pose, before->point)), after->point)));
  }

  void triangles() const {
    const Vec3<T> slope = glm::normalize(v(-0.03, 1, 0));
    const Vec3<T> point = v(11, 1.97, 13);
    for (const Vec3<T>& side : {slope, -slope}) {
      report_.expect("mesh.sides", "Every query meets a triangle from both sides.",
                     is(ray(point + side, side * T(-1.5)), 1.5, 1, point, side) &&
                         is(sweep(sphere(point + side, radius), -side), 1, 0.75, point, side) &&
                         is(nearest(sphere(point + side * T(0.3), radius)), 0.05, point, side));
    }
    report_.expect("mesh.edge", "An edge's normal points at the segment, and is never swapped for a face's.",
                   is(nearest(upright(12, 2.8, 12)), 0.05, v(12, 2, 12), up_) &&
                       is(nearest(upright(9.7, 2, 12)), 0.05, v(10, 1.94, 12), left_) &&
                       is(sweep(ball(12, 3, 12), -up_), 1, 0.75, v(12, 2, 12), up_));
    report_.expect("mesh.crossing", "A segment that pierces a triangle is at least a radius deep.",
                   pierces({v(11, 1.9, 13), v(11.1, 2.3, 13), radius}));
    constexpr int tries = 200;
    for (int i = 1; i < tries; ++i) {
      const double along = double(i) / tries;
      report_.expect("mesh.seam", "No ray slips between two triangles that share an edge.",
                     ray(v(10 + 2 * along, 2.5, 10 + 4 * along), -up_) && ray(v(12, 2.5, 10 + 4 * along), -up_));
    }
  }

  /// Unlike the other rules, these are put to a world in its engine's axes and units.
  void buffers() const {
    const T units = T(options_.engine.units_per_metre);
    constexpr T unwritten = 7;
    constexpr std::array<double, 5> gaps{-0.02, 0.01, 0.03, 0.04, 0.05};
    for (const std::size_t size : {0U, 1U, 2U, 3U, 31U}) {
      std::array<Contact<T>, 32> buffer{};
      buffer[size].separation = unwritten;
      const std::size_t count = world_.contacts(in_engine(options_.engine, ball(-6, 2, 0)), margin * units, {},
                                                std::span(buffer).first(size));
      report_.expect("contacts.buffer", "Nothing is written or counted beyond the end of the buffer.",
                     count <= size && buffer[size].separation == unwritten);
      for (std::size_t rank = 0; rank < lesser(size, gaps.size()); ++rank) {
        bool found = false;
        for (const Contact<T>& contact : std::span(buffer).first(lesser(count, size))) {
          found = found || same_length(contact.separation / units, gaps[rank]);
        }
        if (size < gaps.size()) {
          report_.expect("contacts.deepest", "A buffer that is too short holds the deepest contacts.", found);
        } else {
          report_.expect("contacts.each", "Each collider within the margin gives at least its deepest contact.", found);
        }
      }
    }
  }

 private:
  static constexpr T radius = T(0.25);
  static constexpr T margin = T(0.1);

  [[nodiscard]] static Vec3<T> v(double x, double y, double z) noexcept { return at<T>(x, y, z); }
  [[nodiscard]] static Capsule<T> ball(double x, double y, double z) noexcept { return sphere(v(x, y, z), radius); }
  [[nodiscard]] static Capsule<T> upright(double x, double y, double z) noexcept {
    return {v(x, y - 0.5, z), v(x, y + 0.5, z), radius};
  }

  [[nodiscard]] std::optional<Hit<T>> ray(Vec3<T> start, Vec3<T> motion) const {
    return world_.raycast(start, motion, {});
  }
  [[nodiscard]] std::optional<Hit<T>> sweep(const Capsule<T>& capsule, Vec3<T> motion) const {
    return world_.sweep(capsule, motion, {});
  }
  [[nodiscard]] std::optional<Contact<T>> nearest(const Capsule<T>& capsule) const {
    return deepest_contact(world_, capsule, margin, {});
  }
  [[nodiscard]] bool pierces(const Capsule<T>& capsule) const {
    const auto contact = nearest(capsule);
    return contact && contact->separation <= options_.distance - radius &&
           std::abs(glm::length(contact->normal) - 1) <= options_.direction;
  }
  /// How many of the three queries meet something.
  [[nodiscard]] int answers(Vec3<T> start, Vec3<T> motion, const Filter<T>& filter) const {
    return int(world_.raycast(start, motion, filter).has_value()) +
           int(world_.sweep(sphere(start, radius), motion, filter).has_value()) +
           int(deepest_contact(world_, sphere(start, radius), margin, filter).has_value());
  }

  [[nodiscard]] bool same_length(T a, double b) const { return std::abs(a - T(b)) <= options_.distance; }
  [[nodiscard]] bool same_place(Vec3<T> a, Vec3<T> b) const { return glm::distance(a, b) <= options_.distance; }
  [[nodiscard]] bool same_way(Vec3<T> a, Vec3<T> b) const { return glm::distance(a, b) <= options_.direction; }
  /// A motion of `length` must hit after `distance`.
  [[nodiscard]] bool is(const std::optional<Hit<T>>& hit, double length, double distance, Vec3<T> point,
                        Vec3<T> normal) const {
    return hit && same_length(hit->fraction * T(length), distance) && same_place(hit->point, point) &&
           same_way(hit->normal, normal);
  }
  [[nodiscard]] bool is(const std::optional<Contact<T>>& contact, double separation, Vec3<T> point,
                        Vec3<T> normal) const {
    return contact && same_length(contact->separation, separation) && same_place(contact->point, point) &&
           same_way(contact->normal, normal);
  }

  const W& world_;
  const Options<T>& options_;
  Report& report_;
  Vec3<T> up_{0, 1, 0};
  Vec3<T> left_{-1, 0, 0};
  Vec3<T> back_{0, 0, 1};
};

}  // namespace footwork::conformance::detail
