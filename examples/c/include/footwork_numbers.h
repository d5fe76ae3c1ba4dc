// The small pure functions that the formulas are written in: of numbers, vectors, rotations and poses.
#ifndef FOOTWORK_NUMBERS_H
#define FOOTWORK_NUMBERS_H

#include "footwork_base.h"

#ifdef __cplusplus
extern "C" {
#endif

// Numbers.

FW_API fw_status fw_lesser(fw_real a, fw_real b, fw_real* out);
FW_API fw_status fw_greater(fw_real a, fw_real b, fw_real* out);
FW_API fw_status fw_clamped(fw_real value, fw_real low, fw_real high, fw_real* out);
FW_API fw_status fw_ramp(fw_real value, fw_real low, fw_real high, fw_real* out);
FW_API fw_status fw_smooth_ramp(fw_real value, fw_real low, fw_real high, fw_real* out);
FW_API fw_status fw_is_finite(fw_real value, bool* out);
FW_API fw_status fw_is_finite_vec2(const fw_vec2* v, bool* out);                       // C++: is_finite
FW_API fw_status fw_is_finite_vec3(const fw_vec3* v, bool* out);                       // C++: is_finite
FW_API fw_status fw_is_finite_quat(const fw_quat* q, bool* out);                       // C++: is_finite
FW_API fw_status fw_is_finite_velocity(const fw_rigid_velocity* velocity, bool* out);  // C++: is_finite
/// Whether a setting with this range takes the value. The range is rounded to fw_real.
FW_API fw_status fw_in_range(fw_real value, double low, double high, bool* out);

// Vectors.

/// Stands for the value plus the remainder.
typedef struct fw_compensated_sum {
  fw_vec3 value;
  fw_vec3 remainder;
} fw_compensated_sum;

FW_API fw_status fw_add_compensated(const fw_compensated_sum* sum, const fw_vec3* step,
                                    fw_compensated_sum* out);  // C++: operator+
FW_API fw_status fw_local_right(fw_vec3* out);
FW_API fw_status fw_local_up(fw_vec3* out);
FW_API fw_status fw_local_forward(fw_vec3* out);
FW_API fw_status fw_length_squared(const fw_vec3* v, fw_real* out);
FW_API fw_status fw_flatten(const fw_vec3* v, const fw_vec3* up, fw_vec3* out);
FW_API fw_status fw_direction_or(const fw_vec3* v, const fw_vec3* fallback, fw_vec3* out);
FW_API fw_status fw_limit_length(const fw_vec3* v, fw_real limit, fw_vec3* out);
FW_API fw_status fw_perpendicular(const fw_vec3* v, fw_vec3* out);
FW_API fw_status fw_upward(const fw_vec3* v, fw_real* out);
FW_API fw_status fw_horizontal(const fw_vec3* v, fw_vec3* out);
FW_API fw_status fw_raised(const fw_vec3* v, fw_real height, fw_vec3* out);
FW_API fw_status fw_vertical(fw_real height, fw_vec3* out);
FW_API fw_status fw_right_of(const fw_vec3* facing, fw_vec3* out);

// Rotations and poses.

FW_API fw_status fw_no_rotation(fw_quat* out);
FW_API fw_status fw_vector_part(const fw_quat* q, fw_vec3* out);
FW_API fw_status fw_inverse_rotation(const fw_quat* q, fw_quat* out);
/// Writes where the rotation takes +X, +Y and +Z, times the scale.
FW_API fw_status fw_axes_of(const fw_quat* q, fw_real scale, fw_vec3* axes, uint32_t axes_count);
FW_API fw_status fw_blend_rotations(const fw_quat* from, const fw_quat* to, fw_real t, fw_quat* out);  // C++: blend
FW_API fw_status fw_map_point_by_pose(const fw_pose* pose, const fw_vec3* point, fw_vec3* out);        // C++: map_point
FW_API fw_status fw_unmap_point_by_pose(const fw_pose* pose, const fw_vec3* point, fw_vec3* out);  // C++: unmap_point
FW_API fw_status fw_compose_poses(const fw_pose* parent, const fw_pose* child, fw_pose* out);      // C++: operator*
FW_API fw_status fw_inverse_pose(const fw_pose* pose, fw_pose* out);                               // C++: inverse
FW_API fw_status fw_matrix_of_pose(const fw_pose* pose, fw_mat4* out);                             // C++: matrix_of
/// The pose with its orientation at unit length, unless it is not finite or has a quaternion of zero.
FW_API fw_status fw_usable_pose(const fw_pose* pose, bool* out_found, fw_pose* out);  // C++: usable
/// The same for a pose from a runtime, which must also be within 10 km.
FW_API fw_status fw_tracked(FW_OPTIONAL const fw_pose* pose, bool* out_found, fw_pose* out);

#ifdef __cplusplus
}
#endif

#endif
