// Pure functions of space and time: relocations, yaw, other engines' axes, smoothing. State starts zeroed.
#ifndef FOOTWORK_MATHS_H
#define FOOTWORK_MATHS_H

#include "footwork_base.h"

#ifdef __cplusplus
extern "C" {
#endif

// Space.

FW_API fw_status fw_map_point(const fw_relocation* by, const fw_vec3* point, fw_vec3* out);
FW_API fw_status fw_map_vector(const fw_relocation* by, const fw_vec3* vector, fw_vec3* out);
FW_API fw_status fw_unmap_point(const fw_relocation* by, const fw_vec3* point, fw_vec3* out);
FW_API fw_status fw_unmap_vector(const fw_relocation* by, const fw_vec3* vector, fw_vec3* out);
FW_API fw_status fw_unmap_direction(const fw_relocation* by, const fw_vec3* direction, fw_vec3* out);
FW_API fw_status fw_map_pose(const fw_relocation* by, const fw_pose* pose, fw_pose* out);  // C++: operator*
FW_API fw_status fw_compose(const fw_relocation* second, const fw_relocation* first,
                            fw_relocation* out);  // C++: operator*
FW_API fw_status fw_inverse(const fw_relocation* by, fw_relocation* out);
FW_API fw_status fw_relocation_between(const fw_pose* from, const fw_pose* to, fw_real scale, fw_relocation* out);
FW_API fw_status fw_relocation_taking(const fw_vec3* from, const fw_vec3* to, const fw_quat* rotation, fw_real scale,
                                      fw_relocation* out);
FW_API fw_status fw_usable_relocation(const fw_relocation* by, bool* out_found, fw_relocation* out);  // C++: usable
FW_API fw_status fw_matrix_of(const fw_relocation* by, fw_mat4* out);
FW_API fw_status fw_blend(const fw_pose* from, const fw_pose* to, fw_real t, fw_pose* out);
FW_API fw_status fw_rotation_from_vector(const fw_vec3* turn, fw_quat* out);
FW_API fw_status fw_rotation_vector(const fw_quat* rotation, fw_vec3* out);
FW_API fw_status fw_rotation_between(const fw_vec3* from, const fw_vec3* to, const fw_vec3* tie_axis, fw_quat* out);
FW_API fw_status fw_direction_yaw(const fw_vec3* direction, fw_real* out);
FW_API fw_status fw_yaw_direction(fw_real yaw, fw_vec3* out);
FW_API fw_status fw_yaw_rotation(fw_real yaw, fw_quat* out);
FW_API fw_status fw_head_yaw(const fw_quat* head, fw_real last_yaw, fw_real* out);
FW_API fw_status fw_hand_yaw(const fw_quat* aim, fw_real last_yaw, fw_real* out);
/// About the +Y of a frame.
FW_API fw_status fw_head_yaw_in(const fw_quat* head, const fw_quat* frame, fw_real last_yaw,
                                fw_real* out);  // C++: head_yaw
FW_API fw_status fw_hand_yaw_in(const fw_quat* aim, const fw_quat* frame, fw_real last_yaw,
                                fw_real* out);  // C++: hand_yaw
FW_API fw_status fw_head_facing(const fw_quat* head, const fw_vec3* last_facing, fw_vec3* out);
FW_API fw_status fw_facing_rotation(const fw_vec3* facing, fw_quat* out);
FW_API fw_status fw_map_direction(const fw_relocation* by, const fw_vec3* direction, fw_vec3* out);
FW_API fw_status fw_relocation_of(const fw_mat4* matrix, bool* out_found, fw_relocation* out);
FW_API fw_status fw_rotation_about(const fw_vec3* axis, fw_real angle, fw_quat* out);
FW_API fw_status fw_twist_angle(const fw_quat* rotation, fw_real* out);
FW_API fw_status fw_wrap_angle(fw_real angle, fw_real* out);

// Other engines' axes and units: "to" is from the library's to theirs, and "from" is back.

/// 1 for a right-handed engine, -1 for a left-handed one.
FW_API fw_status fw_handedness(fw_engine engine, int32_t* out);
FW_API fw_status fw_point_to(fw_engine engine, const fw_vec3* point, fw_vec3* out);
FW_API fw_status fw_point_from(fw_engine engine, const fw_vec3* point, fw_vec3* out);
FW_API fw_status fw_direction_to(fw_engine engine, const fw_vec3* direction, fw_vec3* out);
FW_API fw_status fw_direction_from(fw_engine engine, const fw_vec3* direction, fw_vec3* out);
FW_API fw_status fw_angular_velocity_to(fw_engine engine, const fw_vec3* angular_velocity, fw_vec3* out);
FW_API fw_status fw_angular_velocity_from(fw_engine engine, const fw_vec3* angular_velocity, fw_vec3* out);
FW_API fw_status fw_rotation_to(fw_engine engine, const fw_quat* rotation, fw_quat* out);
FW_API fw_status fw_rotation_from(fw_engine engine, const fw_quat* rotation, fw_quat* out);
FW_API fw_status fw_pose_to(fw_engine engine, const fw_pose* pose, fw_pose* out);
FW_API fw_status fw_pose_from(fw_engine engine, const fw_pose* pose, fw_pose* out);
FW_API fw_status fw_relocation_to(fw_engine engine, const fw_relocation* relocation, fw_relocation* out);
FW_API fw_status fw_relocation_from(fw_engine engine, const fw_relocation* relocation, fw_relocation* out);
FW_API fw_status fw_matrix_to(fw_engine engine, const fw_mat4* matrix, fw_mat4* out);
FW_API fw_status fw_matrix_from(fw_engine engine, const fw_mat4* matrix, fw_mat4* out);
FW_API fw_status fw_stick_from(fw_engine engine, const fw_vec2* stick, fw_vec2* out);
/// Reorders a triangle list in place, in either direction, so that the same sides are front faces.
FW_API fw_status fw_convert_winding(fw_engine engine, uint32_t* indices, uint32_t indices_count);

// Time.

typedef struct fw_glide {
  fw_vec3 velocity;
  fw_vec3 displacement;
} fw_glide;

typedef struct fw_spring {
  fw_real offset;
  fw_real velocity;
} fw_spring;

typedef struct fw_vector_spring {
  fw_vec3 offset;
  fw_vec3 velocity;
} fw_vector_spring;

typedef struct fw_pid_gains {
  fw_real proportional;
  fw_real integral;
  fw_real derivative;
  fw_real integral_limit;
} fw_pid_gains;

typedef struct fw_pid {
  fw_real integral;
  fw_real last_error;
  bool started;
} fw_pid;

typedef struct fw_pid_step {
  fw_pid state;
  fw_real output;
  bool ignored;
} fw_pid_step;

/// Recent poses of one tracked thing.
typedef struct fw_pose_window {
  uint64_t tag;
  fw_real opaque[132];
} fw_pose_window;

FW_API fw_status fw_usable_step(fw_real dt, fw_real* out);
FW_API fw_status fw_approach(fw_real value, fw_real target, fw_real response, fw_real dt, fw_real* out);
FW_API fw_status fw_share_closed(fw_real response, fw_real dt, fw_real* out);
FW_API fw_status fw_arrive(fw_real value, fw_real target, fw_real overreach, fw_real response, fw_real dt,
                           fw_real* out);
FW_API fw_status fw_glide_toward(const fw_vec3* velocity, const fw_vec3* target, fw_real response, fw_real dt,
                                 fw_glide* out);  // C++: glide
FW_API fw_status fw_glide_turning(const fw_vec3* velocity, const fw_vec3* target, const fw_vec3* up, fw_real turn_rate,
                                  fw_real response, fw_real dt, fw_glide* out);
FW_API fw_status fw_settle(const fw_spring* spring, fw_real target_shift, fw_real frequency, fw_real dt,
                           fw_spring* out);
FW_API fw_status fw_step_pid(const fw_pid* pid, fw_real error, const fw_pid_gains* gains, fw_real dt, fw_pid_step* out);
FW_API fw_status fw_step_pid_with_rate(const fw_pid* pid, fw_real error, fw_real error_rate, const fw_pid_gains* gains,
                                       fw_real dt, fw_pid_step* out);  // C++: step_pid
FW_API fw_status fw_velocity_between(const fw_pose* from, const fw_pose* to, fw_real dt, fw_rigid_velocity* out);
FW_API fw_status fw_at_arm(const fw_rigid_velocity* velocity, const fw_vec3* arm, fw_rigid_velocity* out);
FW_API fw_status fw_rebase_velocity(const fw_rigid_velocity* velocity, const fw_relocation* by,
                                    fw_rigid_velocity* out);  // C++: rebase
FW_API fw_status fw_pose_window_init(fw_pose_window* out);
/// The pose is null while tracking is lost. The window is so many seconds long.
FW_API fw_status fw_record_pose(fw_pose_window* window, FW_OPTIONAL const fw_pose* pose, fw_real seconds, fw_real dt);
FW_API fw_status fw_window_velocity(const fw_pose_window* window, fw_real seconds,
                                    fw_rigid_velocity* out);                         // C++: velocity_of
FW_API fw_status fw_rebase_window(fw_pose_window* window, const fw_relocation* by);  // C++: rebase

#ifdef __cplusplus
}
#endif

#endif
