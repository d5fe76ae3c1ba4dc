// The methods that every tick calls. Bound once, each costs a fraction of a call by name.
#pragma once

#include "method.hpp"

namespace footwork::addon {

/// The numbers are the signatures' hashes, from `godot --dump-extension-api`. Later versions keep them working.
struct Calls {
  Method<Rid(Rid)> body_get_space{"PhysicsServer3D", "body_get_space", 3814569979};
  Method<void*(Rid)> space_get_direct_state{"PhysicsServer3D", "space_get_direct_state", 2048616813};
  Method<std::int64_t(Rid)> body_get_collision_mask{"PhysicsServer3D", "body_get_collision_mask", 2198884583};
  Method<int(Rid)> body_get_mode{"PhysicsServer3D", "body_get_mode", 2488819728};
  Method<Rid(Rid, int)> body_get_shape{"PhysicsServer3D", "body_get_shape", 1066463050};
  Method<Transform(Rid, int)> body_get_shape_transform{"PhysicsServer3D", "body_get_shape_transform", 1050775521};
  Method<Variant(Rid, int)> body_get_state{"PhysicsServer3D", "body_get_state", 1850449534};
  Method<void*(Rid)> body_get_direct_state{"PhysicsServer3D", "body_get_direct_state", 3029727957};
  Method<std::uint64_t(Rid)> body_get_object_instance_id{"PhysicsServer3D", "body_get_object_instance_id", 2198884583};
  Method<int(Rid)> shape_get_type{"PhysicsServer3D", "shape_get_type", 3418923367};
  Method<Variant(Rid)> shape_get_data{"PhysicsServer3D", "shape_get_data", 4171304767};
  Method<Vector3(Vector3)> get_velocity_at_local_position{"PhysicsDirectBodyState3D", "get_velocity_at_local_position",
                                                          192990374};
  Method<Transform()> get_body_transform{"PhysicsDirectBodyState3D", "get_transform", 3229777777};
  Method<Vector3()> get_linear_velocity{"PhysicsDirectBodyState3D", "get_linear_velocity", 3360562783};
  Method<Vector3()> get_angular_velocity{"PhysicsDirectBodyState3D", "get_angular_velocity", 3360562783};
  Method<Vector3()> get_inverse_inertia{"PhysicsDirectBodyState3D", "get_inverse_inertia", 3360562783};
  Method<Vector3()> get_center_of_mass_local{"PhysicsDirectBodyState3D", "get_center_of_mass_local", 3360562783};
  Method<float()> get_inverse_mass{"PhysicsDirectBodyState3D", "get_inverse_mass", 1740695150};
  Method<void(std::int64_t)> set_collision_mask{"PhysicsShapeQueryParameters3D", "set_collision_mask", 1286410249};
  Method<void(Transform)> set_transform{"PhysicsShapeQueryParameters3D", "set_transform", 2952846383};
  Method<Transform()> get_reference_frame{"XRServer", "get_reference_frame", 3229777777};
  Method<bool()> get_has_tracking_data{"XRPose", "get_has_tracking_data", 36873697};
  Method<int()> get_tracking_confidence{"XRPose", "get_tracking_confidence", 2064923680};
  Method<Transform()> get_transform{"XRPose", "get_transform", 3229777777};
  Method<Vector3()> get_pose_velocity{"XRPose", "get_linear_velocity", 3360562783};
  Method<Vector3()> get_pose_spin{"XRPose", "get_angular_velocity", 3360562783};
};

[[nodiscard]] inline const Calls& calls() {
  static const Calls bound;
  return bound;
}

}  // namespace footwork::addon
