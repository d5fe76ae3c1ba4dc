// A player in a level, for scenario tests. Each runs on every world that this build has.
#pragma once

#include <vector>

#include "footwork/player/step.hpp"
#include "replay/scenario/precision.hpp"
#include "replay/worlds.hpp"
#include "support/test.hpp"

namespace footwork {
// Compiled once, in play.cpp.
extern template PlayerResult<float> step(PlayerState<float>&, const PlayerInput<float>&, const PlayerSettings<float>&,
                                         const replay::AnyWorld<float>&, float);
extern template PlayerResult<double> step(PlayerState<double>&, const PlayerInput<double>&,
                                          const PlayerSettings<double>&, const replay::AnyWorld<double>&, double);
}  // namespace footwork

/// A test that runs in `float` and `double` as `T`, once for each `world`.
#define PLAYER_TEST(name) TEST_ON_WORLDS(name, from_range(all_worlds()), INTERNAL_CATCH_UNIQUE_NAME(player_test))
/// The same on the worlds that take triangles, and on those whose boxes are solid.
#define MESH_TEST(name) \
  TEST_ON_WORLDS(name, filter(&is_mesh, from_range(all_worlds())), INTERNAL_CATCH_UNIQUE_NAME(player_test))
#define SOLID_TEST(name) \
  TEST_ON_WORLDS(name, filter(std::not_fn(is_mesh), from_range(all_worlds())), INTERNAL_CATCH_UNIQUE_NAME(player_test))

// NOLINTBEGIN(bugprone-macro-parentheses): `body` is a function's name.
#define TEST_ON_WORLDS(name, worlds, body)      \
  template <class T>                            \
  static void body(const std::string& world);   \
  REAL_TEST(name) {                             \
    const std::string world = GENERATE(worlds); \
    CAPTURE(world);                             \
    body<TestType>(world);                      \
  }                                             \
  template <class T>                            \
  static void body(const std::string& world)
// NOLINTEND(bugprone-macro-parentheses)

namespace footwork::test {

using Point = Vec3<double>;
using Level = std::vector<Box<double>>;

/// Each test program names its own, in its all_worlds.cpp.
const std::vector<std::string>& all_worlds();

inline bool is_mesh(const std::string& world) { return world.ends_with(" mesh"); }

inline Box<double> block(Point low, Point high) { return {(low + high) / 2.0, (high - low) / 2.0}; }

inline Box<double> flat_floor() { return block({-60, -1, -60}, {60, 0, 60}); }

/// Across the way ahead, with its near face at `z`.
inline Box<double> wall_at(double z, double thickness = 0.2) { return block({-30, 0, z - thickness}, {30, 3, z}); }

/// Rises toward -Z from the floor at `z`, over 8 m of its own length.
inline Box<double> ramp_at(double z, double angle) {
  const Quat<double> tilt = rotation_about(local_right<double>(), angle);
  return {Point(0, 0, z) + tilt * Point(0, -0.5, -4), {20, 0.5, 4}, tilt};
}

/// A floor, and `steps` steps up toward -Z from `z`. The top one goes on for 10 m.
inline Level stairs_at(double z, int steps, double rise, double tread) {
  Level level{flat_floor()};
  for (int i = 0; i < steps; ++i) {
    level.push_back(
        block({-3, 0, z - (i + 1) * tread - (i == steps - 1 ? 10 : 0)}, {3, (i + 1) * rise, z - i * tread}));
  }
  return level;
}

inline Box<double> moving(Box<double> box, Point velocity, Point spin = Point(0)) {
  box.velocity = velocity;
  box.spin = spin;
  return box;
}

inline Box<double> climbable(Box<double> box) {
  box.climbable = true;
  return box;
}

template <class T>
struct Play {
  using Each = std::function<void()>;

  PlayerSettings<T> settings;
  PlayerInput<T> input{.head = Pose<T>{{0, T(1.6), 0}}};
  PlayerState<T> state;
  PlayerState<T> previous;
  PlayerResult<T> result;
  double rate = 90;
  double time = 0;
  int cuts = 0;
  Level level;
  std::unique_ptr<replay::AnyWorld<T>> world;

  /// `scenery` needs a world that `is_mesh`.
  Play(const std::string& world_name, Level boxes, replay::Scenery scenery = {});

  /// One tick. Actions last for that tick only.
  void tick(double dt);
  void tick() { tick(1 / rate); }
  /// Calls `each` after every tick.
  void run(double seconds, const Each& each = {});
  /// Really moves the head to a place in the room, at an even speed.
  void move_head(Point to, double seconds, const Each& each = {});
  /// The same for the right hand, which must be tracked, or the left.
  void move_hand(Point to, double seconds, const Each& each = {}, bool left = false);
  /// Holds the stick, lets go and comes to rest.
  void walk(double x, double y, double seconds, const Each& each = {});
  /// Starts with the room at this place.
  void start_at(Point position, double yaw = 0);

  [[nodiscard]] Point feet() const { return Point(result.body.position); }
  [[nodiscard]] Point origin() const { return Point(result.origin.translation); }
  [[nodiscard]] Point head() const { return Point(head_of(state)); }
  [[nodiscard]] double yaw() const { return head_yaw(result.body.orientation); }
  [[nodiscard]] std::vector<Box<T>> boxes_at(double when) const;
  /// World space.
  [[nodiscard]] Point hand(bool left = false) const {
    return Point(map_point(result.origin, (left ? input.left_hand : input.right_hand)->position));
  }

 private:
  void move_tracked(Vec3<T>& position, Point to, double seconds, const Each& each);
};

extern template struct Play<float>;
extern template struct Play<double>;

/// Equal to any number within `margin` of `value`.
struct About {
  double value;
  double margin;

  friend bool operator==(double number, const About& near_to) {
    return std::abs(number - near_to.value) <= near_to.margin;
  }
  friend std::ostream& operator<<(std::ostream& out, const About& near_to) {
    return out << near_to.value << " +- " << near_to.margin;
  }
};

/// The least and the greatest of the values that it has seen.
struct Spread {
  double low = infinite<double>;
  double high = -infinite<double>;

  void add(double value) {
    low = std::isnan(value) ? -infinite<double> : std::min(low, value);
    high = std::isnan(value) ? infinite<double> : std::max(high, value);
  }
  [[nodiscard]] double width() const { return high - low; }
};

}  // namespace footwork::test
