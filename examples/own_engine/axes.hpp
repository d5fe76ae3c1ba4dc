// The engine's vectors and axes, to and from the library's.
#pragma once

#include <footwork/core/axes.hpp>
#include <footwork/core/engine_types.hpp>

#include "engine.hpp"

namespace game {

using namespace footwork;

// The engine's right, up and forward.
inline constexpr Convention axes = convention_of<Axis::x, Axis::z, Axis::y>();

inline Pose<float> from_engine(const engine::Transform& given) {
  return pose_from<float>(axes, given.position, given.rotation);
}

inline engine::Transform to_engine(const Pose<float>& pose) {
  return {point_to<engine::Vector>(axes, pose.position), rotation_to<engine::Rotation>(axes, pose.orientation)};
}

}  // namespace game
