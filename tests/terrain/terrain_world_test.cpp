#include "footwork/terrain/terrain_world.hpp"

#include "footwork/terrain/mesh.hpp"
#include "land.hpp"

namespace footwork::test {
namespace {

/// Rough ground far out, and the triangles that are drawn for its nine blocks.
template <class T>
struct DrawnLand {
  Land land{
      {.seed = any_whole(0, 99), .amplitude = 4, .frequency = 0.2, .samples = 9, .spacing = any_between(0.8, 1.5)}};
  TerrainWorld<T, Noise> world = terrain_world<T>(land.settings, land.noise, land.origin, &land.window);
  std::vector<Triangle<T>> triangles{};

  DrawnLand() {
    land.origin.block = any_block();
    land.window.follow(land.origin, Vec3<T>(0));
    land.fill();
    const MeshGrid grid{land.settings.samples};
    std::vector<std::size_t> indices(index_count(grid));
    std::vector<Vec3<float>> positions(vertex_count(grid));
    std::vector<Vec3<float>> normals(vertex_count(grid));
    RC_ASSERT(!write_indices(grid, std::span(indices)));
    for (const BlockSlot& slot : land.slots) {
      RC_ASSERT(!write_vertices(*land.window.heights(slot.block), land.settings.spacing, {positions, normals}));
      const auto at = [&](std::size_t i) {
        return block_corner<T>(land.origin, slot.block) + Vec3<T>(positions[indices[i]]);
      };
      for (std::size_t i = 0; i < indices.size(); i += 3) {
        triangles.push_back({at(i), at(i + 1), at(i + 2)});
      }
    }
  }

  template <class Cast>
  [[nodiscard]] T first_fraction(const Cast& cast) const {
    T first = 2;
    for (const Triangle<T>& triangle : triangles) {
      const auto hit = cast(triangle);
      first = lesser(first, hit ? hit->fraction : first);
    }
    return first;
  }

  [[nodiscard]] T separation(const Capsule<T>& capsule) const {
    T least = infinite<T>;
    for (const Triangle<T>& triangle : triangles) {
      least = lesser(least, contact_with(triangle, capsule, 1e6).value().separation);
    }
    return least;
  }

