#include "footwork/collision/box_world.hpp"
#include "footwork/collision/combined_world.hpp"
#include "support/conforms.hpp"
#include "support/conventions.hpp"
#include "support/test.hpp"

namespace footwork::test {
namespace {

/// Boxes in any axes and units, with a fault that `converted` would hide.
struct Overcounting : BoxWorld<double> {
  using BoxWorld::BoxWorld;

  [[nodiscard]] std::size_t contacts(const Capsule<double>& capsule, double margin, const Filter<double>& filter,
                                     std::span<Contact<double>> out) const {
    const std::size_t count = BoxWorld::contacts(capsule, margin, filter, out);
    return count == out.size() ? count + 1 : count;
  }
};

template <class W>
conformance::Report examine_in(const Convention& engine) {
  const auto build = [](const conformance::Scene<double>& scene, const conformance::Test<double>& test) {
    std::vector<Box<double>> boxes(scene.boxes.begin(), scene.boxes.end());
    test(W(boxes), [&](std::span<const Box<double>> moved) { std::ranges::copy(moved, boxes.begin()); });
  };
  return conformance::examine<double>(build, {.engine = engine});
}

TEST_CASE("the suite examines a world in its engine's axes and units") {
  for (const Convention& engine : every_convention) {
    CHECK(broken_rules(examine_in<BoxWorld<double>>(engine)).empty());
    CHECK(examine_in<Overcounting>(engine).failed("contacts.buffer"));
  }
}

TEST_CASE("the suite's scene is in the engine's axes and units") {
  std::vector<Box<float>> floors;
  const auto build = [&](const conformance::Scene<float>& scene, const auto& /*test*/) {
    floors.push_back(scene.boxes[0]);
  };
  static_cast<void>(conformance::examine<float>(build, {.engine = unreal}));
  CHECK(floors.at(0).center == Vec3<float>(0, 0, -50));
  CHECK(floors.at(0).half_extents == Vec3<float>(2000, 2000, 50));
}

template <class W>
concept CanBeConverted = requires { converted<float>(std::declval<W>()); };
template <class W>
concept CanBeSeen = requires { seen_from(Relocation<float>{}, std::declval<W>()); };

TEST_CASE("no world is made round a temporary one") {
  using Boxes = BoxWorld<float>;
  using Both = CombinedWorld<Boxes, Boxes>;
  STATIC_REQUIRE(CanBeConverted<Boxes&> && !CanBeConverted<Boxes>);
  STATIC_REQUIRE(CanBeSeen<Boxes&> && !CanBeSeen<Boxes>);
  STATIC_REQUIRE(std::constructible_from<Both, Boxes&, Boxes&>);
  STATIC_REQUIRE(!std::constructible_from<Both, Boxes, Boxes&> && !std::constructible_from<Both, Boxes&, Boxes>);
}

}  // namespace
}  // namespace footwork::test
