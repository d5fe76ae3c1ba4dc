// NaN and infinity are caught in every build, above all under -ffast-math, where the compiler assumes that there are
// none.
#include "builds/game.hpp"
#include "footwork/portal/views.hpp"

namespace footwork::test {
namespace {

/// NaN or an infinity, which the compiler cannot see coming. The test runs once for each.
template <class T>
T bad_number() {
  const volatile std::uint32_t bits = GENERATE(0x7FC00000U, 0x7F800000U, 0xFF800000U);
  return T(std::bit_cast<float>(std::uint32_t{bits}));
}

/// By its digits, so that it depends neither on the library nor on the compiler's assumptions.
template <class T>
bool all_finite(const std::vector<T>& numbers) {
  return std::ranges::none_of(numbers, [](T number) { return std::to_string(number).find('n') != std::string::npos; });
}

/// Walking, with a ball in the hand, just before the portal.
template <class T>
const Saved<T>& before_portal() {
  static const Saved<T> saved = [] {
    Game<T> game;
    game.play_until(70);
    return game.state;
  }();
  return saved;
}

template <class T>
struct Fault {
  const char* name;
  T* (*place)(Game<T>&);
  bool (*reported)(const RigResult<T>&);
};

template <class T>
std::vector<Fault<T>> input_faults() {
  using G = Game<T>;
  using R = const RigResult<T>;
  return {
      {"head position", [](G& g) { return &g.input.player.head->position.x; },
       [](R& r) { return r.player.ignored.head; }},
      {"head orientation", [](G& g) { return &g.input.player.head->orientation.w; },
       [](R& r) { return r.player.ignored.head; }},
      {"move", [](G& g) { return &g.input.player.move.y; }, [](R& r) { return r.player.ignored.move; }},
      {"turn", [](G& g) { return &g.input.player.turn; }, [](R& r) { return r.player.ignored.turn; }},
      {"gravity", [](G& g) { return &g.input.player.gravity.y; }, [](R& r) { return r.player.ignored.gravity; }},
      {"dt", [](G& g) { return &g.dt; }, [](R& r) { return r.player.ignored.dt; }},
      {"teleport", [](G& g) { return &(g.input.player.teleport = TeleportTarget<T>{})->spot.position.z; },
       [](R& r) { return r.player.ignored.teleport; }},
      {"empty hand", [](G& g) { return &g.input.hands[left_side].pose->orientation.x; },
       [](R& r) { return r.hands[left_side].ignored_pose; }},
      {"holding hand", [](G& g) { return &g.input.hands[right_side].pose->position.z; },
       [](R& r) { return r.hands[right_side].ignored_pose; }},
      {"hand velocity", [](G& g) { return &(g.input.hands[right_side].velocity = RigidVelocity<T>{})->linear.x; },
       [](R& r) { return r.hands[right_side].ignored_velocity; }},
  };
}

REAL_TEST("a bad number in the input is reported, and the game goes on as if the tick were lost") {
  using T = TestType;
  const T bad = bad_number<T>();
  Game<T> clean;
  clean.state = before_portal<T>();
  clean.play_until(110);
  for (const Fault<T>& fault : input_faults<T>()) {
    CAPTURE(fault.name);
    Game<T> game;
    game.state = before_portal<T>();
    game.read_controls();
    const T good = std::exchange(*fault.place(game), bad);
    game.advance();
    CHECK(fault.reported(game.result));
    CHECK(all_finite(game.outputs()));
    *fault.place(game) = good;
    game.play_until(110);
    CHECK_FALSE(fault.reported(game.result));
    CHECK(all_finite(game.outputs()));
    CHECK(game.result.hands[right_side].held);
    CHECK(apart(game.result.player.body, clean.result.player.body) < 0.05);
  }
}

REAL_TEST("a bad number in any setting is named, and the player stays") {
  using T = TestType;
  const T bad = bad_number<T>();
  Game<T> game;
  game.state = before_portal<T>();
  std::vector<std::pair<T*, std::string>> fields;
  for_each_setting(
      [&]<class Field>(Field& field, const Setting& setting) {
        if constexpr (std::same_as<Field, T>) {
          fields.emplace_back(&field, setting.name);
        }
      },
      game.settings);
  REQUIRE(fields.size() > 50);
  for (const auto& [field, name] : fields) {
    const T good = std::exchange(*field, bad);
    game.play_until(game.state.ticks + 1);
    *field = good;
    CHECK(game.result.player.error.value_or(SettingError{}).setting.name == name);
  }
  CHECK(all_finite(game.outputs()));
  CHECK(game.state.rig.player.origin.room_to_world == before_portal<T>().rig.player.origin.room_to_world);
}

REAL_TEST("a prop with a bad number is dropped or left, and harms nothing else") {
  using T = TestType;
  const T bad = bad_number<T>();
  Game<T> game;
  game.state = before_portal<T>();
  game.state.props[0].pose.position.x = game.state.props[1].velocity.linear.y = bad;
  game.state.props[1].phase = PropPhase::flying;
  game.play_until(71);
  CHECK(game.result.hands[right_side].lost_prop);
  CHECK(game.result.ignored_prop == 1U);
  game.play_until(110);
  game.state.props[0] = {};
  CHECK(all_finite(game.outputs()));
}

REAL_TEST("a portal with a bad number leads nowhere") {
  using T = TestType;
  const T bad = bad_number<T>();
  Game<T> game;
  Portal<T>& portal = game.state.portals[0];
  for (T* field : {&portal.a.pose.position.z, &portal.b.pose.orientation.y, &portal.b.scale, &portal.a.velocity.x,
                   &portal.b.spin.y, &portal.half_size.x}) {
    game.state = before_portal<T>();
    *field = bad;
    CHECK(fault_of(portal) == PortalFault::not_finite);
    game.play_until(110);
    CHECK(all_finite(game.outputs()));
    CHECK(apart(game.result.player.body.position, vec<T>(0, 0, -2.8)) < 0.5);
  }
}

REAL_TEST("a move or a view with a bad number goes through no portal") {
  using T = TestType;
  const T bad = bad_number<T>();
  const auto& portals = before_portal<T>().portals;
  REQUIRE(cross_portals(portals, vec<T>(0, 1, 0), vec<T>(0, 1, -3)).count == 1);
  CHECK(cross_portals(portals, Vec3<T>(0, 1, bad), vec<T>(0, 1, -3)).count == 0);
  CHECK(cross_portals(portals, vec<T>(0, 1, 0), Vec3<T>(bad, 1, -3)).count == 0);
  CHECK(cross_portals(portals, vec<T>(0, 1, 0), Vec3<T>(0, 1, bad)).count == 0);
  CHECK_FALSE(oblique_projection(Lens<T>{Mat4<T>(bad)}, ClipPlane<T>(0, 0, -1, -1)));
  Saved<T> saved;
  CHECK_FALSE(carry(saved.rig, saved.props, {.scale = bad}));
  CHECK_FALSE(rebase(saved.rig, saved.props, {.translation = Vec3<T>(bad)}));
}

REAL_TEST("terrain refuses bad settings, places and heights") {
  using T = TestType;
  const T bad = bad_number<T>();
  for (double TerrainSettings::* field :
       {&TerrainSettings::amplitude, &TerrainSettings::frequency, &TerrainSettings::roughness,
        &TerrainSettings::lacunarity, &TerrainSettings::spacing, &TerrainSettings::margin}) {
    TerrainSettings settings;
    settings.*field = bad;
    CHECK(Noise(settings).error());
    CHECK(slot_count(settings) == 0);
  }
  const FloatingOrigin origin{block_size(small_hills)};
  const auto broken = [&](GridIndex /*sample*/) { return float(bad); };
  const auto ground = terrain_world<T>(small_hills, broken, origin);
  const Vec3<T> nowhere(bad, 0, 0);
  CHECK(all_finite<T>({ground.ground_at(vec<T>(0.3, 1, 0.4)).value().y}));
  CHECK_FALSE(ground.ground_at(nowhere));
  CHECK_FALSE(ground.raycast(vec<T>(0, 1, 0), Vec3<T>(0, bad, 0), {}));
  CHECK_FALSE(origin_shift(origin, nowhere));
  CHECK_FALSE(origin_shift(FloatingOrigin{bad}, vec<T>(100, 0, 0)));
  FollowCamera<T> camera;
  CHECK(follow(camera, {nowhere}, {}, 1));
}

}  // namespace
}  // namespace footwork::test
