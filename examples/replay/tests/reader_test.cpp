#include <filesystem>
#include <fstream>
#include <nlohmann/json.hpp>

#include "replay/scenario/document.hpp"
#include "replay/scenario/input_error.hpp"
#include "replay/scenario/ticks.hpp"
#include "support/test.hpp"

namespace footwork::replay {
namespace {

using test::apart;

enum class Gait : unsigned char { stroll, march };

struct SampleSettings {
  float pace = 1;
  int legs = 2;
  bool shod = true;
  Gait gait = Gait::stroll;

  static void describe(auto& self, auto&& visit) {
    static constexpr std::array gaits{"stroll", "march"};
    visit(self.pace, Setting{"sample.pace", "m/s", 0.1, 5, ""});
    visit(self.legs, Setting{"sample.legs", "", 1, 8, ""});
    visit(self.shod, toggle_setting("sample.shod", ""));
    visit(self.gait, choice_setting("sample.gait", gaits, ""));
  }
};

Scenario sample(std::string_view text) { return parse_scenario(text, "in.json", settings_of(SampleSettings{})); }

std::size_t tick_count(std::string_view text) {
  const Scenario scenario = sample(text);
  return Ticks(scenario).count();
}

std::string refusal(const std::function<void()>& attempt) {
  try {
    attempt();
  } catch (const InputError& error) {
    return error.what();
  }
  return "accepted";
}

TEST_CASE("An empty scenario has a still head, no hands and no ticks") {
  const Scenario scenario = sample("{}");
  CHECK(pose_at<double>(scenario.head, 5) == Pose<double>{{0, 1.6, 0}});
  CHECK_FALSE(pose_at<double>(scenario.left_hand, 0));
  CHECK(scenario.gravity == Vec3<double>(0, -9.81, 0));
  CHECK(scenario.timing.rate == 90);
  CHECK(Ticks(scenario).count() == 0);
}

TEST_CASE("Every key reaches its field") {
  const Scenario s = sample(R"({
    "origin": {"position": [1, 2, 3], "orientation": [0, 2, 0, 0], "scale": 4}, "gravity": [0, -1, 0],
    "boxes": [{"center": [1, 0, 0], "half_extents": [2, 0, 1], "orientation": [0, 0, 1, 0], "velocity": [3, 0, 0],
               "spin": [0, 4, 0], "climbable": true}],
    "settings": {"sample.pace": 0.1, "sample.legs": 4.0, "sample.shod": false, "sample.gait": "march"},
    "left_hand": [[0, 1, 0, 0, 0, 0, 0, 1]], "right_hand": [[0, 2, 0, 0, 0, 0, 0, 1]],
    "actions": [[1, "recentre"], [1, "calibrate"]]})");
  CHECK(s.origin == Relocation<double>{Quat<double>(0, {0, 1, 0}), {1, 2, 3}, 4});
  CHECK(s.gravity.y == -1);
  const Box<double>& box = s.boxes.at(0);
  CHECK(std::tuple(box.center.x, box.half_extents.x, box.orientation.z, box.velocity.x, box.spin.y, box.climbable) ==
        std::tuple(1, 2, 1, 3, 4, true));
  const auto settings = settings_from<SampleSettings>(s.settings);
  CHECK(std::tuple(settings.pace, settings.legs, settings.shod, settings.gait) ==
        std::tuple(0.1F, 4, false, Gait::march));
  CHECK(pose_at<float>(s.left_hand, 0)->position.x == 1);
  CHECK(pose_at<float>(s.right_hand, 0)->position.x == 2);
  CHECK(std::pair(s.actions.at(0).value.verb, s.actions.at(1).value.verb) ==
        std::pair(Verb::recentre, Verb::calibrate));
}

TEST_CASE("Poses are interpolated the short way, and held beyond the ends") {
  const Scenario s = sample(R"({"head": [[1, 0, 1, 0, 0, 0, 0, 1], [3, 4, 1, 0, 0, -1, 0, -1]]})");
  CHECK(pose_at<double>(s.head, 0) == s.head[0].value);
  CHECK(pose_at<double>(s.head, 9) == s.head[1].value);
  const Pose<double> quarter_way{{1, 1, 0}, rotation_about(local_up<double>(), test::degrees<double>(22.5))};
  CHECK(apart(*pose_at<double>(s.head, 1.5), quarter_way) < test::rounding<double>);
}

TEST_CASE("Tracking is lost from a null key to the next key") {
  const Scenario s = sample(R"({"head": [[0, 1, 1, 0, 0, 0, 0, 1], [1, null], [2, 5, 1, 0, 0, 0, 0, 1], [3, null]]})");
  CHECK(pose_at<double>(s.head, 0.999) == s.head[0].value);
  CHECK_FALSE(pose_at<double>(s.head, 1));
  CHECK_FALSE(pose_at<double>(s.head, 1.999));
  CHECK(pose_at<double>(s.head, 2) == s.head[2].value);
  CHECK_FALSE(pose_at<double>(s.head, 9));
}

TEST_CASE("Sticks are zero before the first key and held until the next") {
  const Scenario s = sample(R"({"move": [[1, 0.5, 1], [2, 0, 0]], "turn": [[1, 1], [1, -1]]})");
  CHECK(held_at(s.move, 0.999) == Vec2<double>(0));
  CHECK(held_at(s.move, 1) == Vec2<double>(0.5, 1));
  CHECK(held_at(s.move, 1.999) == Vec2<double>(0.5, 1));
  CHECK(held_at(s.turn, 1) == -1);
}

TEST_CASE("An action on a boundary belongs to the tick that starts there") {
  const Scenario s = sample(R"({"duration": 1, "actions": [[0.7, "calibrate"]]})");
  const Ticks ticks(s);
  for (std::size_t k = 1; k <= ticks.count(); ++k) {
    CHECK(keys_between(s.actions, ticks.time(k - 1), ticks.time(k)).size() == (k == 64 ? 1 : 0));
  }
}

TEST_CASE("Every tick that starts before the duration runs") {
  CHECK(tick_count(R"({"duration": 1.1})") == 99);
  CHECK(tick_count(R"({"duration": 1.101})") == 100);
  CHECK(tick_count(R"({"rate": 10, "move": [[2, 0, 0]], "turn": [[3, 0]], "notes": [[9, "late"]]})") == 30);
  CHECK(tick_count(R"({"rate": "recorded", "head": [[0, null], [0.1, null], [5, null]]})") == 2);
  CHECK(tick_count(R"({"rate": "recorded", "duration": 0.1, "head": [[0, null], [0.1, null], [5, null]]})") == 1);
  CHECK(tick_count(R"({"rate": 100, "duration": 1e6})") == most_ticks);
}

TEST_CASE("A recording gives its head, rate and duration, and nothing else") {
  const Scenario s = with_head(sample(R"({"duration": 99, "rate": 30, "move": [[0, 0, 1]]})"),
                               sample(R"({"rate": "recorded", "head": [[2, null], [2.5, null]], "turn": [[0, 1]]})"));
  const Ticks ticks(s);
  CHECK(std::tuple(ticks.count(), ticks.time(0), ticks.time(1)) == std::tuple(1U, 2, 2.5));
  CHECK(std::pair(s.move.size(), s.turn.empty()) == std::pair(std::size_t{1}, true));
}

TEST_CASE("A file reads as people save it") {
  const Scenario s =
      sample("\xEF\xBB\xBF// Stairs\r\n{\"duration\": /* s */ 2,\r\n\"notes\": [[0, \"階段\"]]}\r\n// End");
  CHECK(s.timing.duration == 2);
  CHECK(s.notes.at(0).value == "階段");
}

TEST_CASE("Bad input is refused with the file, the key and what was expected") {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"", "expected JSON in UTF-8: parse error at line 1, column 1"},
      {"[]", "expected an object in { }, found a list of 0"},
      {"{} {}", "expected JSON"},
      {R"({"move": [[0, 0, 0], [1, NaN, 0]]})", "move[1][1]: expected JSON"},
      {R"({"duration": 1e999})", "duration: expected JSON in UTF-8: number overflow"},
      {R"({"rate": 30, "rate": 60})", "rate: expected each key once"},
      {R"({"head": )" + std::string(deepest_nesting, '['), "head: expected nesting at most 64 deep"},
      {R"({"duraton": 1})", R"(duraton: unknown key; the nearest is "duration"; expected one of duration, rate)"},
      {R"({"duration": "4"})", R"(duration: expected a number from 0 to 1000000000000 s, found "4")"},
      {R"({"duration": 1e9})", "duration: expected at most 100000000 ticks"},
      {R"({"rate": 0})", R"(rate: expected a number from 0.001 to 1000000 Hz, or "recorded", found 0)"},
      {R"({"rate": "recorded"})", "rate: expected a number, since"},
      {R"({"gravity": [0, 1]})", "gravity: expected [x, y, z], found a list of 2"},
      {R"({"origin": {"scale": 0}})", "origin.scale: expected a number from 0.001"},
      {R"({"origin": {"orientation": [0, 0, 0, 0]}})", "origin.orientation: expected a quaternion that is not zero"},
      {R"({"boxes": {}})", "boxes: expected a list in [ ], found an object"},
      {R"({"boxes": [{"centre": [0, 0, 0]}]})", R"(boxes[0].centre: unknown key; the nearest is "center")"},
      {R"({"boxes": [{}]})", R"(boxes[0]: expected the key "half_extents")"},
      {R"({"boxes": [{"half_extents": [1, -1, 1]}]})", "boxes[0].half_extents[1]: expected a number from 0 to"},
      {R"({"head": [[0, 1]]})", "head[0]: expected [t, x, y, z, qx, qy, qz, qw] or [t, null], found a list of 2"},
      {R"({"head": {"0": [0, null]}})", "head: expected a list in [ ], found an object"},
      {R"({"head": [[0, null], [1, null], [2, 0, 2e12, 0, 0, 0, 0, 1]]})", "head[2][2]: expected a number from"},
      {R"({"head": [[0, null]], "head": [[1, null]]})", "head: expected each key once"},
      {R"({"origin": {"head": [[0, null]]}})", "origin.head: unknown key"},
      {R"({"move": [0, 0, 1]})", "move[0]: expected [t, x, y], found 0"},
      {R"({"turn": [[2, 1], [1, 0]]})", "turn[1][0]: expected keys in time order, so a time of 2 or later, found 1"},
      {R"({"turn": [[-1, 1]]})", "turn[0][0]: expected a number from 0"},
      {R"({"actions": [[]]})", "actions[0]: expected [t, \"action\"]"},
      {R"({"actions": [[0, "grip"]]})", R"(actions[0]: expected [t, "grip", "left" or "right"], found a list of 2)"},
      {R"({"actions": [[0, "release", "both"]]})", "actions[0][2]: expected"},
      {R"({"props": [{"radius": 0}]})", "props[0].radius: expected"},
      {R"({"actions": [[0, "calibrate", "left"]]})", R"(actions[0]: expected [t, "calibrate"], found a list of 3)"},
      {R"({"notes": [[0, 1]]})", "notes[0][1]: expected text"},
      {R"({"settings": {"leg": 1}})", R"(settings.leg: unknown key; the nearest is "sample.legs")"},
      {R"({"settings": {"sample.pace": 6}})", "settings.sample.pace: expected a number from 0.1 to 5 m/s, found 6"},
      {R"({"settings": {"sample.legs": 2.5}})", "settings.sample.legs: expected a whole number"},
      {R"({"settings": {"sample.shod": 1}})", "settings.sample.shod: expected true or false"},
      {R"({"settings": {"sample.gait": "MARCH"}})",
       R"(settings.sample.gait: expected one of "stroll", "march", found "MARCH"; the nearest is "march")"},
  };
  for (const auto& bad : cases) {
    const std::string start = "in.json: " + bad.second;
    CHECK(refusal([&] { tick_count(bad.first); }).substr(0, start.size()) == start);
  }
}

