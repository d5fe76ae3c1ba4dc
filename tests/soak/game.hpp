// A rig and its props on the course, ticked as an engine would tick them.
#pragma once

#include <memory>
#include <string_view>
#include <vector>

#include "footwork/player/teleport.hpp"
#include "footwork/rig/portals.hpp"
#include "footwork/rig/state.hpp"
#include "soak/course.hpp"
#include "soak/nonsense_world.hpp"

namespace footwork::test {

/// What one call of `step` cost.
struct Work {
  long queries = 0;
  long passes = 0;  ///< Of the plane solver.
};

struct Game {
  Course course;
  FloatingOrigin origin{.block_size = 20};
  double time = 0;
  std::vector<Box<float>> boxes;  ///< As they are now, like `portals`.
  std::array<Portal<float>, 3> portals;
  std::unique_ptr<NonsenseWorld<float>> world;     ///< Honest until its `odds` are raised.
  std::unique_ptr<replay::AnyWorld<float>> truth;  ///< The same boxes in a BoxWorld, for judging.

  RigSettings<float> settings;
  RigState<float> rig;
  std::vector<Prop<float>> props;

  // Of the last tick.
  PlayerState<float> before;
  RigInput<float> input;
  float dt = 0;
  RigResult<float> result;
  Work work;

  Game(std::string_view world_name, Dice& dice, std::size_t clutter);

  /// Steps with `input` and `dt`.
  void tick();

  /// Puts the boxes and portals where `origin` has them.
  void place_world();

  [[nodiscard]] TeleportAim<float> aim(const TeleportRequest<float>& request) const;

  /// The deepest contact of the true world with `capsule`, as the body meets it.
  [[nodiscard]] std::optional<Contact<float>> true_contact(const Capsule<float>& capsule, Purpose purpose) const {
    auto body = detail::trail_of_body<float>(rig.player, rig.portals, portals, 0);
    return deepest_contact(detail::FollowingWorld(*truth, Portals<float>(portals), body), capsule, 0, {purpose});
  }

 private:
  void move_world(float seconds);
};

}  // namespace footwork::test
