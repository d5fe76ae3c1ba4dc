// The stages that move a body through a world, and those that aim a teleport, each alone.
//
// A body is in room space, where up is +Y. With an origin, the world is seen from it; with none it is in that space
// already. Only fw_trace_arc takes notice of the world's portals.
#ifndef FOOTWORK_STAGES_H
#define FOOTWORK_STAGES_H

#include "footwork_body.h"

#ifdef __cplusplus
extern "C" {
#endif

/// What the body's motion needs of the settings.
typedef struct fw_body_rules {
  fw_real radius;
  fw_real step_height;
  fw_real slope_cosine;
  fw_real slope_tangent;
  fw_vec3 ride_velocity;  ///< What moves along with it does not push.
} fw_body_rules;

typedef struct fw_body {
  fw_vec3 feet;
  fw_body_size size;
  bool grounded;
  fw_surface_id ground;
} fw_body;

typedef struct fw_ground {
  fw_real height;  ///< Above the feet.
  fw_vec3 point;
  fw_vec3 normal;
  fw_surface_id surface;
} fw_ground;

typedef struct fw_pushed_out {
  fw_body body;
  fw_vec3 push;  ///< How far the feet were moved.
  bool shoved;   ///< By an overlap or by something that moves, and not only by rounding.
  bool crushed;
} fw_pushed_out;

typedef struct fw_walked {
  fw_vec3 motion;  ///< What the body covered of the walk. The origin moves by exactly this.
  fw_real rise;
} fw_walked;

typedef struct fw_flown {
  fw_vec3 motion;  ///< The origin moves by exactly this.
  fw_vec3 velocity;
  fw_real rise;
  fw_vec3 left;  ///< The horizontal part of the motion that came after a landing.
} fw_flown;

FW_API fw_status fw_body_rules_of(const fw_settings* body_settings, fw_body_rules* out);  // C++: body_rules
FW_API fw_status fw_capsule_of(const fw_body* body, fw_real radius, fw_capsule* out);
FW_API fw_status fw_capsule_by_rules(const fw_body* body, const fw_body_rules* rules,
                                     fw_capsule* out);  // C++: capsule_of
FW_API fw_status fw_level_with(const fw_capsule* capsule, const fw_vec3* point, fw_vec3* out);
FW_API fw_status fw_longest_stride(const fw_body_rules* rules, fw_real* out);
FW_API fw_status fw_foot_radius(const fw_body_rules* rules, fw_real* out);
FW_API fw_status fw_step_reach(const fw_body_rules* rules, fw_real* out);
FW_API fw_status fw_walkable(const fw_vec3* normal, const fw_body_rules* rules, bool* out);

/// The surface straight under the capsule, down to the drop. It may be too steep or too high to stand on.
FW_API fw_status fw_ground_under_centre(const fw_world* world, FW_OPTIONAL const fw_relocation* origin,
                                        const fw_body_rules* rules, const fw_body* body, fw_real drop, bool* out_found,
                                        fw_ground* out);
/// Walkable ground that a steep face under the centre hides.
FW_API fw_status fw_ground_past(const fw_world* world, FW_OPTIONAL const fw_relocation* origin,
                                const fw_body_rules* rules, const fw_body* body, const fw_ground* steep, fw_real drop,
                                bool* out_found, fw_ground* out);
/// Walkable ground anywhere under the foot.
FW_API fw_status fw_ground_under_foot(const fw_world* world, FW_OPTIONAL const fw_relocation* origin,
                                      const fw_body_rules* rules, const fw_body* body, fw_real drop, bool* out_found,
                                      fw_ground* out);
/// The height above the feet of a ledge that a climber's head is clear above.
FW_API fw_status fw_ledge_below(const fw_world* world, FW_OPTIONAL const fw_relocation* origin,
                                const fw_body_rules* rules, const fw_vec3* feet, const fw_vec3* head, bool* out_found,
                                fw_real* out);

// Those with touches add what they meet to it.

/// Moves the body until its skin is clear, by at most a stride between looks.
FW_API fw_status fw_push_out(const fw_world* world, FW_OPTIONAL const fw_relocation* origin, const fw_body_rules* rules,
                             const fw_body* body, fw_real stride, fw_touches* touches, fw_pushed_out* out);
/// Pushes the body out if it is pushable, and gives it the wanted size as far as there is free space.
FW_API fw_status fw_fit_body(const fw_world* world, FW_OPTIONAL const fw_relocation* origin, const fw_body_rules* rules,
                             const fw_body* body, const fw_body_size* wanted, bool pushable, fw_touches* touches,
                             fw_pushed_out* out);
/// Finds room for a body that is put somewhere new.
FW_API fw_status fw_put_down(const fw_world* world, FW_OPTIONAL const fw_relocation* origin, const fw_body_rules* rules,
                             const fw_body* body, fw_real least_height, fw_body* out);
/// Moves the body toward the head and then by the stick. If it is guarded, following stops at the edge of a drop.
FW_API fw_status fw_follow_and_walk(const fw_world* world, FW_OPTIONAL const fw_relocation* origin,
                                    const fw_body_rules* rules, fw_body* body, const fw_vec3* follow,
                                    const fw_vec3* walk, bool guarded, bool lands, fw_touches* touches, fw_walked* out);
/// Moves a body that is off the ground, until it lands.
FW_API fw_status fw_fly(const fw_world* world, FW_OPTIONAL const fw_relocation* origin, const fw_body_rules* rules,
                        fw_body* body, const fw_vec3* motion, const fw_vec3* velocity, bool lands, fw_touches* touches,
                        fw_flown* out);

// Teleports, in world space.

typedef struct fw_arc {
  bool has_hit;
  fw_hit hit;
  fw_vec3 end;
  fw_vec3 direction;  ///< At its end.
  fw_real length;     ///< In the player's metres.
  fw_relocation through;
  uint32_t portals;
  uint32_t points;  ///< How many it has. Only those that fit were written.
} fw_arc;

typedef struct fw_landing {
  fw_refusal refusal;
  fw_vec3 feet;
  fw_surface_id ground;
} fw_landing;

FW_API fw_status fw_trace_arc(const fw_world* world, const fw_vec3* start, const fw_vec3* direction,
                              const fw_vec3* gravity, fw_real scale, const fw_settings* teleport_settings,
                              fw_arc_point* points, uint32_t points_count, fw_arc* out);
/// The spot takes a body's own space, with the feet at zero, to the world.
FW_API fw_status fw_check_landing(const fw_world* world, const fw_relocation* spot, const fw_body_rules* rules,
                                  const fw_body_size* size, fw_landing* out);
/// The place in the list of the nearest anchor that has the point within its radius.
FW_API fw_status fw_pulling_anchor(const fw_teleport_anchor* anchors, uint32_t anchors_count, const fw_vec3* point,
                                   bool* out_found, uint32_t* out);

#ifdef __cplusplus
}
#endif

#endif
