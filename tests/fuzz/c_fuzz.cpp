// Every function of the C interface, in any order and with any arguments.
#include <cmath>
#include <string_view>

#include "c_calls.hpp"

namespace footwork::test {
namespace {

// An engine whose answers are whatever the fuzzer says.

template <class Answer>
std::uint32_t answer(void* context, Answer* out) {
  Session& session = *static_cast<Session*>(context);
  const bool found = session.dice.chance(0.5);
  if (found) {
    session.fill(*out);
  }
  return found ? 1 : 0;
}

void use_callbacks(fw_world& world, Session& session) {
  world.context = &session;
  world.sweep = world.raycast = [](void* context, const fw_query*, fw_hit* out) { return answer(context, out); };
  world.surface = [](void* context, const fw_surface_id*, fw_surface* out) { return answer(context, out); };
  world.contacts = [](void* context, const fw_query*, fw_contact* out, std::uint32_t room) {
    std::uint32_t count = 0;
    while (count < room && answer(context, out + count) != 0) {
      ++count;
    }
    return count == room ? 2 * room + 1 : count;
  };
}

void start(Session& session) {
  auto& settings = session.the<fw_settings>();
  auto& terrain = session.the<fw_terrain>();
  auto& world = session.the<fw_world>();
  fw_settings_init(FW_COMFORT_PRESET_STANDARD, &settings);
  require(fw_settings_set(&settings, "terrain.samples", 5) + fw_settings_set(&settings, "terrain.octaves", 2) == 0,
          "the terrain is small");
  fw_rig_init(nullptr, &session.the<fw_rig>());
  fw_pose_window_init(&session.the<fw_pose_window>());
  fw_terrain_init(&settings, &terrain);
  session.props.resize(2);
  session.portals.resize(session.dice.below(3));
  for (fw_portal& portal : session.portals) {
    session.fill(portal);
  }
  world.portals = session.portals.data();
  world.portals_count = static_cast<std::uint32_t>(session.portals.size());
  // A wild query of the terrain is bounded, but at a million cells: too slow to fuzz.
  world.terrain = session.wildness == 0 && session.dice.chance(0.2) ? &terrain : nullptr;
  if (session.dice.chance(0.3)) {
    use_callbacks(world, session);
    return;
  }
  session.boxes.resize(1 + session.dice.below(4));
  for (fw_box& box : session.boxes) {
    session.fill(box);
  }
  session.nodes.resize(2 * session.boxes.size() - 1);
  world.boxes = session.boxes.data();
  world.boxes_count = static_cast<std::uint32_t>(session.boxes.size());
  world.nodes = session.nodes.data();
  world.nodes_count = static_cast<std::uint32_t>(session.nodes.size());
  fw_index_boxes(world.boxes, world.boxes_count, session.nodes.data(), world.nodes_count);
}

bool view_is_finite(const fw_rig& rig) {
  fw_player_view view{};
  const fw_relocation& origin = view.origin;
  return fw_rig_view(&rig, 1, nullptr, &view) == FW_STATUS_OK &&
         std::isfinite(origin.translation.x + origin.translation.y + origin.translation.z + origin.rotation.w +
                       origin.scale + view.fade + view.vignette);
}

const Function& any_function(Dice& dice) {
  // Ticks are what build up state, so they come far more often.
  static const Function& step = *std::ranges::find(functions, std::string_view("fw_rig_step"), &Function::name);
  return dice.chance(0.2) ? step : functions[dice.below(std::size(functions))];
}

}  // namespace
}  // namespace footwork::test

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace footwork::test;
  FuzzedDice dice(data, size);
  Session session{dice, std::array{0.0, 0.01, 0.1, 0.5}[dice.below(4)]};
  start(session);
  std::vector<fw_block_slot> slots(dice.chance(0.5) ? 128 : dice.below(9));
  std::vector<float> heights(slots.size() * 49);
  fw_terrain_attach(&session.the<fw_terrain>(), slots.data(), static_cast<std::uint32_t>(slots.size()), heights.data(),
                    static_cast<std::uint32_t>(heights.size()));
  while (dice.has_more()) {
    const Function& function = any_function(dice);
    Call call(session);
    const fw_status status = function.call(call);
    const auto judge = [&](bool holds, const char* law) { require(holds, (function.name + std::string(law)).c_str()); };
    judge(status >= FW_STATUS_OK && status <= FW_STATUS_WRONG_VERSION, " returns a status");
    judge(status == FW_STATUS_OK || *fw_last_error() != 0, " names the cause of a failure");
    judge(status == FW_STATUS_OK || call.changed_nothing(), " changes nothing when it fails");
    judge(view_is_finite(session.the<fw_rig>()), " leaves the rig finite");
  }
  return 0;
}
