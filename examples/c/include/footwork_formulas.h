// The pure functions, for a game that keeps its engine's own character controller. State starts zeroed.
#ifndef FOOTWORK_FORMULAS_H
#define FOOTWORK_FORMULAS_H

#include "footwork_maths.h"
#include "footwork_rig.h"

#ifdef __cplusplus
extern "C" {
#endif

// The room.

typedef struct fw_origin {
  fw_relocation room_to_world;
  fw_vec3 remainder;
} fw_origin;

typedef struct fw_calibrated {
  fw_real lift;
  fw_calibration outcome;
} fw_calibrated;

typedef uint8_t fw_boundary_fault;
enum {
  FW_BOUNDARY_FAULT_NONE,
  FW_BOUNDARY_FAULT_TOO_FEW_POINTS,
  FW_BOUNDARY_FAULT_NOT_FINITE,
  FW_BOUNDARY_FAULT_NO_AREA
};

typedef struct fw_play_area {
  fw_vec3 centre;
  fw_real area;
  bool clockwise;
  fw_boundary_fault fault;
} fw_play_area;

typedef struct fw_boundary_distance {
  fw_real distance;  ///< Positive inside.
  fw_vec3 nearest;
  fw_vec3 inward;
  fw_boundary_fault fault;
} fw_boundary_distance;

FW_API fw_status fw_shifted(const fw_origin* origin, const fw_vec3* displacement, fw_origin* out);
FW_API fw_status fw_up_of(const fw_origin* origin, fw_vec3* out);
FW_API fw_status fw_rebase_origin(const fw_origin* origin, const fw_relocation* by, fw_origin* out);  // C++: rebase
FW_API fw_status fw_turned_about(const fw_origin* origin, const fw_vec3* pivot, const fw_quat* rotation, fw_real scale,
                                 fw_origin* out);
FW_API fw_status fw_follow_motion(const fw_vec3* feet, const fw_vec3* head, const fw_vec3* up, fw_vec3* out);
FW_API fw_status fw_origin_in_body(const fw_origin* origin, const fw_pose* body, fw_relocation* out);
FW_API fw_status fw_room_in_body(const fw_relocation* room_to_world, const fw_pose* body,
                                 fw_relocation* out);  // C++: origin_in_body
FW_API fw_status fw_room_change(const fw_pose* new_room_in_old, fw_pose* out);
/// For a runtime that gives no pose of the new room.
FW_API fw_status fw_room_change_by_head(const fw_vec3* old_head, fw_real old_yaw, const fw_vec3* new_head,
                                        fw_real new_yaw, fw_pose* out);  // C++: room_change
FW_API fw_status fw_recentred(const fw_origin* origin, const fw_pose* change, fw_origin* out);
FW_API fw_status fw_calibrate(fw_real lift, FW_OPTIONAL const fw_pose* head, const fw_settings* height_settings,
                              fw_calibrated* out);
FW_API fw_status fw_play_area_of(const fw_vec3* boundary, uint32_t boundary_count,
                                 fw_play_area* out);  // C++: play_area
FW_API fw_status fw_distance_to_boundary(const fw_vec3* boundary, uint32_t boundary_count, const fw_vec3* point,
                                         fw_boundary_distance* out);  // C++: boundary_distance

// Moving.

/// Allows the motions whose part along the normal is at least the push.
typedef struct fw_plane {
  fw_vec3 normal;
  fw_real push;
} fw_plane;

typedef uint8_t fw_steering;
enum { FW_STEERING_HEAD, FW_STEERING_LEFT_HAND, FW_STEERING_RIGHT_HAND };

typedef struct fw_turn_state {
  fw_real held;
  fw_real accumulated;
  int32_t side;
} fw_turn_state;

typedef struct fw_turn {
  fw_real snap;
  fw_real rate;
} fw_turn;

typedef struct fw_floor_ray {
  fw_real distance;
  fw_vec3 normal;
  fw_vec3 velocity;
} fw_floor_ray;

typedef struct fw_ground_support_input {
  bool has_floor;
  fw_floor_ray floor;
  fw_vec3 velocity;
  fw_vec3 gravity;
  fw_vec3 up;
} fw_ground_support_input;

typedef struct fw_ground_support {
  fw_pid pid;
  fw_real lead;
  fw_real long_tick;
} fw_ground_support;

typedef uint8_t fw_support_status;
enum {
  FW_SUPPORT_STATUS_HELD,
  FW_SUPPORT_STATUS_NO_FLOOR,
  FW_SUPPORT_STATUS_TOO_STEEP,
  FW_SUPPORT_STATUS_AIRBORNE,
  FW_SUPPORT_STATUS_PAUSED,
  FW_SUPPORT_STATUS_BAD_INPUT
};

typedef struct fw_ground_support_step {
  fw_ground_support state;
  fw_vec3 velocity_change;
  fw_support_status status;
} fw_ground_support_step;

typedef struct fw_redirection {
  fw_vec3 shift;
  fw_real turn;
} fw_redirection;

FW_API fw_status fw_shape_stick(const fw_vec2* stick, fw_real dead_zone, fw_vec2* out);
FW_API fw_status fw_shape_axis(fw_real axis, fw_real dead_zone, fw_real* out);
FW_API fw_status fw_steering_hand(fw_steering steering, FW_OPTIONAL const fw_pose* left_hand,
                                  FW_OPTIONAL const fw_pose* right_hand, bool* out_found, fw_pose* out);
FW_API fw_status fw_steering_direction(fw_steering steering, const fw_vec3* facing,
                                       FW_OPTIONAL const fw_pose* left_hand, FW_OPTIONAL const fw_pose* right_hand,
                                       fw_vec3* out);
FW_API fw_status fw_walk_velocity(const fw_vec2* shaped, const fw_vec3* ahead, const fw_settings* walk_settings,
                                  fw_vec3* out);
FW_API fw_status fw_step_turn(fw_turn_state* state, fw_real stick, const fw_settings* turn_settings, fw_real dt,
                              fw_turn* out);  // C++: turn
FW_API fw_status fw_turn_rate(fw_real stick, const fw_settings* turn_settings, fw_real* out);
FW_API fw_status fw_flick_turn(fw_turn_state* state, fw_real stick, const fw_settings* turn_settings, fw_real* out);
FW_API fw_status fw_snap_turn(fw_turn_state* state, fw_real stick, const fw_settings* turn_settings, fw_real dt,
                              fw_real* out);
FW_API fw_status fw_accumulate_turn(fw_turn_state* state, fw_real stick, const fw_settings* turn_settings, fw_real dt,
                                    fw_real* out);
FW_API fw_status fw_jump_speed(fw_real height, fw_real gravity, fw_real* out);
FW_API fw_status fw_fall(const fw_vec3* velocity, const fw_vec3* gravity, fw_real terminal_speed, fw_real dt,
                         fw_glide* out);
FW_API fw_status fw_slide(const fw_vec3* wanted, const fw_plane* planes, uint32_t planes_count, bool* out_found,
                          fw_vec3* out);
FW_API fw_status fw_step_ground_support(const fw_ground_support* support, const fw_ground_support_input* input,
                                        const fw_settings* support_settings, fw_real dt, fw_ground_support_step* out);
FW_API fw_status fw_rebase_ground_support(const fw_ground_support* support, const fw_relocation* by,
                                          fw_ground_support* out);  // C++: rebase
FW_API fw_status fw_flying_velocity(const fw_vec2* stick, const fw_vec3* pointing, const fw_vec3* ahead, fw_real speed,
                                    fw_vec3* out);
FW_API fw_status fw_upright_turn(const fw_vec3* up, const fw_vec3* forward, const fw_vec3* gravity,
                                 const fw_settings* upright_settings, fw_real dt, bool* out_found, fw_quat* out);
FW_API fw_status fw_steer_to_centre(const fw_vec3* step, fw_real turned, fw_real facing, const fw_vec3* to_centre,
                                    const fw_settings* redirect_settings, fw_redirection* out);
FW_API fw_status fw_gliding_velocity(const fw_vec3* ahead, const fw_settings* flying_settings, fw_vec3* out);
FW_API fw_status fw_drag_toward(const fw_vec3* velocity, const fw_vec3* target, fw_real turn_rate, fw_real drag,
                                fw_real dt, fw_glide* out);
FW_API fw_status fw_ease_crouch(fw_real crouch, fw_real target, const fw_settings* crouch_settings, fw_real dt,
                                fw_real* out);
FW_API fw_status fw_chosen_facing(const fw_vec2* stick, const fw_vec3* aim, const fw_vec3* facing, fw_vec3* out);
FW_API fw_status fw_is_tracking_jump(const fw_vec3* step, fw_real fastest, fw_real dt, bool* out);
FW_API fw_status fw_pose_interval(fw_real dt, fw_real* out);
FW_API fw_status fw_beyond_slack(fw_real gap, fw_real slack, fw_real* out);

// Gestures. Each gives how far it pushes the stick, or what it adds to the tick.

typedef struct fw_arm_swing_state {
  fw_vec3 hands[2];
  fw_vec3 head;
  fw_real yaw;
  fw_real speed;
  bool seen[2];
} fw_arm_swing_state;

typedef struct fw_walk_in_place_state {
  fw_vec3 neck;
  fw_vec2 drift;
  fw_real depth;
  fw_real retreat;
  fw_real stroke_time;
  fw_real last_stroke_time;
  fw_real step_time;
  uint8_t strokes;
  bool rising;
  bool seen;
} fw_walk_in_place_state;

typedef struct fw_redirect_state {
  fw_vec2 place;
  fw_real yaw;
  bool seen;
} fw_redirect_state;

FW_API fw_status fw_arm_swing(fw_arm_swing_state* state, FW_OPTIONAL const fw_pose* head,
                              FW_OPTIONAL const fw_pose* left_hand, FW_OPTIONAL const fw_pose* right_hand, bool held,
                              const fw_settings* swing_settings, fw_real dt, fw_real* out);
/// This state does not start zeroed.
FW_API fw_status fw_walk_in_place_init(fw_walk_in_place_state* out);
FW_API fw_status fw_walk_in_place(fw_walk_in_place_state* state, FW_OPTIONAL const fw_pose* head,
                                  const fw_settings* in_place_settings, fw_real dt, fw_real* out);
FW_API fw_status fw_redirect(fw_redirect_state* state, FW_OPTIONAL const fw_pose* head, const fw_vec3* centre,
                             const fw_settings* redirect_settings, fw_real dt, fw_redirection* out);

// Comfort.

typedef struct fw_meter_state {
  fw_vec3 accustomed;
} fw_meter_state;

FW_API fw_status fw_lean_fade(fw_real lean, const fw_settings* fade_settings, fw_real* out);
FW_API fw_status fw_clearance_fade(fw_real clearance, fw_real head_radius, fw_real* out);
FW_API fw_status fw_vignette_target(fw_real speed, fw_real turn_rate, const fw_settings* vignette_settings,
                                    fw_real* out);
FW_API fw_status fw_vignette_target_of(const fw_comfort* comfort, const fw_settings* vignette_settings,
                                       fw_real* out);  // C++: vignette_target
FW_API fw_status fw_ease_vignette(fw_real vignette, fw_real target, const fw_settings* vignette_settings, fw_real dt,
                                  fw_real* out);
FW_API fw_status fw_measure_comfort(fw_meter_state* state, const fw_vec3* velocity, fw_real turn_rate,
                                    const fw_settings* meter_settings, fw_real dt, fw_comfort* out);
FW_API fw_status fw_peaks(const fw_comfort* a, const fw_comfort* b, fw_comfort* out);

#ifdef __cplusplus
}
#endif

#endif