  [[nodiscard]] Vec3<T> any_point(double low, double high) const {
    return *world.ground_at(any_vector<T>(3)) + local_up<T>() * any_real<T>(low, high);
  }
};

REAL_TEST("rays, sweeps and contacts agree with the drawn triangles") {
  using T = TestType;
  for_all(
      [] {
        const DrawnLand<T> drawn;
        const Vec3<T> start = drawn.any_point(0.05, 2);
        const Vec3<T> motion = drawn.any_point(-1, 1) - start;
        const auto ray = drawn.world.raycast(start, motion, {});
        const T drawn_ray = drawn.first_fraction([&](const Triangle<T>& t) { return ray_against(t, start, motion); });
        RC_ASSERT(apart(ray ? ray->fraction : 2, drawn_ray) < T(1e-3));

        const Capsule<T> capsule{start, any_between(0, 1) < 0.5 ? start : drawn.any_point(0.3, 2),
                                 any_real<T>(0.05, 0.8)};
        const T separation = drawn.separation(capsule);
        const auto contact = deepest_contact(drawn.world, capsule, 1, Filter<T>{});
        RC_ASSERT(contact.has_value() == (separation <= 1));
        if (separation < -capsule.radius) {
          RC_ASSERT(contact->separation < -capsule.radius && contact->normal.y > 0);
        } else if (contact) {
          RC_ASSERT(apart(contact->separation, separation) < T(1e-4));
        }
        if (separation > T(1e-3)) {
          const Vec3<T> by = motion / T(2);
          const auto hit = drawn.world.sweep(capsule, by, {});
          const T drawn_hit = drawn.first_fraction([&](const Triangle<T>& t) { return sweep_against(t, capsule, by); });
          RC_ASSERT(apart(hit ? hit->fraction : 2, drawn_hit) < T(1e-3));
        }
      },
      300);
}

REAL_TEST("the ground answers the same whether or not its blocks are filled, and after a shift") {
  using T = TestType;
  for_all([] {
    Land land{any_terrain(20)};
    land.origin.block = any_block();
    const auto world = terrain_world<T>(land.settings, land.noise, land.origin, &land.window);
    const Vec3<T> start = flatten(any_vector<T>(block_size(land.settings)), local_up<T>()) + Vec3<T>(0, 25, 0);
    const auto drop = [&](Vec3<T> from) { return world.raycast(from, Vec3<T>(0, -50, 0), {}).value().point; };
    const Vec3<T> unfilled = drop(start);
    land.window.follow(land.origin, start);
    land.fill(any_whole(1, 200));
    RC_ASSERT(drop(start) == unfilled);
    RC_ASSERT(apart(*world.ground_at(start), unfilled) < T(1e-3));

    const Relocation<T> by{.translation =
                               block_corner<T>({land.origin.block_size}, {any_whole(-2, 2), any_whole(-2, 2)})};
    const auto probe = [&](const FloatingOrigin& origin, const Relocation<T>& frame) {
      const auto ground = terrain_world<T>(land.settings, land.noise, origin, &land.window);
      RC_ASSERT(apart(*ground.ground_at(map_point(frame, start)), map_point(frame, unfilled)) < T(1e-3));
      return origin;
    };
    assert_rebase_commutes(land.origin, by, probe, [](const auto& a, const auto& b) { return T(a != b); }, 0);
  });
}

TEST_CASE("a filled block is read, not computed again") {
  Land land{};
  int asked = 0;
  const auto counted = [&](GridIndex /*sample*/) { return ++asked * 0; };
  const auto world = terrain_world<float>(land.settings, counted, land.origin, &land.window);
  land.window.follow(land.origin, Vec3<float>(0));
  land.fill();
  CHECK(world.raycast({-90, 20, -90}, {280, -40, 250}, {}));
  CHECK(asked == 0);
}

REAL_TEST("no ray slips through the ground along the lines of the grid") {
  using T = TestType;
  const Land land{{.spacing = 0.3}};
  const auto world = terrain_world<T>(land.settings, land.noise, land.origin);
  for_all(
      [&] {
        const Vec3<T> target = *world.ground_at(vec<T>(any_whole(-200, 200) * 0.3, 0, any_whole(-400, 400) * 0.15));
        const Vec3<T> motion(any_whole(-1, 1), -40, any_whole(-1, 1));
        const auto hit = world.raycast(target - motion / T(2), motion, {});
        RC_ASSERT(hit && apart(hit->point, target) < T(1e-3));
      },
      1000);
}

REAL_TEST("smooth ground has no edge to catch on") {
  using T = TestType;
  for_all(
      [] {
        const Vec3<double> across(any_whole(-2, 2) / 4.0, 1, any_whole(-2, 2) / 4.0);
        const auto plane = [&](GridIndex at) { return -glm::dot(Vec3<double>(at.x, 0, at.z), across); };
        const FloatingOrigin origin;
        const auto world = terrain_world<T>({}, plane, origin);
        const Vec3<T> normal(glm::normalize(across));
        const T depth = any_between(0, 1) < 0.5 ? 0 : any_real<T>(0, 0.1);
        const Capsule<T> ball = sphere(flatten(any_vector<T>(50), normal) + normal * (T(0.5) - depth), T(0.5));
        std::array<Contact<T>, 8> found{};
        RC_ASSERT(world.contacts(ball, 1, {}, found) == 1U);
        RC_ASSERT(apart(found[0].normal, normal) < T(0.01) && apart(found[0].separation, -depth) < T(1e-4));
        RC_ASSERT(!world.sweep(ball, flatten(any_vector<T>(10), normal), {}));
        RC_ASSERT(world.sweep(ball, flatten(any_vector<T>(1), normal) - normal, {}).value().fraction < T(1e-4));
      },
      500);
}

REAL_TEST("a valley gives a contact for each side") {
  using T = TestType;
  const auto valley = [](GridIndex at) { return std::abs(at.x); };
  const FloatingOrigin origin;
  const auto world = terrain_world<T>({}, valley, origin);
  std::array<Contact<T>, 8> found{};
  REQUIRE(world.contacts(sphere(vec<T>(0.1, 1, 0.3), T(0.5)), 1, {}, found) == 2);
  CHECK(apart(glm::dot(found[0].normal, found[1].normal), 0) < rounding<T>);
  CHECK(deepest_contact(world, sphere(vec<T>(0.1, 1, 0.3), T(0.5)), 1, Filter<T>{})->normal.x < 0);

  const auto not_east = [](Vec3<T> point, Vec3<T> /*normal*/, SurfaceId /*id*/) { return point.x < T(-0.1); };
  const Filter<T> filter = filter_by<T>(Purpose::body, not_east);
  CHECK(deepest_contact(world, sphere(vec<T>(0.1, 1, 0.3), T(0.5)), 1, filter)->normal.x > 0);
  CHECK(!world.raycast({0, 1, 0}, {5, 0, 0}, filter));
  CHECK(!world.sweep(sphere(vec<T>(0, 2, 0), T(0.1)), {5, 0, 0}, filter));
}

REAL_TEST("a capsule under the ground, however deep, is told the way up and may take it") {
  using T = TestType;
  const Land land{};
  const auto world = terrain_world<T>(land.settings, land.noise, land.origin);
  for_all([&] {
    const Vec3<T> surface = *world.ground_at(any_vector<T>(70));
    const T depth = static_cast<T>(std::exp2(any_between(-8, 9)));
    Capsule<T> capsule{surface - local_up<T>() * depth, {}, T(0.25)};
    capsule.b = capsule.a + any_vector<T>(1);
    RC_ASSERT(!world.raycast(capsule.a, Vec3<T>(0, depth + 1, 0), {}));
    RC_ASSERT(!world.sweep(sphere(capsule.a, T(0.05)), Vec3<T>(0, depth + 1, 0), {}));
    RC_ASSERT(world.sweep(capsule, Vec3<T>(0, -1, 0), {}).value().fraction == 0);
    for (int push = 0; push < 8; ++push) {
      if (const auto contact = deepest_contact(world, capsule, 0, Filter<T>{})) {
        RC_ASSERT(contact->normal.y > 0);
        capsule = moved(capsule, contact->normal * (T(1e-3) - contact->separation));
      }
    }
    RC_ASSERT(!deepest_contact(world, capsule, T(-0.01), Filter<T>{}));
    RC_ASSERT(apart(capsule.a, surface) < 3);
  });
}

REAL_TEST("the ground is found from far above, and queries that are not finite or have no end meet nothing") {
  using T = TestType;
  const Land land{};
  const auto world = terrain_world<T>(land.settings, land.noise, land.origin);
  CHECK(world.raycast({-100'000, 5000, 0}, {200'000, -10'000, 0}, {}));
  CHECK(!world.raycast({0, 9, 0}, {T(1e12), 0, T(1e11)}, {}));
  for (const T bad : {not_a_number<T>, infinite<T>, T(1e30)}) {
    CHECK(!world.ground_at(Vec3<T>(bad)));
    CHECK(!world.raycast({0, 20, 0}, {0, -bad, 0}, {}));
    CHECK(!world.sweep(sphere(Vec3<T>(0), bad), {0, -1, 0}, {}));
    CHECK(!deepest_contact(world, sphere(Vec3<T>(bad), 1), 1, Filter<T>{}));
  }
  const auto bad = terrain_world<T>({.spacing = 0}, land.noise, land.origin);
  CHECK(refused(bad.error()) == "terrain.spacing");
  CHECK(!bad.raycast({0, 20, 0}, {0, -40, 0}, {}));
  CHECK(refused(terrain_world<T>({.samples = 65}, land.noise, land.origin).error()) == "origin.block_size");
}

}  // namespace
}  // namespace footwork::test
