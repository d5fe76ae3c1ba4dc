// A run as an SVG picture: the paths from above, and height, fade and vignette over time.
#pragma once

#include "footwork/collision/box.hpp"
#include "footwork/portal/portal_list.hpp"
#include "footwork/terrain/settings.hpp"
#include "replay/output/digest.hpp"
#include "replay/output/svg.hpp"

namespace footwork::replay {

/// `digest` holds a row or more. The boxes and the portals are drawn where they start.
[[nodiscard]] std::string picture_of(const Digest& digest, std::span<const Box<double>> boxes,
                                     Portals<double> portals = {}, const std::optional<TerrainSettings>& terrain = {});

/// The picture's panels. Each marks `moments` with their numbers.
[[nodiscard]] std::string plan_panel(const svg::Frame& frame, const Digest& digest, std::span<const Moment> moments,
                                     std::span<const Box<double>> boxes, Portals<double> portals,
                                     const std::optional<TerrainSettings>& terrain);
/// The ground in bands of height, over `size` pixels. Their top left is at `corner`, as x and z.
[[nodiscard]] std::string terrain_bands(const TerrainSettings& terrain, svg::Point corner, svg::Point size,
                                        double pixels_per_metre);
[[nodiscard]] std::string time_panels(const svg::Frame& heights, const svg::Frame& shades, const Digest& digest,
                                      std::span<const Moment> moments);

}  // namespace footwork::replay
