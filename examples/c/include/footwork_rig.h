// The player, both hands and the props, in one tick.
#ifndef FOOTWORK_RIG_H
#define FOOTWORK_RIG_H

#include "footwork_world.h"

#ifdef __cplusplus
extern "C" {
#endif

/// Everything that the player and the hands remember. Copy it, with the props, to save or roll back.
typedef struct fw_rig {
  uint64_t tag;
  fw_real opaque[1536];
} fw_rig;

typedef uint8_t fw_medium;
enum { FW_MEDIUM_GROUND, FW_MEDIUM_AIR, FW_MEDIUM_WATER };

typedef struct fw_teleport_target {
  fw_pose spot;    ///< World space: the feet go to its position and face along its -Z.
  fw_real growth;  ///< Of the player's scale, by portals on the way. Otherwise 1.
  bool through_portal;
  bool has_facing;
  fw_vec3 facing;  ///< Room space: the head's facing when it was aimed. How the head has turned since then is kept.
} fw_teleport_target;

/// Poses are in room space. Jump, calibrate, recentred and teleport are for one tick; other buttons are held.
typedef struct fw_player_input {
  bool has_head;
  fw_pose head;
  bool has_left_hand;
  fw_pose left_hand;  ///< The aim pose.
  bool has_right_hand;
  fw_pose right_hand;  ///< The aim pose.
  fw_vec2 move;        ///< The raw stick: +y forward, +x right.
  fw_real turn;        ///< The raw stick: + turns right.
  fw_vec3 gravity;     ///< World space, m/s^2.
  bool jump;
  bool calibrate;
  bool recentred;
  bool has_new_room_in_old;
  fw_pose new_room_in_old;
  bool has_teleport;
  fw_teleport_target teleport;
  bool climb[2];  ///< Left, then right: the hand holds what is climbable.
  bool drag[2];   ///< Left, then right: the hand holds the world itself.
  fw_medium medium;
  bool glide;
  bool sprint;
  bool crouch;
  bool swing;
  fw_vec3 room_centre;  ///< Where redirected walking steers to.
} fw_player_input;

/// In room space.
typedef struct fw_hand_input {
  bool has_pose;
  fw_pose pose;  ///< The grip pose.
  bool has_velocity;
  fw_rigid_velocity velocity;  ///< The runtime's own.
  bool grip;
} fw_hand_input;

typedef struct fw_rig_input {
  fw_player_input player;
  fw_hand_input hands[2];  ///< Left, then right.
} fw_rig_input;

/// The parts of the input that were lost, NaN or infinite, and were left out.
typedef struct fw_ignored {
  bool head;
  bool left_hand;
  bool right_hand;
  bool move;
  bool turn;
  bool gravity;
  bool teleport;
  bool dt;
} fw_ignored;

/// What the eyes saw and the body did not feel.
typedef struct fw_comfort {
  fw_real speed;
  fw_real acceleration;
  fw_real turn_rate;
} fw_comfort;

typedef uint8_t fw_movement;
enum {
  FW_MOVEMENT_WALKING,
  FW_MOVEMENT_GLIDING,
  FW_MOVEMENT_SWIMMING,
  FW_MOVEMENT_FLYING,
  FW_MOVEMENT_DRAGGING,
  FW_MOVEMENT_CLIMBING,
  FW_MOVEMENT_TELEPORTING
};

typedef uint8_t fw_calibration;
enum { FW_CALIBRATION_NOT_ASKED, FW_CALIBRATION_DONE, FW_CALIBRATION_NO_TRACKING, FW_CALIBRATION_SWITCHED_OFF };

/// What blocked or pushed the body. Items beyond the count are left as they were.
typedef struct fw_touches {
  uint32_t count;
  fw_contact items[4];
} fw_touches;

/// In world space.
typedef struct fw_player_result {
  fw_relocation origin;  ///< From room to world.
  fw_pose body;          ///< At the feet, upright, facing the head's yaw.
  fw_capsule capsule;
  fw_vec3 velocity;   ///< Of the smooth virtual motion.
  fw_real turn_rate;  ///< Positive to the left.
  fw_real fade;       ///< 0 is clear, 1 is black.
  fw_real vignette;   ///< 0 is open, 1 is as narrow as it gets.
  fw_comfort comfort;
  fw_movement movement;
  bool teleported;
  bool crushed;
  fw_calibration calibration;
  fw_ignored ignored;
  bool has_ground;
  fw_surface_id ground;
  bool has_landing_speed;
  fw_real landing_speed;
  bool has_relocation;
  fw_relocation relocation;  ///< A jump of the view in this tick: a camera cut.
  bool has_room_change;
  fw_pose room_change;
  fw_touches touches;
} fw_player_result;

typedef struct fw_strain {
  fw_real separation;  ///< Of the gripped point from where it belongs.
  fw_real twist;
  fw_real pressure;  ///< For haptics, from 0 to 1.
  fw_real impact;    ///< For haptics, m/s.
  bool blocked;
  bool returned;
} fw_strain;

/// In world space. Props are named by their index.
typedef struct fw_hand_result {
  bool has_pose;
  fw_pose pose;  ///< The real hand.
  bool has_drawn;
  fw_pose drawn;  ///< Where to draw it, which is on its prop.
  fw_strain strain;
  bool has_held;
  uint32_t held;
  bool has_taken;
  uint32_t taken;
  bool has_released;
  uint32_t released;
  bool broke;
  bool missed;
  bool ignored_pose;
  bool ignored_velocity;
  bool lost_prop;
} fw_hand_result;

/// All that one move went through.
typedef struct fw_crossing {
  int32_t count;
  uint16_t last;
  fw_relocation through;  ///< Apply it to the end of the move.
  fw_vec3 added_velocity;
  fw_vec3 added_spin;
  bool complete;
} fw_crossing;

typedef struct fw_rig_result {
  fw_player_result player;
  fw_hand_result hands[2];
  bool has_ignored_prop;
  uint32_t ignored_prop;
  fw_crossing crossing;  ///< The portals that the player went through.
  bool has_shift;
  fw_relocation shift;  ///< Of the origin, by fw_rig_step_near_zero. The rest is in the new coordinates.
} fw_rig_result;

typedef uint8_t fw_simulation;
enum { FW_SIMULATION_LIBRARY, FW_SIMULATION_SWEPT, FW_SIMULATION_DRIVEN };

typedef uint8_t fw_prop_phase;
enum { FW_PROP_PHASE_RESTING, FW_PROP_PHASE_HELD, FW_PROP_PHASE_FLYING };

/// What a grab changes in an engine's body.
typedef struct fw_body_mode {
  fw_real gravity_factor;
  bool kinematic;
  uint32_t constraints;  ///< The engine's own bits for locked axes or joints. 0 is none.
} fw_body_mode;

/// Something that can be picked up. Start from fw_ball_prop, which fills in the defaults.
typedef struct fw_prop {
  fw_pose pose;
  fw_rigid_velocity velocity;
  fw_vec3 remainder;
  fw_real scale;
  fw_prop_phase phase;
  fw_simulation simulation;
  bool two_handed;
  bool crossed;      ///< It went through a portal in the last tick.
  uint16_t leaving;  ///< The gate that it has come through and is not yet clear of.
  uint32_t part_count;
  fw_capsule parts[8];  ///< In its own space.
  fw_vec3 centre_of_mass;
  bool has_grips[2];
  fw_pose grips[2];  ///< For each hand: its pose in the prop's own space, to ease to.
  fw_real mass;
  fw_real inertia;
  fw_real bounce;
  fw_real friction;
  fw_body_mode mode;  ///< When it is not held.
  bool has_collider;
  uint64_t collider;  ///< Its own, if the world has one.
} fw_prop;

/// Memory for props, one slot for each. Reach them by fw_set_prop and fw_get_prop, and copy only the whole array.
typedef struct fw_prop_slot {
  uint64_t words[12];
  fw_real opaque[96];
} fw_prop_slot;

typedef struct fw_player_view {
  fw_relocation origin;  ///< The camera is this times the fresh head pose.
  fw_real fade;
  fw_real vignette;
} fw_player_view;

typedef struct fw_teleport_request {
  bool has_hand;
  fw_pose hand;   ///< The aim pose, in room space.
  fw_vec2 stick;  ///< Chooses the facing.
  fw_vec3 gravity;
} fw_teleport_request;

/// A place that pulls the aim.
typedef struct fw_teleport_anchor {
  fw_pose spot;
  fw_real radius;
  bool sets_facing;
} fw_teleport_anchor;

typedef struct fw_arc_point {
  fw_vec3 position;
  bool after_portal;  ///< Draw no line from the point before to this one.
} fw_arc_point;

typedef uint8_t fw_refusal;
enum {
  FW_REFUSAL_NONE,
  FW_REFUSAL_BAD_INPUT,
  FW_REFUSAL_HAND_BLOCKED,
  FW_REFUSAL_NO_SURFACE,
  FW_REFUSAL_TOO_FAR,
  FW_REFUSAL_TOO_STEEP,
  FW_REFUSAL_NO_ROOM,
  FW_REFUSAL_FORBIDDEN
};

typedef struct fw_teleport_aim {
  fw_refusal refusal;
  bool has_target;
  fw_teleport_target target;  ///< Give it to a tick's input to go.
  fw_vec3 end;
  uint32_t points;  ///< How many were written.
} fw_teleport_aim;

/// A player whose room starts at the origin given, or else at zero.
FW_API fw_status fw_rig_init(FW_OPTIONAL const fw_relocation* origin, fw_rig* out);  // C++: player_at
/// Nothing tracked and nothing pressed, in the Earth's gravity.
FW_API fw_status fw_rig_input_init(fw_rig_input* out);
/// Advances the rig and the props by dt seconds in the world, which is as it stands at the end of that time.
FW_API fw_status fw_rig_step(fw_rig* rig, fw_prop_slot* props, uint32_t props_count, const fw_rig_input* input,
                             const fw_settings* settings, const fw_world* world, fw_real dt,
                             fw_rig_result* out);  // C++: step
/// What to draw when the share alpha of a tick has passed since the last one.
FW_API fw_status fw_rig_view(const fw_rig* rig, fw_real alpha, FW_OPTIONAL const fw_pose* fresh_head,
                             fw_player_view* out);  // C++: view
/// Where to draw the prop that the hand on a side holds, if any: 0 is left and 1 is right.
FW_API fw_status fw_rig_view_held(const fw_rig* rig, const fw_prop_slot* props, uint32_t props_count, uint32_t side,
                                  const fw_relocation* origin, FW_OPTIONAL const fw_pose* fresh_hand, bool* out_found,
                                  fw_pose* out);  // C++: view_held
/// Puts the feet at the spot, facing along its -Z, and gives the jump.
FW_API fw_status fw_rig_place(fw_rig* rig, fw_prop_slot* props, uint32_t props_count, const fw_pose* spot,
                              fw_relocation* out);  // C++: place
/// Moves the player and what they hold through a world that stays: a camera cut.
FW_API fw_status fw_rig_carry(fw_rig* rig, fw_prop_slot* props, uint32_t props_count,
                              const fw_relocation* by);  // C++: carry
/// Puts the rig and every prop in new world coordinates, as an origin shift does. Nobody sees it.
FW_API fw_status fw_rig_rebase(fw_rig* rig, fw_prop_slot* props, uint32_t props_count,
                               const fw_relocation* by);  // C++: rebase
/// Adds a world-space velocity.
FW_API fw_status fw_rig_give_impulse(fw_rig* rig, const fw_vec3* velocity);  // C++: give_impulse
/// Follows the hand's aim, writes its line, and checks the landing. 81 points hold any line. It passes held props.
FW_API fw_status fw_rig_aim_teleport(const fw_rig* rig, const fw_prop_slot* props, uint32_t props_count,
                                     const fw_teleport_request* request, const fw_teleport_anchor* anchors,
                                     uint32_t anchors_count, const fw_settings* settings, const fw_world* world,
                                     fw_arc_point* points, uint32_t points_count,
                                     fw_teleport_aim* out);  // C++: aim_teleport
/// The camera for an eye, given in room space, on the side of every portal where that eye really is.
FW_API fw_status fw_rig_camera(const fw_rig* rig, const fw_portal* portals, uint32_t portals_count,
                               const fw_relocation* origin, const fw_pose* eye, fw_relocation* out);
/// The gate that the head has come through and the body has not yet cleared, or 0.
FW_API fw_status fw_rig_leaving(const fw_rig* rig, uint16_t* out);

FW_API fw_status fw_ball_prop(const fw_vec3* centre, fw_real radius, fw_prop* out);
FW_API fw_status fw_set_prop(fw_prop_slot* props, uint32_t props_count, uint32_t index, const fw_prop* prop);
FW_API fw_status fw_get_prop(const fw_prop_slot* props, uint32_t props_count, uint32_t index, fw_prop* out);

#ifdef __cplusplus
}
#endif

#endif
