// Pure functions of capsules, boxes, triangles and convex hulls, for writing a world's callbacks.
#ifndef FOOTWORK_SHAPES_H
#define FOOTWORK_SHAPES_H

#include "footwork_world.h"

#ifdef __cplusplus
extern "C" {
#endif

/// A box that is aligned with the axes.
typedef struct fw_bounds {
  fw_vec3 low;
  fw_vec3 high;
} fw_bounds;

/// It has two sides.
typedef struct fw_triangle {
  fw_vec3 a;
  fw_vec3 b;
  fw_vec3 c;
} fw_triangle;

/// With terrain, the boxes or callbacks are the first part of a world, and the ground is the second.
typedef uint8_t fw_world_part;
enum { FW_WORLD_PART_FIRST, FW_WORLD_PART_SECOND };

FW_API fw_status fw_sphere(const fw_vec3* centre, fw_real radius, fw_capsule* out);
FW_API fw_status fw_moved(const fw_capsule* capsule, const fw_vec3* motion, fw_capsule* out);
FW_API fw_status fw_map_capsule(const fw_relocation* by, const fw_capsule* capsule, fw_capsule* out);  // C++: operator*
FW_API fw_status fw_nearest_on_axis(const fw_capsule* capsule, const fw_vec3* point, fw_vec3* out);
/// For an engine whose capsules lie along their own Y.
FW_API fw_status fw_pose_of(const fw_capsule* capsule, fw_pose* out);
/// Whether an engine's shape for one capsule still serves for the other.
FW_API fw_status fw_similar_size(const fw_capsule* one, const fw_capsule* other, bool* out);

FW_API fw_status fw_bounds_of_box(const fw_box* box, fw_bounds* out);                 // C++: bounds_of
FW_API fw_status fw_bounds_of_triangle(const fw_triangle* triangle, fw_bounds* out);  // C++: bounds_of
FW_API fw_status fw_bounds_around(const fw_vec3* a, const fw_vec3* b, fw_real reach, fw_bounds* out);
FW_API fw_status fw_joined(const fw_bounds* a, const fw_bounds* b, fw_bounds* out);
FW_API fw_status fw_overlap(const fw_bounds* a, const fw_bounds* b, bool* out);

FW_API fw_status fw_face_normal(const fw_triangle* triangle, fw_vec3* out);
FW_API fw_status fw_rebase_triangle(const fw_triangle* triangle, const fw_relocation* by,
                                    fw_triangle* out);  // C++: rebase

// The three queries for each kind of piece that an engine may list.

FW_API fw_status fw_contact_with_box(const fw_box* box, const fw_capsule* capsule, fw_real margin, bool* out_found,
                                     fw_contact* out);  // C++: contact_with
FW_API fw_status fw_ray_against_box(const fw_box* box, const fw_vec3* start, const fw_vec3* motion, bool* out_found,
                                    fw_hit* out);  // C++: ray_against
FW_API fw_status fw_sweep_against_box(const fw_box* box, const fw_capsule* capsule, const fw_vec3* motion,
                                      bool* out_found, fw_hit* out);  // C++: sweep_against
FW_API fw_status fw_contact_with_triangle(const fw_triangle* triangle, const fw_capsule* capsule, fw_real margin,
                                          bool* out_found, fw_contact* out);  // C++: contact_with
FW_API fw_status fw_ray_against_triangle(const fw_triangle* triangle, const fw_vec3* start, const fw_vec3* motion,
                                         bool* out_found, fw_hit* out);  // C++: ray_against
FW_API fw_status fw_sweep_against_triangle(const fw_triangle* triangle, const fw_capsule* capsule,
                                           const fw_vec3* motion, bool* out_found, fw_hit* out);  // C++: sweep_against
/// A hull is all that is within the radius of the convex hull of its corners, which are in the pose's own space.
FW_API fw_status fw_contact_with_hull(const fw_vec3* corners, uint32_t corners_count, const fw_pose* pose,
                                      fw_real radius, const fw_capsule* capsule, fw_real margin, bool* out_found,
                                      fw_contact* out);  // C++: contact_with
FW_API fw_status fw_ray_against_hull(const fw_vec3* corners, uint32_t corners_count, const fw_pose* pose,
                                     fw_real radius, const fw_vec3* start, const fw_vec3* motion, bool* out_found,
                                     fw_hit* out);  // C++: ray_against
FW_API fw_status fw_sweep_against_hull(const fw_vec3* corners, uint32_t corners_count, const fw_pose* pose,
                                       fw_real radius, const fw_capsule* capsule, const fw_vec3* motion,
                                       bool* out_found, fw_hit* out);  // C++: sweep_against
/// A sweep that asks only for contacts, of a world that holds one convex shape.
FW_API fw_status fw_sweep_convex(const fw_world* world, const fw_capsule* capsule, const fw_vec3* motion,
                                 bool* out_found, fw_hit* out);

/// Adds a contact to those that are kept, in place of the shallowest if the array is full, and gives how many there
/// are.
FW_API fw_status fw_keep_deepest(fw_contact* contacts, uint32_t contacts_count, uint32_t kept,
                                 const fw_contact* contact, uint32_t* out);
FW_API fw_status fw_velocity_at_surface(const fw_surface* surface, const fw_vec3* point,
                                        fw_vec3* out);  // C++: velocity_at
FW_API fw_status fw_combined_id(fw_world_part part, const fw_surface_id* id, fw_surface_id* out);
FW_API fw_status fw_part_of(const fw_surface_id* combined, fw_world_part* out);
FW_API fw_status fw_id_in_part(const fw_surface_id* combined, fw_surface_id* out);

#ifdef __cplusplus
}
#endif

#endif
