// Props one at a time, and both hands without the player, for a game that keeps its own character controller.
// Only fw_fly_prop_through_portals takes notice of the world's portals.
#ifndef FOOTWORK_PROPS_H
#define FOOTWORK_PROPS_H

#include "footwork_rig.h"

#ifdef __cplusplus
extern "C" {
#endif

/// All that the hands know of the player, as it is at the end of the tick.
typedef struct fw_holder {
  fw_relocation origin;
  fw_vec3 head;      ///< Room space.
  fw_vec3 anchor;    ///< World space: high inside the body.
  fw_vec3 velocity;  ///< World space: of smooth virtual motion only.
} fw_holder;

/// What a hold remembers, in world space. Start both poses at the prop's.
typedef struct fw_hold {
  fw_pose target;
  fw_pose reached;
  fw_vec3 holder_velocity;
  bool has_left_at;
  fw_pose left_at;
  bool retrievable;
  bool blocked;
} fw_hold;

typedef struct fw_hands_result {
  fw_hand_result hands[2];
  bool ignored_holder;  ///< It is not finite, and the tick has changed nothing.
} fw_hands_result;

/// A prop at rest, unless there are more than 8 parts.
FW_API fw_status fw_prop_of(const fw_pose* pose, const fw_capsule* parts, uint32_t parts_count, bool* out_found,
                            fw_prop* out);
FW_API fw_status fw_is_usable_prop(const fw_prop* prop, bool* out);                             // C++: is_usable
FW_API fw_status fw_distance_to_prop(const fw_prop* prop, const fw_vec3* point, fw_real* out);  // C++: distance_to
/// What the engine's body must be like now.
FW_API fw_status fw_mode_of(const fw_prop* prop, fw_body_mode* out);
FW_API fw_status fw_rebase_prop(const fw_prop* prop, const fw_relocation* by, fw_prop* out);  // C++: rebase
FW_API fw_status fw_prop_after(const fw_crossing* crossing, const fw_prop* prop, fw_prop* out);
FW_API fw_status fw_nearest_prop(const fw_prop_slot* props, uint32_t props_count, const fw_vec3* point, fw_real reach,
                                 bool* out_found, uint32_t* out);
FW_API fw_status fw_rebase_props(fw_prop_slot* props, uint32_t props_count,
                                 const fw_relocation* by);  // C++: rebase_all

// These read only a prop's parts, centre of mass and scale.

FW_API fw_status fw_pivot_at(const fw_prop* shape, const fw_pose* pose, fw_vec3* out);  // C++: pivot_at, shape_of
FW_API fw_status fw_pose_about(const fw_prop* shape, const fw_vec3* pivot, const fw_quat* orientation, fw_pose* out);
FW_API fw_status fw_swing_radius(const fw_prop* shape, fw_real* out);
FW_API fw_status fw_hull_of(const fw_prop* shape, fw_capsule* out);

/// One tick of a hold, toward the target. The hand is in the prop's own space.
FW_API fw_status fw_hold_prop(fw_hold* hold, fw_prop* prop, const fw_pose* target, const fw_vec3* hand,
                              const fw_holder* holder, const fw_settings* hand_settings, const fw_world* world,
                              fw_real dt, fw_strain* out);
FW_API fw_status fw_rebase_hold(const fw_hold* hold, const fw_relocation* by, fw_hold* out);  // C++: rebase
/// Takes a held prop along on its holder's jump.
FW_API fw_status fw_carry_hold(fw_hold* hold, fw_prop* prop, const fw_relocation* by);  // C++: carry
/// Advances a prop that the library flies. It gives false, and changes nothing, if the prop or gravity is not finite.
FW_API fw_status fw_fly_prop(fw_prop* prop, const fw_vec3* gravity, const fw_world* world, fw_real dt, bool* out);
FW_API fw_status fw_fly_prop_through_portals(fw_prop* prop, const fw_vec3* gravity, const fw_world* world, fw_real dt,
                                             bool* out);  // C++: fly_prop

// These use only the hands of a rig. A side is 0 for left and 1 for right.

/// Call it after the holder has moved, and after fw_carry_hands if they jumped.
FW_API fw_status fw_step_hands(fw_rig* hands, fw_prop_slot* props, uint32_t props_count, const fw_hand_input* left,
                               const fw_hand_input* right, const fw_holder* holder, const fw_settings* hand_settings,
                               const fw_world* world, fw_real dt, fw_hands_result* out);  // C++: step
FW_API fw_status fw_carry_hands(fw_rig* hands, fw_prop_slot* props, uint32_t props_count,
                                const fw_relocation* by);                  // C++: carry
FW_API fw_status fw_rebase_hands(fw_rig* hands, const fw_relocation* by);  // C++: rebase
/// After a recentre.
FW_API fw_status fw_change_room(fw_rig* hands, const fw_pose* new_room_in_old);
/// The first stage of fw_step_hands alone.
FW_API fw_status fw_track_hand(fw_rig* hands, uint32_t side, const fw_hand_input* input, const fw_vec3* head,
                               const fw_settings* hand_settings, fw_real dt);
/// In room space.
FW_API fw_status fw_hand_velocity(const fw_rig* hands, uint32_t side, const fw_settings* throw_settings,
                                  fw_rigid_velocity* out);  // C++: velocity_of
/// Where the prop belongs if the hand that carries it is at a pose in the world.
FW_API fw_status fw_target_of(const fw_rig* hands, uint32_t side, const fw_prop* prop, const fw_pose* hand,
                              fw_pose* out);
/// The collider that the holder's own queries must leave out.
FW_API fw_status fw_held_collider(const fw_rig* hands, const fw_prop_slot* props, uint32_t props_count, uint32_t side,
                                  bool* out_found, uint64_t* out);  // C++: held_colliders

#ifdef __cplusplus
}
#endif

#endif
