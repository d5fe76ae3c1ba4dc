#include <array>

#include "footwork/collision/box_world.hpp"
#include "footwork/motion/ground.hpp"
#include "footwork/motion/head_test.hpp"
#include "harness/bench.hpp"

namespace footwork::bench {
namespace {

struct Walking {
  Vec2<float> stick;
  Vec3<float> head;
};

Walking any_walking(Random& random) { return {Vec2<float>(random.vector(1)), random.vector(1) + local_up<float>()}; }

template <std::invocable<Walking&> Call>
bool add_walking(const std::string& name, Call call) {
  return add(name, calls(any_walking, call));
}

const std::array<Box<float>, 3> step_and_wall{
    {{{0, -1, 0}, {9, 1, 9}}, {{1, 0, 0}, {1, 0.2F, 9}}, {{0, 0, -1}, {9, 3, 0.2F}}}};
const BodyRules<float> default_rules = body_rules(BodySettings<float>{});

footwork::Body<float> body_of(const Walking& in) { return {{in.stick.x, 0, in.stick.y / 2}, {0.25F, 1.75F}}; }

const bool walking_added =
    add_walking("motion/body_size", [](const Walking& in) { return body_size(1 + in.stick.x, 0.25F, 0.25F); }) &&
    add_walking("motion/ground_under_centre",
                [](const Walking& in) {
                  return ground_under_centre(BoxWorld<float>(step_and_wall), default_rules, body_of(in), 0.25F);
                }) &&
    add_walking("motion/ground_under_foot",
                [](const Walking& in) {
                  return ground_under_foot(BoxWorld<float>(step_and_wall), default_rules, body_of(in), 0.25F);
                }) &&
    add_walking("motion/head_clearance", [](const Walking& in) {
      return head_clearance(BoxWorld<float>(step_and_wall), capsule_of(body_of(in), default_rules), in.head, 0.15F);
    });

}  // namespace
}  // namespace footwork::bench
