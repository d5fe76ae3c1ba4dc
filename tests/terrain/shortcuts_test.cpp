// Queries leap over strips and cull triangles, and meshes are written in batches. None of that may change an answer.
#include "footwork/terrain/mesh.hpp"
#include "footwork/terrain/terrain_world.hpp"
#include "land.hpp"

namespace footwork::test {
namespace {

/// Ground whose cells are smaller than a capsule, round the corner that four blocks share.
template <class T>
struct FineLand {
  static constexpr int reach = 24;  ///< In cells: how far from that corner `least` looks.
  Land land{{.seed = any_whole(0, 99), .amplitude = 2, .frequency = 0.3, .samples = 33, .spacing = 0.25}};
  TerrainWorld<T, Noise> world = terrain_world<T>(land.settings, land.noise, land.origin, &land.window);

  FineLand() {
    land.window.follow(land.origin, Vec3<T>(0));
    land.fill();
  }

  [[nodiscard]] Vec3<T> corner(int x, int z) const { return {T(x) / 4, land.noise({x, z}), T(z) / 4}; }

  [[nodiscard]] Vec3<T> any_point(double low, double high) const {
    return *world.ground_at(any_vector<T>(5)) + local_up<T>() * any_real<T>(low, high);
  }

  /// The least `measure` of any triangle.
  template <class Measure>
  [[nodiscard]] T least(const Measure& measure) const {
    T found = infinite<T>;
    for (int z = -reach; z < reach; ++z) {
      for (int x = -reach; x < reach; ++x) {
        const Vec3<T> first = corner(x, z);
        const Vec3<T> last = corner(x + 1, z + 1);
        found = lesser(found, measure(Triangle<T>{first, corner(x, z + 1), last}));
        found = lesser(found, measure(Triangle<T>{first, last, corner(x + 1, z)}));
      }
    }
    return found;
  }
};

template <class T>
T fraction_or_beyond(const std::optional<Hit<T>>& hit) {
  return hit ? hit->fraction : 2;
}

REAL_TEST("long rays and wide capsules over fine ground agree with a test of every triangle") {
  using T = TestType;
  for_all(
      [] {
        const FineLand<T> fine;
        const Vec3<T> start = fine.any_point(0.9, 2);
        const Vec3<T> motion = fine.any_point(-0.5, 0.5) - start;
        const T ray = fine.least([&](const auto& t) { return fraction_or_beyond(ray_against(t, start, motion)); });
        RC_ASSERT(apart(fraction_or_beyond(fine.world.raycast(start, motion, {})), ray) < T(1e-4));

        const Capsule<T> capsule{start, start + local_up<T>() / T(2) + any_vector<T>(0.3), any_real<T>(0.05, 0.5)};
        const T swept =
            fine.least([&](const auto& t) { return fraction_or_beyond(sweep_against(t, capsule, motion)); });
        RC_ASSERT(apart(fraction_or_beyond(fine.world.sweep(capsule, motion, {})), swept) < T(1e-3));

        const T gap = fine.least([&](const auto& t) { return contact_with(t, capsule, 1e6).value().separation; });
        const auto contact = deepest_contact(fine.world, capsule, gap + T(0.001), Filter<T>{});
        RC_ASSERT(contact.has_value());
        RC_ASSERT(apart(contact->separation, gap) < T(1e-3));
      },
      60);
}

REAL_TEST("neither a ray nor a point slips down through a corner or an edge of the grid") {
  using T = TestType;
  for_all(
      [] {
        const FineLand<T> fine;
        for (int tries = 0; tries < 50; ++tries) {
          const int x = any_whole(-20, 20);
          const int z = any_whole(-20, 20);
          const Vec3<T> goal = (fine.corner(x, z) + fine.corner(x + any_whole(0, 1), z + any_whole(0, 1))) / T(2);
          const Vec3<T> drop = local_up<T>() * any_real<T>(0.1, 30);
          RC_ASSERT(apart(fraction_or_beyond(fine.world.raycast(goal + drop, drop * T(-2), {})), T(0.5)) < T(1e-3));
          const auto hit = fine.world.sweep(sphere(goal + drop, 0), drop * T(-2), {});
          RC_ASSERT(apart(fraction_or_beyond(hit), T(0.5)) < T(1e-3));
        }
      },
      20);
}

TEST_CASE("a wide block's vertices come in order, with their samples' heights and slopes, at any stride") {
  constexpr int samples = 601;
  const std::vector<float> heights = heights_of(Noise(), rimmed_patch({}, samples));
  const BlockHeights block{heights, samples};
  for (const int stride : {1, 2, 300}) {
    std::vector<Vec3<float>> positions(vertex_count({samples, stride}), Vec3<float>(0, 99, 0));
    std::vector<Vec3<float>> normals(positions.size());
    for (int row = -3; row < samples; row += 37) {
      REQUIRE_FALSE(write_vertices(block, 1, {positions, normals}, stride, {row, 37}));
    }
    std::size_t wrong = 0;
    std::int64_t last = -1;
    for (std::size_t i = 0; i < positions.size(); ++i) {
      const GridIndex at{std::lround(positions[i].x), std::lround(positions[i].z)};
      const auto fall = [&](GridIndex way) { return block(at - way) - block(at + way); };
      const bool right = positions[i].y == block(at) &&
                         apart(normals[i], glm::normalize(Vec3<float>(fall({1, 0}), 2, fall({0, 1})))) < 1e-6F;
      wrong += right && at.z * samples + at.x > last ? 0 : 1;
      last = at.z * samples + at.x;
    }
    CHECK(wrong == 0);
  }
}

}  // namespace
}  // namespace footwork::test
