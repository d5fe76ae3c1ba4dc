// The names of the three starting points for a comfort menu. player/presets.hpp has their settings.
#pragma once

#include <array>

namespace footwork {

/// The choices of a comfort menu, from the least virtual motion to the most. See `preset_settings`.
enum class ComfortPreset : unsigned char { gentle, standard, intense };
/// For menus and files, in the order of the values.
inline constexpr std::array comfort_preset_names{"gentle", "standard", "intense"};

}  // namespace footwork
