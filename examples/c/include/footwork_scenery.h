// What is drawn round the player: the vignette, the focus plane and a follow camera.
#ifndef FOOTWORK_SCENERY_H
#define FOOTWORK_SCENERY_H

#include "footwork_maths.h"
#include "footwork_world.h"

#ifdef __cplusplus
extern "C" {
#endif

/// Where straight ahead is in an eye's picture.
typedef struct fw_vignette_eye {
  fw_vec2 centre;
  fw_vec2 scale;
} fw_vignette_eye;

/// Tangents of the angle from straight ahead.
typedef struct fw_vignette_radii {
  fw_real clear;
  fw_real dark;
  fw_real open;
} fw_vignette_radii;

FW_API fw_status fw_vignette_eye_of(const fw_mat4* projection, const fw_vec3* ahead, bool* out_found,
                                    fw_vignette_eye* out);  // C++: vignette_eye
/// From the four angles of an XrFovf.
FW_API fw_status fw_vignette_eye_of_angles(fw_real left, fw_real right, fw_real up, fw_real down, const fw_vec3* ahead,
                                           bool* out_found, fw_vignette_eye* out);  // C++: vignette_eye
FW_API fw_status fw_open_radius(const fw_vignette_eye* eye, uint32_t segments, fw_real* out);
FW_API fw_status fw_vignette_radii_of(fw_real vignette, fw_real open, const fw_settings* vignette_settings,
                                      fw_vignette_radii* out);  // C++: vignette_radii
FW_API fw_status fw_vignette_opacity(const fw_vignette_radii* radii, const fw_vignette_eye* eye, const fw_vec2* point,
                                     fw_real* out);
/// The vignette's mesh: 2 vertices and 6 indices for each segment.
FW_API fw_status fw_ring_mesh(uint32_t segments, fw_winding winding, fw_vec3* vertices, uint32_t vertices_count,
                              uint32_t* indices, uint32_t indices_count);  // C++: write_ring_mesh
FW_API fw_status fw_ring_vertex_count(uint32_t segments, uint64_t* out);
FW_API fw_status fw_ring_index_count(uint32_t segments, uint64_t* out);

typedef struct fw_focus_target {
  uint64_t id;
  fw_vec3 position;
} fw_focus_target;

typedef struct fw_focus_input {
  bool has_head;
  fw_pose head;  ///< In the room.
  fw_relocation origin;
  bool has_target;
  fw_focus_target target;  ///< World space.
  bool has_gaze_hit;
  fw_vec3 gaze_hit;  ///< World space.
  bool relocated;
  fw_real dt;
  bool has_real_dt;
  fw_real real_dt;
} fw_focus_input;

/// It starts zeroed.
typedef struct fw_focus_state {
  fw_real distance;
  bool has_target;
  fw_focus_target target;
} fw_focus_state;

typedef struct fw_focus_plane {
  fw_vec3 position;
  fw_vec3 normal;
  fw_vec3 velocity;
} fw_focus_plane;

typedef uint8_t fw_focus_source;
enum {
  FW_FOCUS_SOURCE_TARGET,
  FW_FOCUS_SOURCE_GAZE,
  FW_FOCUS_SOURCE_FIXED,
  FW_FOCUS_SOURCE_SWITCHED_OFF,
  FW_FOCUS_SOURCE_NO_HEAD,
  FW_FOCUS_SOURCE_BAD_ORIGIN,
  FW_FOCUS_SOURCE_BAD_SETTINGS
};

typedef struct fw_focus {
  fw_focus_state state;
  bool has_plane;
  fw_focus_plane plane;  ///< In the room.
  fw_focus_source source;
} fw_focus;

FW_API fw_status fw_step_focus(const fw_focus_state* state, const fw_focus_input* input,
                               const fw_settings* focus_settings, fw_focus* out);
FW_API fw_status fw_ease_focus(fw_real distance, fw_real goal, const fw_settings* focus_settings, fw_real dt,
                               fw_real* out);
FW_API fw_status fw_map_focus_plane(const fw_relocation* by, const fw_focus_plane* plane,
                                    fw_focus_plane* out);  // C++: operator*
/// Writes the four corners of a square on the plane, for a debug drawing.
FW_API fw_status fw_focus_corners(const fw_focus_plane* plane, fw_real half_side, const fw_vec3* up, fw_vec3* corners,
                                  uint32_t corners_count);

/// To start at rest behind a target, zero it, then set the target and a scale of 1.
typedef struct fw_follow_camera {
  fw_pose target;
  fw_real scale;
  fw_vector_spring lag;
  fw_spring swing;
} fw_follow_camera;

FW_API fw_status fw_follow(fw_follow_camera* camera, const fw_pose* target, const fw_settings* camera_settings,
                           fw_real dt);
FW_API fw_status fw_camera_pose(const fw_follow_camera* camera, const fw_settings* camera_settings,
                                const fw_world* world, fw_pose* out);
/// With nothing in its way.
FW_API fw_status fw_free_camera_pose(const fw_follow_camera* camera, const fw_settings* camera_settings,
                                     fw_pose* out);  // C++: camera_pose
FW_API fw_status fw_rebase_camera(const fw_follow_camera* camera, const fw_relocation* by,
                                  fw_follow_camera* out);  // C++: rebase
FW_API fw_status fw_carry_camera(const fw_follow_camera* camera, const fw_relocation* by,
                                 fw_follow_camera* out);  // C++: carry

#ifdef __cplusplus
}
#endif

#endif
