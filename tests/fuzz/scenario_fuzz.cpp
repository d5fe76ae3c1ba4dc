// The scenario reader, on any text: it refuses with a message that names the file, or gives a scenario that can run.
#include <algorithm>
#include <string_view>

#include "footwork/rig/state.hpp"
#include "fuzz/fuzzed_dice.hpp"
#include "replay/scenario/input_error.hpp"
#include "replay/scenario/scenario.hpp"
#include "replay/scenario/ticks.hpp"
#include "soak/all_finite.hpp"

namespace footwork::test {
namespace {

template <class Value>
bool in_time_order(const replay::Track<Value>& track) {
  return std::ranges::is_sorted(track, {}, &replay::Key<Value>::time) && (track.empty() || track[0].time >= 0);
}

/// All of it must survive being narrowed to `float`.
void judge(const replay::Scenario& s) {
  using replay::in_precision;
  require(!validate(replay::settings_from<RigSettings<float>>(s.settings)) && !(s.terrain && validate(*s.terrain)),
          "settings are in range");
  require(in_time_order(s.head) && in_time_order(s.left_hand) && in_time_order(s.right_hand) && in_time_order(s.move) &&
              in_time_order(s.turn) && in_time_order(s.gravity_changes) && in_time_order(s.actions),
          "keys are in time order");
  require(!s.head.empty() && all_finite(in_precision<float>(s.origin), Vec3<float>(s.gravity)), "the start is usable");
  for (const Box<double>& wide : s.boxes) {
    const Box<float> box = in_precision<float>(wide);
    require(all_finite(box.center, box.half_extents, box.orientation, box.velocity, box.spin), "boxes are finite");
  }
  for (const replay::Ball& ball : s.props) {
    require(all_finite(ball_prop(Vec3<float>(ball.center), float(ball.radius))), "props are usable");
  }
  for (const Portal<double>& portal : s.portals) {
    require(fault_of(portal) == PortalFault::none, "portals lead somewhere");
  }
  const replay::Ticks ticks(s);
  require(ticks.count() <= replay::most_ticks, "a run is bounded");
  for (const std::size_t k : {std::size_t{0}, ticks.count() / 2, ticks.count()}) {
    const double time = ticks.time(k);
    require(k == 0 || time >= ticks.time(k - 1), "time runs forward");
    require(all_finite(replay::pose_at<float>(s.head, time), replay::pose_at<float>(s.left_hand, time),
                       Vec2<float>(replay::held_at(s.move, time))),
            "tracks are finite between their keys");
  }
}

}  // namespace
}  // namespace footwork::test

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace footwork;
  static const std::vector<replay::KnownSetting> known = replay::settings_of(RigSettings<double>{});
  try {
    test::judge(
        replay::parse_scenario(FuzzedDataProvider(data, size).ConsumeRemainingBytesAsString(), "a.json", known));
  } catch (const replay::InputError& error) {
    test::require(std::string_view(error.what()).starts_with("a.json: "), "a refusal names the file");
  }
  return 0;
}
