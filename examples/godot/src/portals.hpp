// A portal from its nodes.
#pragma once

#include "footwork/portal/portal.hpp"
#include "transforms.hpp"

namespace footwork::addon {

/// `entry` is a FootworkPortal that has an exit.
[[nodiscard]] inline Portal<float> to_portal(const Variant& entry) {
  const Variant exit = entry["exit"_name];
  const auto mouth = [](const Variant& each) {
    const auto transform = each["global_transform"_name].as<Transform>();
    return Mouth<float>{to_pose(transform), scale_of(transform).y, each["velocity"_name].as<Vector3>(),
                        each["spin"_name].as<Vector3>()};
  };
  return {mouth(entry),
          mouth(exit),
          entry["size"_name].as<Vector2>() / 2.0F,
          entry["ellipse"_name] ? MouthShape::ellipse : MouthShape::rectangle,
          exit["exit"_name].object() == entry.object() ? PortalKind::two_way : PortalKind::one_way,
          entry["open"_name].as<bool>() && exit["open"_name].as<bool>()};
}

}  // namespace footwork::addon
