// A scene, and what a person does in it. docs/replay.md describes the file.
#pragma once

#include <string>
#include <string_view>

#include "footwork/collision/box.hpp"
#include "footwork/comfort/preset.hpp"
#include "footwork/portal/portal.hpp"
#include "footwork/terrain/settings.hpp"
#include "replay/scenario/input_file.hpp"
#include "replay/scenario/setting_values.hpp"
#include "replay/scenario/track.hpp"

namespace footwork::replay {

/// Ticks a second.
inline constexpr double slowest_rate = 1e-3;
inline constexpr double fastest_rate = 1e6;

enum class Verb : unsigned char { calibrate, jump, recentre, grip, release, teleport, drag, start, stop };

/// What `start` and `stop` act on.
enum class Button : unsigned char { sprint, crouch, glide, swing, fly, swim };
inline constexpr std::array button_names{"sprint", "crouch", "glide", "swing", "fly", "swim"};

struct Action {
  Verb verb = Verb::calibrate;
  std::size_t side = 0;  ///< Of the hand, for a verb that takes one: 0 is left and 1 is right.
  Button button = Button::sprint;
};

/// A prop as it starts.
struct Ball {
  Vec3<double> center{0};
  double radius = 0.05;
};

struct Timing {
  std::string file;                 ///< Where it was read, for messages.
  double duration = 0;              ///< Seconds.
  std::optional<double> rate = 90;  ///< Hz, or nothing for one tick from each head key to the next.
};

struct Scenario {
  Timing timing;
  Relocation<double> origin;  ///< From the room to the world, at the start.
  ComfortPreset preset = ComfortPreset::standard;
  SettingValues settings;  ///< They override the preset.
  Vec3<double> gravity{0, -9.81, 0};
  std::vector<Box<double>> boxes;  ///< At time 0.
  std::vector<Ball> props;
  std::vector<Portal<double>> portals;  ///< At time 0.
  std::optional<TerrainSettings> terrain;
  PoseTrack head;  ///< Never empty once read.
  PoseTrack left_hand;
  PoseTrack right_hand;
  Track<Vec2<double>> move;
  Track<double> turn;
  Track<Vec3<double>> gravity_changes;
  Track<Action> actions;
  Track<std::string> notes;
};

/// Throws an `InputError` that names `file`. The scenario may give only the settings in `known`.
[[nodiscard]] Scenario parse_scenario(std::string_view text, const std::string& file,
                                      std::span<const KnownSetting> known = {});

[[nodiscard]] Scenario load_scenario(const std::string& file, std::span<const KnownSetting> known = {},
                                     const Progress& progress = {});

/// `scenario` with the head, rate and duration of `recording`.
[[nodiscard]] Scenario with_head(Scenario scenario, Scenario recording);

}  // namespace footwork::replay
