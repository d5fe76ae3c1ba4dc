// What the opaque C structs hold.
#pragma once

#include "heights.hpp"

namespace footwork::c {

using Real = fw_real;

struct Settings {
  RigSettings<Real> rig;
  GroundSupportSettings<Real> support;
  FocusSettings<Real> focus;
  PortalViewSettings<Real> portal;
  FollowCameraSettings<Real> camera;
  TerrainSettings terrain;

  static constexpr void describe(auto& self, auto&& visit) {
    for_each_setting(visit, self.rig, self.support, self.focus, self.portal, self.camera, self.terrain);
  }

  // The groups that a parameter can name.
  [[nodiscard]] const auto& player_settings() const { return rig.player; }
  [[nodiscard]] const auto& hand_settings() const { return rig.hands; }
  [[nodiscard]] const auto& body_settings() const { return rig.player.body; }
  [[nodiscard]] const auto& walk_settings() const { return rig.player.walk; }
  [[nodiscard]] const auto& turn_settings() const { return rig.player.turn; }
  [[nodiscard]] const auto& height_settings() const { return rig.player.height; }
  [[nodiscard]] const auto& upright_settings() const { return rig.player.upright; }
  [[nodiscard]] const auto& redirect_settings() const { return rig.player.redirect; }
  [[nodiscard]] const auto& flying_settings() const { return rig.player.flying; }
  [[nodiscard]] const auto& crouch_settings() const { return rig.player.crouch; }
  [[nodiscard]] const auto& swing_settings() const { return rig.player.arm_swing; }
  [[nodiscard]] const auto& in_place_settings() const { return rig.player.walk_in_place; }
  [[nodiscard]] const auto& fade_settings() const { return rig.player.fade; }
  [[nodiscard]] const auto& vignette_settings() const { return rig.player.vignette; }
  [[nodiscard]] const auto& meter_settings() const { return rig.player.meter; }
  [[nodiscard]] const auto& filter_settings() const { return rig.hands.filter; }
  [[nodiscard]] const auto& throw_settings() const { return rig.hands.throwing; }
  [[nodiscard]] const auto& drive_settings() const { return rig.hands.drive; }
  [[nodiscard]] const auto& support_settings() const { return support; }
  [[nodiscard]] const auto& focus_settings() const { return focus; }
  [[nodiscard]] const auto& portal_settings() const { return portal; }
  [[nodiscard]] const auto& camera_settings() const { return camera; }
};

struct Rig {
  RigState<Real> state;
  PlayerState<Real> previous;  ///< Before the last tick, for `view`.

  // The parts that a parameter can name.
  [[nodiscard]] auto& rig() { return state; }
  [[nodiscard]] auto& hands() { return state.hands; }
  [[nodiscard]] auto& player() { return state.player; }
  [[nodiscard]] const auto& player() const { return state.player; }
};

struct Terrain {
  TerrainSettings settings;
  Heights heights{settings};
  FloatingOrigin origin{block_size(settings)};
  std::optional<BlockWindow> window{};
};

}  // namespace footwork::c

#ifdef FW_JAVASCRIPT_HOST
// Only fw_settings_set changes a setting there, and it refuses a bad one, so no tick needs the code to find one.
#define FW_ALWAYS_VALID(Group)                                                                         \
  template <>                                                                                          \
  constexpr std::optional<footwork::SettingError> footwork::validate(const Group<fw_real>&) noexcept { \
    return {};                                                                                         \
  }
FW_ALWAYS_VALID(PlayerSettings)
FW_ALWAYS_VALID(HandSettings)
FW_ALWAYS_VALID(FocusSettings)
FW_ALWAYS_VALID(FollowCameraSettings)
FW_ALWAYS_VALID(PortalViewSettings)
#endif
