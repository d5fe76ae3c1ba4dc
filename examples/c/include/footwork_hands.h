// Pure functions for hands and what they hold. State starts zeroed.
#ifndef FOOTWORK_HANDS_H
#define FOOTWORK_HANDS_H

#include "footwork_rig.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct fw_pose_filter {
  fw_pose pose;
  fw_pose raw;
  fw_rigid_velocity velocity;
  bool started;
} fw_pose_filter;

typedef struct fw_driven_body {
  fw_pose pose;
  fw_rigid_velocity velocity;
  fw_real mass;
  fw_real inertia;
} fw_driven_body;

typedef struct fw_drive_goal {
  fw_pose before;
  fw_pose now;
  fw_vec3 holder_velocity;
  fw_vec3 holder_velocity_before;
  fw_real scale;
} fw_drive_goal;

typedef struct fw_core {
  fw_vec3 point;     ///< On the axis of a part.
  fw_real distance;  ///< To that part's surface. Negative inside it.
} fw_core;

typedef struct fw_swept {
  fw_pose pose;
  bool blocked;
} fw_swept;

/// Zero it and set no rotation as its swing when the second hand takes hold.
typedef struct fw_two_hand_aim {
  fw_quat swing;
  fw_vec3 axis;
  fw_vec3 other;
} fw_two_hand_aim;

FW_API fw_status fw_aim_with_both(const fw_two_hand_aim* aim, const fw_pose* leading, const fw_vec3* other_hand,
                                  fw_two_hand_aim* out);
FW_API fw_status fw_hand_on(const fw_pose* thing, const fw_pose* grip, fw_real scale, fw_pose* out);
FW_API fw_status fw_hindered_throw(const fw_rigid_velocity* thrown, const fw_rigid_velocity* actual,
                                   fw_rigid_velocity* out);
FW_API fw_status fw_grip_on(const fw_pose* thing, const fw_pose* hand, fw_real scale, fw_pose* out);
FW_API fw_status fw_grip_target(const fw_pose* grip, const fw_pose* hand, fw_real scale, fw_pose* out);
FW_API fw_status fw_ease_grip(const fw_pose* grip, const fw_pose* goal, fw_real response, fw_real dt, fw_pose* out);
FW_API fw_status fw_filter_pose(const fw_pose_filter* filter, const fw_pose* given, const fw_settings* filter_settings,
                                fw_real dt, fw_pose_filter* out);
FW_API fw_status fw_throw_velocity(const fw_rigid_velocity* hand, const fw_vec3* arm, const fw_relocation* origin,
                                   const fw_vec3* holder_velocity, const fw_settings* throw_settings,
                                   fw_rigid_velocity* out);
FW_API fw_status fw_drive_held(const fw_driven_body* body, const fw_drive_goal* goal, const fw_settings* drive_settings,
                               fw_real dt, fw_rigid_velocity* out);
/// The pivot to hold an object by. The parts and the hand's point are in the object's own space.
FW_API fw_status fw_nearest_core(const fw_capsule* parts, uint32_t parts_count, const fw_vec3* point, fw_core* out);
/// Takes an object as near to a pose as the world lets it go. It takes no notice of portals.
FW_API fw_status fw_sweep_held(const fw_world* world, const fw_capsule* parts, uint32_t parts_count,
                               const fw_vec3* pivot, fw_real scale, const fw_pose* from, const fw_pose* to,
                               fw_swept* out);
FW_API fw_status fw_rebase_pose_filter(const fw_pose_filter* filter, const fw_relocation* by,
                                       fw_pose_filter* out);  // C++: rebase
/// The motion, at the leading hand, of what two hands aim.
FW_API fw_status fw_velocity_of_both(const fw_rigid_velocity* leading, const fw_vec3* other_velocity,
                                     const fw_vec3* between, fw_rigid_velocity* out);
FW_API fw_status fw_placement(const fw_pose* pose, fw_real scale, fw_relocation* out);

#ifdef __cplusplus
}
#endif

#endif
