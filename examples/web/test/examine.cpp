// The World contract's test suite, for havok.test.ts. It is linked into a module of its own, and not into the package.
#include "checks.hpp"
#include "footwork/collision/conformance.hpp"
#include "world.hpp"

using namespace footwork;

namespace {

/// Calls `act(scene, test)` for one of the suite's levels, which are counted from 0.
template <class Act>
conformance::Report on_level(int level, const conformance::Options<float>& options, const Act& act) {
  const auto build = [&](const conformance::Scene<float>& scene, const conformance::Test<float>& test) {
    level-- == 0 ? act(scene, test) : test(BoxWorld<float>(scene.boxes));
  };
  return conformance::examine<float>(build, options);
}

}  // namespace

/// Writes the level's boxes, and returns how many.
extern "C" [[clang::export_name("level_boxes")]] std::size_t level_boxes(int level, fw_box* boxes) {
  std::size_t count = 0;
  on_level(level, {}, [&](const conformance::Scene<float>& scene, const conformance::Test<float>& /*test*/) {
    for (const Box<float>& box : scene.boxes) {
      c::put(boxes[count++], box);
    }
  });
  return count;
}

/// Writes the names of the rules that a world of those boxes breaks, each with a space after it, and returns their end.
extern "C" [[clang::export_name("broken_rules")]] char* broken_rules(int level, const fw_world* world, float distance,
                                                                     float direction, char* names) {
  const conformance::Report report = on_level(level, {.distance = distance, .direction = direction},
                                              [&](const conformance::Scene<float>& /*scene*/,
                                                  const conformance::Test<float>& test) { test(c::AnyWorld(*world)); });
  for (const conformance::Rule& rule : report.failures()) {
    names = std::ranges::copy(std::string_view(rule.name), names).out;
    *names++ = ' ';
  }
  return names;
}
