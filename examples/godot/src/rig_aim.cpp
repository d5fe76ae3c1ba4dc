#include "calls.hpp"
#include "footwork/rig/teleport.hpp"
#include "rig.hpp"

namespace footwork::addon {
namespace {

/// The keys are those of `FootworkTeleportAnchor.describe_all`.
std::vector<TeleportAnchor<float>> to_anchors(const Array& given) {
  std::vector<TeleportAnchor<float>> anchors;
  for (int i = 0; i < given.size(); ++i) {
    const Variant each = given[i];
    anchors.push_back({to_pose(each["spot"_name].as<Transform>()), each["radius"_name].as<float>(),
                       each["sets_facing"_name].as<bool>()});
  }
  return anchors;
}

/// Null for the endless ground.
Object node_of(SurfaceId surface) {
  if (part_of(surface) != WorldPart::first) {
    return object_from(nullptr);
  }
  const Rid body{id_in_part(surface).collider};
  return object_with_id(calls().body_get_object_instance_id(singleton("PhysicsServer3D"_name).object(), body));
}

}  // namespace

Dictionary aim_hand(Rig& rig, std::size_t side, Vector2 stick, const Array& anchors, const Variant& rule) {
  const PlayerInput<float>& input = rig.input.player;
  const GroundWorld ground{rig.land()};
  std::array<ArcPoint<float>, most_arc_points> points;
  rig.physics.refresh(rig.body, rig.ground_body);
  const std::vector<TeleportAnchor<float>> pulls = to_anchors(anchors);
  const auto allows = [&rule](Vector3 feet, Vector3 normal, SurfaceId ground_id) {
    return !rule || rule.call("call"_name, feet, normal, node_of(ground_id));
  };
  const TeleportAim<float> found =
      aim_teleport(rig.state, rig.bodies.props,
                   TeleportRequest<float>{side == left_side ? input.left_hand : input.right_hand, stick, input.gravity,
                                          pulls, filter_by<float>(Purpose::aim, allows)},
                   rig.settings, Level(rig.physics, ground), points, rig.portals);
  rig.aimed = found.target;
  std::vector<Vector3> line;
  for (std::size_t i = 1; i < found.points; ++i) {
    if (!points[i].after_portal) {
      line.insert(line.end(), {points[i - 1].position, points[i].position});
    }
  }
  return dictionary({{"refusal", refusal_names[static_cast<std::size_t>(found.refusal)]},
                     {"line", std::span<const Vector3>(line)},
                     {"spot", found.target ? Variant(to_transform(found.target->spot)) : Variant()}});
}

}  // namespace footwork::addon
