// The player of a rig alone. These leave its hands and the props as they are.
#ifndef FOOTWORK_PLAYER_H
#define FOOTWORK_PLAYER_H

#include "footwork_stages.h"

#ifdef __cplusplus
extern "C" {
#endif

/// The ways of moving that are under way in a tick.
typedef struct fw_claims {
  bool teleporting;
  bool climbing;
  bool dragging;
  fw_medium medium;
  bool gliding;
} fw_claims;

typedef struct fw_portal_step {
  fw_player_result player;
  fw_crossing crossing;
  bool has_earlier_jump;
  fw_relocation earlier_jump;  ///< Such as a snap turn, which came before the crossing.
} fw_portal_step;

FW_API fw_status fw_choose_movement(const fw_claims* claims, fw_movement* out);
FW_API fw_status fw_allows_turning(fw_movement movement, bool* out);
FW_API fw_status fw_is_afloat(fw_movement movement, bool* out);
FW_API fw_status fw_head_radius(const fw_settings* player_settings, fw_real* out);

/// It takes no notice of the world's portals.
FW_API fw_status fw_step_player(fw_rig* player, const fw_player_input* input, const fw_settings* player_settings,
                                const fw_world* world, fw_real dt, fw_player_result* out);  // C++: step
FW_API fw_status fw_step_through_portals(fw_rig* player, const fw_player_input* input,
                                         const fw_settings* player_settings, const fw_world* world, fw_real dt,
                                         fw_portal_step* out);
FW_API fw_status fw_aim_teleport(const fw_rig* player, const fw_teleport_request* request,
                                 const fw_teleport_anchor* anchors, uint32_t anchors_count,
                                 const fw_settings* player_settings, const fw_world* world, fw_arc_point* points,
                                 uint32_t points_count, fw_teleport_aim* out);  // C++: aim_teleport, crossings_of
/// Gives the jump, unless the spot is not usable.
FW_API fw_status fw_place_player(fw_rig* player, const fw_pose* spot, bool* out_found,
                                 fw_relocation* out);                        // C++: place
FW_API fw_status fw_carry_player(fw_rig* player, const fw_relocation* by);   // C++: carry
FW_API fw_status fw_rebase_player(fw_rig* player, const fw_relocation* by);  // C++: rebase
/// The player and the hands, without the props.
FW_API fw_status fw_rebase_rig_state(fw_rig* rig, const fw_relocation* by);  // C++: rebase
FW_API fw_status fw_rebase_player_result(const fw_player_result* tick, const fw_relocation* by,
                                         fw_player_result* out);  // C++: rebase
FW_API fw_status fw_rebase_rig_result(const fw_rig_result* tick, const fw_relocation* by,
                                      fw_rig_result* out);  // C++: rebase

/// World space.
FW_API fw_status fw_head_of(const fw_rig* player, fw_vec3* out);
FW_API fw_status fw_body_of(const fw_rig* player, fw_pose* out);
FW_API fw_status fw_body_in_room(const fw_rig* player, fw_body* out);
FW_API fw_status fw_standing_height(const fw_rig* player, fw_real* out);
FW_API fw_status fw_viewpoint_of(const fw_rig* player, fw_viewpoint* out);

#ifdef __cplusplus
}
#endif

#endif