TEST_CASE("Nesting of 64 is not refused for its depth") {
  const std::string inner = std::string(deepest_nesting - 1, '[') + std::string(deepest_nesting - 1, ']');
  CHECK(refusal([&] { sample(R"({"gravity": )" + inner + "}"); }).starts_with("in.json: gravity: expected [x, y, z]"));
}

TEST_CASE("A track's keys are read as they come, and not kept in the document") {
  std::stringbuf bytes(R"({"turn": [[0, 1], [2, 3]], "gravity": [0, 1, 0]})");
  std::vector<double> times;
  const std::array lists{Field::Member{"turn", [&](const Field& key) { times.push_back(key[0].number()); }}};
  CHECK(parse_document(bytes, "in.json", lists).dump() == R"({"gravity":[0,1,0],"turn":[]})");
  CHECK(times == std::vector<double>{0, 2});
}

TEST_CASE("A file of many pieces is read whole, with its progress") {
  constexpr int keys = 20'000;
  std::ofstream file("long.json");
  for (int key = 0; key < keys; ++key) {
    file << (key == 0 ? R"({"turn": [[)" : ", [") << key << ", 1]";
  }
  file << "]}" << std::flush;
  std::vector<double> shares;
  CHECK(load_scenario("long.json", {}, [&](double share) { shares.push_back(share); }).turn.size() == keys);
  CHECK(std::ranges::is_sorted(shares));
  CHECK((shares.at(0) < 0.5 && shares.back() == 1));
  std::filesystem::remove("long.json");
}

TEST_CASE("A file that is missing, a folder or too large is refused") {
  const auto load = [](const std::string& file) { return refusal([&] { (void)load_scenario(file); }); };
  CHECK(load("absent.json").starts_with("absent.json: expected a file that can be read"));
  CHECK(load(".").starts_with(".: expected a file that can be read"));
  std::ofstream("huge.json").close();
  std::filesystem::resize_file("huge.json", (most_megabytes << 20U) + 1);
  CHECK(load("huge.json") == "huge.json: expected a file of at most 512 MB");
  std::filesystem::remove("huge.json");
}

}  // namespace
}  // namespace footwork::replay
