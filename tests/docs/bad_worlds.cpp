// Must not compile. Each fault must be named in plain words, wherever a world is first given.
#include "footwork/collision/box_world.hpp"
#include "footwork/collision/conformance.hpp"
#include "footwork/rig/step.hpp"

using namespace footwork;

struct NoReal {};

struct NoSweep : BoxWorld<float> {
  void sweep() const;
};

struct RaycastNotConst : BoxWorld<float> {
  std::optional<Hit<float>> raycast(Vec3<float>, Vec3<float>, const Filter<float>&);
};

struct CountsInInt : BoxWorld<float> {
  int contacts(const Capsule<float>&, float, const Filter<float>&, std::span<Contact<float>>) const;
};

void use(PlayerState<float>& player, RigState<float>& rig, const conformance::Test<float>& test) {
  step(player, {}, {}, NoReal(), 0.01F);
  converted<double>(NoSweep());
  step(rig, {}, {}, {}, RaycastNotConst(), 0.01F);
  test(CountsInInt());
  step(player, {}, {}, BoxWorld<double>(), 0.01F);
}
