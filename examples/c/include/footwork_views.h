// Drawing through portals: cameras, projections, scissors and the surfaces that show the pictures.
#ifndef FOOTWORK_VIEWS_H
#define FOOTWORK_VIEWS_H

#include "footwork_gates.h"
#include "footwork_shapes.h"

#ifdef __cplusplus
extern "C" {
#endif

/// The clip depths of the near plane and of the far plane.
typedef uint8_t fw_clip_depth;
enum { FW_CLIP_DEPTH_MINUS_ONE_TO_ONE, FW_CLIP_DEPTH_ZERO_TO_ONE, FW_CLIP_DEPTH_ONE_TO_ZERO };

/// An eye's perspective, looking along -Z.
typedef struct fw_lens {
  fw_mat4 projection;
  fw_clip_depth depth;
} fw_lens;

/// In normalised device coordinates.
typedef struct fw_screen_rect {
  fw_vec2 low;
  fw_vec2 high;
} fw_screen_rect;

typedef struct fw_pixel_size {
  int32_t width;
  int32_t height;
} fw_pixel_size;

/// Counted from the corner at (-1, -1).
typedef struct fw_pixel_rect {
  int32_t x;
  int32_t y;
  fw_pixel_size size;
} fw_pixel_rect;

/// One drawing of the scene.
typedef struct fw_portal_view {
  fw_relocation camera;
  fw_mat4 projection;  ///< Through a portal it is oblique, with its near plane on the exit.
  fw_vec4 clip_plane;  ///< The exit's, in the world, for an engine that cannot take the projection.
  fw_screen_rect scissor;
  fw_real opacity;
  uint16_t gate;  ///< On whose entry it is shown.
  int32_t depth;
  uint32_t parent;  ///< The view in which that entry is seen.
} fw_portal_view;

/// The second drawing of an object that is halfway through.
typedef struct fw_twin {
  uint16_t gate;
  fw_pose pose;
  fw_real scale;
  fw_vec4 own_clip;
  fw_vec4 twin_clip;
} fw_twin;

FW_API fw_status fw_render_target_size(const fw_pixel_size* viewport, const fw_settings* portal_settings,
                                       fw_pixel_size* out);
FW_API fw_status fw_pixels_of(const fw_screen_rect* rect, const fw_pixel_size* target, fw_pixel_rect* out);
FW_API fw_status fw_twin_of(const fw_portal* portals, uint32_t portals_count, const fw_pose* pose, fw_real radius,
                            uint16_t leaving, bool* out_found, fw_twin* out);
FW_API fw_status fw_view_matrix(const fw_relocation* camera, fw_mat4* out);
FW_API fw_status fw_oblique_projection(const fw_lens* lens, const fw_vec4* plane, bool* out_found, fw_mat4* out);
FW_API fw_status fw_portal_opacity(fw_real distance, const fw_settings* portal_settings, fw_real* out);
/// Writes an eye's views in drawing order, with its own last. At most 65 are written.
FW_API fw_status fw_plan_views(const fw_portal* portals, uint32_t portals_count, const fw_relocation* camera,
                               const fw_lens* lens, const fw_settings* portal_settings, uint16_t leaving,
                               fw_portal_view* views, uint32_t views_count, uint32_t* out_written);
/// Writes world-space triangles to show a gate's picture on. A rectangle needs 36 vertices and an ellipse 564.
FW_API fw_status fw_portal_surface(const fw_portal* portals, uint32_t portals_count, uint16_t gate, uint16_t leaving,
                                   const fw_relocation* camera, const fw_lens* lens, fw_winding winding,
                                   fw_vec3* vertices, uint32_t vertices_count,
                                   uint32_t* out_written);  // C++: surface_mesh

// The parts of those two.

/// A camera is the relocation from its own space to the world. The eye is in the room.
FW_API fw_status fw_camera_at(const fw_pose* eye, const fw_relocation* origin, fw_relocation* out);
FW_API fw_status fw_camera_on_its_side(const fw_portal* portals, uint32_t portals_count, const fw_vec3* head,
                                       const fw_relocation* camera, uint16_t leaving, fw_relocation* out);
FW_API fw_status fw_clip_plane_of(const fw_mouth* mouth, fw_vec4* out);
/// In the camera's own space.
FW_API fw_status fw_clip_plane_seen_by(const fw_mouth* mouth, const fw_relocation* camera,
                                       fw_vec4* out);                // C++: clip_plane_of
FW_API fw_status fw_is_usable_lens(const fw_lens* lens, bool* out);  // C++: is_usable
FW_API fw_status fw_near_reach(const fw_lens* lens, fw_real* out);
FW_API fw_status fw_share_of_screen(const fw_screen_rect* rect, fw_real* out);
FW_API fw_status fw_scissor_of(const fw_gate* gate, const fw_relocation* camera, const fw_lens* lens,
                               const fw_screen_rect* within, const fw_vec4* clip, bool* out_found, fw_screen_rect* out);
FW_API fw_status fw_view_through(const fw_gate* gate, const fw_portal_view* parent, const fw_lens* lens,
                                 const fw_settings* portal_settings, bool* out_found, fw_portal_view* out);
FW_API fw_status fw_surface_push(const fw_gate* gate, const fw_relocation* camera, const fw_lens* lens, fw_real* out);
FW_API fw_status fw_surface_vertices(fw_mouth_shape shape, uint16_t sides, uint32_t* out);
FW_API fw_status fw_surface_bounds(const fw_gate* gate, fw_real push, fw_bounds* out);

#ifdef __cplusplus
}
#endif

#endif
