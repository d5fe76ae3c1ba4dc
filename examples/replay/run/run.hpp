// Carries the player and their hands through a scenario.
#pragma once

#include <functional>

#include "replay/run/row.hpp"
#include "replay/scenario/scenario.hpp"

namespace footwork::replay {

/// Every setting that a scenario may give, with its default.
[[nodiscard]] std::vector<KnownSetting> known_settings();

/// Every setting of the library: those, the terrain's, and those of functions that `step` does not call.
[[nodiscard]] std::vector<KnownSetting> listed_settings();

/// Calls `report` with row 0 and then once for each tick. Throws `std::invalid_argument` before the first row if the
/// scenario cannot run.
template <std::floating_point T>
void run(const Scenario& scenario, std::string_view world_name, const std::function<void(const Row&)>& report);

}  // namespace footwork::replay
