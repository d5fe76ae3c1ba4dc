// Pure functions for the body: its size, the head test, riding, climbing and world grab. State starts zeroed.
// Those that ask a world take no notice of its portals.
#ifndef FOOTWORK_BODY_H
#define FOOTWORK_BODY_H

#include "footwork_formulas.h"

#ifdef __cplusplus
extern "C" {
#endif

/// Heights above the feet.
typedef struct fw_body_size {
  fw_real gap;     ///< Of the capsule's bottom.
  fw_real height;  ///< Of its top.
} fw_body_size;

typedef struct fw_ride {
  fw_vec3 displacement;
  fw_quat rotation;
} fw_ride;

/// A collider, and where it was when the rider last moved with it.
typedef struct fw_anchor {
  fw_surface_id surface;
  fw_pose pose;
} fw_anchor;

/// Arrays are left, then right.
typedef struct fw_climb_state {
  fw_surface_id holds[2];
  fw_vec3 grasp;  ///< The point that the leading hand stays on, in its hold's own space.
  bool closed[2];
  bool holding[2];
  bool right_leads;
  bool grasped;
} fw_climb_state;

/// In world space.
typedef struct fw_pull {
  fw_vec3 displacement;  ///< Of the origin, to put the hand on its hold.
  fw_vec3 hold_velocity;
} fw_pull;

/// In world space.
typedef struct fw_world_grab_state {
  fw_vec3 middle;
  fw_vec3 span;
  bool holding[2];
} fw_world_grab_state;

typedef struct fw_world_grab {
  fw_vec3 hands;   ///< Room space: the point that belongs on the state's middle.
  fw_real turn;    ///< Positive to the left.
  fw_real growth;  ///< Of the scale.
} fw_world_grab;

FW_API fw_status fw_body_size_of(fw_real top, fw_real radius, fw_real step_height,
                                 fw_body_size* out);  // C++: body_size
/// How far the way from inside the body to the head is from any surface, up to the reach. 0 if the head is beyond one.
FW_API fw_status fw_head_clearance(const fw_world* world, const fw_capsule* body, const fw_vec3* head, fw_real reach,
                                   fw_real* out);
/// What is left of a horizontal virtual motion under a fade. In the dark it only leads out.
FW_API fw_status fw_lead_out(const fw_vec3* motion, const fw_vec3* lean, const fw_vec3* way_in, fw_real fade,
                             fw_vec3* out);
/// How a point that is fixed to a collider moves when the collider goes from one pose to another.
FW_API fw_status fw_ride_between(const fw_vec3* point, const fw_pose* from, const fw_pose* to,
                                 fw_ride* out);  // C++: ride
/// What is left of a ride after the first thing that stands still in the capsule's way.
FW_API fw_status fw_ride_until_blocked(const fw_world* world, const fw_capsule* capsule, const fw_vec3* displacement,
                                       fw_vec3* out);
/// The nearest climbable surface within reach.
FW_API fw_status fw_find_hold(const fw_world* world, const fw_vec3* hand, fw_real reach, bool* out_found,
                              fw_surface_id* out);
/// Takes and releases holds, and says how to move if a hand holds. Hands are in world space, and null while lost.
FW_API fw_status fw_climb(fw_climb_state* state, FW_OPTIONAL const fw_vec3* left_hand,
                          FW_OPTIONAL const fw_vec3* right_hand, bool left_closed, bool right_closed,
                          const fw_world* world, const fw_settings* climb_settings, fw_real scale, fw_real dt,
                          bool* out_found, fw_pull* out);
/// What the origin must do to keep the grabbed points under the hands, which are in room space, or null if open.
FW_API fw_status fw_grab_world(fw_world_grab_state* state, const fw_relocation* origin,
                               FW_OPTIONAL const fw_vec3* left_hand, FW_OPTIONAL const fw_vec3* right_hand,
                               const fw_settings* grab_settings, bool* out_found, fw_world_grab* out);
/// The origin that a grab asks for, with no collision.
FW_API fw_status fw_origin_after(const fw_origin* origin, const fw_world_grab_state* state, const fw_world_grab* grab,
                                 fw_origin* out);
FW_API fw_status fw_rebase_anchor(const fw_anchor* anchor, const fw_relocation* by, fw_anchor* out);  // C++: rebase
FW_API fw_status fw_rebase_climb(const fw_climb_state* state, const fw_relocation* by,
                                 fw_climb_state* out);  // C++: rebase
FW_API fw_status fw_rebase_world_grab(const fw_world_grab_state* state, const fw_relocation* by,
                                      fw_world_grab_state* out);  // C++: rebase

#ifdef __cplusplus
}
#endif

#endif
