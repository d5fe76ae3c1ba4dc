#include "replay/scenario/scenario.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <array>
#include <nlohmann/json.hpp>
#include <sstream>

#include "footwork/portal/gate.hpp"
#include "replay/scenario/document.hpp"
#include "replay/scenario/field.hpp"

namespace footwork::replay {
namespace {

// In the order of Verb.
constexpr std::array verb_names{"calibrate", "jump", "recentre", "grip", "release",
                                "teleport",  "drag", "start",    "stop"};
constexpr std::array side_names{"left", "right"};
constexpr std::array shape_names{"rectangle", "ellipse"};            // In the order of MouthShape.
constexpr std::array kind_names{"two_way", "one_way", "to_target"};  // In the order of PortalKind.
constexpr double smallest_scale = 1e-3;
constexpr double largest_scale = 1e3;

std::optional<Pose<double>> read_pose_key(const Field& key) {
  if (key.length() == 2 && key[1].is_null()) {
    return std::nullopt;
  }
  key.expect_length(8, "[t, x, y, z, qx, qy, qz, qw] or [t, null]");
  return Pose<double>{key.vector_at(1), key.rotation_at(4)};
}

Vec2<double> read_move_key(const Field& key) {
  key.expect_length(3, "[t, x, y]");
  return {key[1].number(), key[2].number()};
}

double read_turn_key(const Field& key) {
  key.expect_length(2, "[t, x]");
  return key[1].number();
}

Vec3<double> read_gravity_key(const Field& key) {
  key.expect_length(4, "[t, x, y, z]");
  return key.vector_at(1);
}

Action read_action_key(const Field& key) {
  if (key.length() < 2) {
    key.expected("[t, \"action\"]");
  }
  const auto verb = static_cast<Verb>(key[1].choice(verb_names));
  if (verb == Verb::start || verb == Verb::stop) {
    key.expect_length(3, fmt::format(R"([t, "{}", one of {}])", key[1].text(), fmt::join(button_names, ", ")));
    return {.verb = verb, .button = static_cast<Button>(key[2].choice(button_names))};
  }
  if (verb >= Verb::grip) {
    key.expect_length(3, fmt::format(R"([t, "{}", "left" or "right"])", key[1].text()));
    return {verb, key[2].choice(side_names)};
  }
  key.expect_length(2, fmt::format("[t, \"{}\"]", key[1].text()));
  return {verb};
}

std::string read_note_key(const Field& key) {
  key.expect_length(2, "[t, \"text\"]");
  return key[1].text();
}

/// Adds a key to `track`, and raises `latest` to its time.
/// `read_value` refuses a key of the wrong length.
template <class Value>
Field::Reader key_reader(Track<Value>& track, Value (*read_value)(const Field&), double& latest) {
  return [&track, read_value, &latest](const Field& key) {
    Value value = read_value(key);
    const double time = key[0].number(0, largest_number, "s");
    if (!track.empty() && time < track.back().time) {
      key[0].expected(fmt::format("keys in time order, so a time of {} or later", track.back().time));
    }
    track.push_back({time, std::move(value)});
    latest = greater(latest, time);
  };
}

std::optional<double> read_rate(const Field& rate) {
  if (rate.is_text("recorded")) {
    return std::nullopt;
  }
  return rate.number(slowest_rate, fastest_rate, "Hz, or \"recorded\"");
}

Relocation<double> read_placement(const Field& object) {
  Relocation<double> placement;
  object.members({
      {"position", [&](const Field& f) { placement.translation = f.vector(); }},
      {"orientation", [&](const Field& f) { placement.rotation = f.rotation(); }},
      {"scale", [&](const Field& f) { placement.scale = f.number(smallest_scale, largest_scale); }},
  });
  return placement;
}

Box<double> read_box(const Field& object) {
  Box<double> box;
  object.members({
      {"center", [&](const Field& f) { box.center = f.vector(); }},
      {.name = "half_extents", .read = [&](const Field& f) { box.half_extents = f.vector(0); }, .required = true},
      {"orientation", [&](const Field& f) { box.orientation = f.rotation(); }},
      {"velocity", [&](const Field& f) { box.velocity = f.vector(); }},
      {"spin", [&](const Field& f) { box.spin = f.vector(); }},
      {"climbable", [&](const Field& f) { box.climbable = f.toggle(); }},
  });
  return box;
}

Ball read_ball(const Field& object) {
  constexpr double smallest_radius = 1e-6;
  Ball ball;
  object.members({
      {"center", [&](const Field& f) { ball.center = f.vector(); }},
      {"radius", [&](const Field& f) { ball.radius = f.number(smallest_radius, largest_number, "m"); }},
  });
  return ball;
}

Mouth<double> read_mouth(const Field& object) {
  Mouth<double> mouth;
  object.members({
      {"position", [&](const Field& f) { mouth.pose.position = f.vector(); }},
      {"orientation", [&](const Field& f) { mouth.pose.orientation = f.rotation(); }},
      {"scale", [&](const Field& f) { mouth.scale = f.number(smallest_scale, largest_scale); }},
      {"velocity", [&](const Field& f) { mouth.velocity = f.vector(); }},
      {"spin", [&](const Field& f) { mouth.spin = f.vector(); }},
  });
  return mouth;
}

Vec2<double> read_half_size(const Field& size) {
  constexpr double smallest = 1e-3;
  constexpr double largest = 1e6;
  size.expect_length(2, "[half width, half height]");
  return {size[0].number(smallest, largest, "m"), size[1].number(smallest, largest, "m")};
}

std::vector<Portal<double>> read_portals(const Field& list) {
  if (list.length() > most_portals) {
    list.expected(fmt::format("at most {} portals", most_portals));
  }
  std::vector<Portal<double>> portals;
  list.each([&](const Field& object) {
    Portal<double>& portal = portals.emplace_back();
    object.members({
        {.name = "a", .read = [&](const Field& f) { portal.a = read_mouth(f); }, .required = true},
        {.name = "b", .read = [&](const Field& f) { portal.b = read_mouth(f); }, .required = true},
        {"half_size", [&](const Field& f) { portal.half_size = read_half_size(f); }},
        {"shape", [&](const Field& f) { portal.shape = static_cast<MouthShape>(f.choice(shape_names)); }},
        {"kind", [&](const Field& f) { portal.kind = static_cast<PortalKind>(f.choice(kind_names)); }},
    });
  });
  return portals;
}

double read_setting(const Field& field, const KnownSetting& known) {
  const Setting& setting = known.setting;
  if (known.kind == SettingKind::toggle) {
    return field.toggle() ? 1 : 0;
  }
  if (known.kind == SettingKind::choice) {
    return static_cast<double>(field.choice(setting.choices));
  }
  const double value = field.number(setting.low, setting.high, setting.unit);
  if (known.kind == SettingKind::whole && value != std::floor(value)) {
    field.expected("a whole number");
  }
  return value;
}

SettingValues read_settings(const Field& object, std::span<const KnownSetting> known) {
  SettingValues values;
  std::vector<Field::Member> members;
  for (const KnownSetting& one : known) {
    members.push_back({one.setting.name, [&](const Field& f) { values[one.setting.name] = read_setting(f, one); }});
  }
  object.members(members);
  return values;
}

/// Its keys are the terrain's settings, without their prefix.
TerrainSettings read_terrain(const Field& object) {
  const std::vector<KnownSetting> known = settings_of(TerrainSettings{});
  SettingValues values;
  std::vector<Field::Member> members;
  for (const KnownSetting& one : known) {
    const std::string_view name = one.setting.name;
    members.push_back({name.substr(name.find('.') + 1), [&](const Field& f) {
                         values[one.setting.name] = read_setting(f, one);
                         if (validate(settings_from<TerrainSettings>(values))) {
                           f.expected("an odd number");  // The one rule that is not a range.
                         }
                       }});
  }
  object.members(members);
  return settings_from<TerrainSettings>(values);
}

Scenario read_scenario(std::streambuf& bytes, const std::string& file, std::span<const KnownSetting> known) {
  Scenario s;
  std::optional<double> duration;
  double last_key = 0;
  double last_note = 0;  // A caption does not lengthen the run.
  const std::vector<Field::Member> tracks{
      {"head", key_reader(s.head, read_pose_key, last_key)},
      {"left_hand", key_reader(s.left_hand, read_pose_key, last_key)},
      {"right_hand", key_reader(s.right_hand, read_pose_key, last_key)},
      {"move", key_reader(s.move, read_move_key, last_key)},
      {"turn", key_reader(s.turn, read_turn_key, last_key)},
      {"gravity_changes", key_reader(s.gravity_changes, read_gravity_key, last_key)},
      {"actions", key_reader(s.actions, read_action_key, last_key)},
      {"notes", key_reader(s.notes, read_note_key, last_note)},
  };
  std::vector<Field::Member> members{
      {"duration", [&](const Field& f) { duration = f.number(0, largest_number, "s"); }},
      {"rate", [&](const Field& f) { s.timing.rate = read_rate(f); }},
      {"origin", [&](const Field& f) { s.origin = read_placement(f); }},
      {"preset", [&](const Field& f) { s.preset = static_cast<ComfortPreset>(f.choice(comfort_preset_names)); }},
      {"settings", [&](const Field& f) { s.settings = read_settings(f, known); }},
      {"gravity", [&](const Field& f) { s.gravity = f.vector(); }},
      {"boxes", [&](const Field& f) { f.each([&](const Field& box) { s.boxes.push_back(read_box(box)); }); }},
      {"props", [&](const Field& f) { f.each([&](const Field& ball) { s.props.push_back(read_ball(ball)); }); }},
      {"portals", [&](const Field& f) { s.portals = read_portals(f); }},
      {"terrain", [&](const Field& f) { s.terrain = read_terrain(f); }},
  };
  for (const Field::Member& track : tracks) {
    members.push_back({track.name, [&track](const Field& f) { f.each(track.read); }});
  }
  const nlohmann::json document = parse_document(bytes, file, tracks);
  Field(document, file).members(members);
  s.timing.file = file;
  s.timing.duration = duration.value_or(last_key);
  if (s.head.empty()) {
    s.head.push_back({0, Pose<double>{{0, 1.6, 0}}});
  }
  return s;
}

}  // namespace

Scenario parse_scenario(std::string_view text, const std::string& file, std::span<const KnownSetting> known) {
  std::stringbuf bytes{std::string(text)};
  return read_scenario(bytes, file, known);
}

Scenario load_scenario(const std::string& file, std::span<const KnownSetting> known, const Progress& progress) {
  InputFile bytes(file, progress);
  return read_scenario(bytes, file, known);
}

Scenario with_head(Scenario scenario, Scenario recording) {
  scenario.head = std::move(recording.head);
  scenario.timing = std::move(recording.timing);
  return scenario;
}

}  // namespace footwork::replay
