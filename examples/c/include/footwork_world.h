// The world that the library asks: boxes or an engine's callbacks, with portals and endless ground.
#ifndef FOOTWORK_WORLD_H
#define FOOTWORK_WORLD_H

#include "footwork_base.h"

#ifdef __cplusplus
extern "C" {
#endif

/// Why the library asks. Map each purpose to the engine's collision layers.
typedef uint8_t fw_purpose;
enum { FW_PURPOSE_BODY, FW_PURPOSE_HEAD, FW_PURPOSE_GROUND, FW_PURPOSE_HELD, FW_PURPOSE_AIM };

typedef struct fw_surface_id {
  uint64_t collider;  ///< A box's place in its list, or the engine's own handle.
  uint32_t passage;   ///< 0, unless the library found it through a portal.
} fw_surface_id;

/// Where a sweep or a ray first meets a surface.
typedef struct fw_hit {
  fw_real fraction;  ///< Of the motion, from 0 to 1.
  fw_vec3 point;
  fw_vec3 normal;  ///< Unit length, facing the mover.
  fw_surface_id surface;
} fw_hit;

/// The nearest approach of a capsule and a surface.
typedef struct fw_contact {
  fw_vec3 point;
  fw_vec3 normal;      ///< Unit length: the way to move the capsule to part them.
  fw_real separation;  ///< Negative is penetration.
  fw_surface_id surface;
} fw_contact;

/// A collider as it is now.
typedef struct fw_surface {
  fw_pose pose;
  fw_vec3 velocity;
  fw_vec3 spin;
  bool climbable;
} fw_surface;

/// A question to a callback. It is valid until the callback returns.
typedef struct fw_query {
  fw_capsule capsule;  ///< A ray starts at its a.
  fw_vec3 motion;      ///< Of a sweep or a ray.
  fw_real margin;      ///< Of contacts.
  fw_purpose purpose;
  const void* test;  ///< Unless it is null, ask fw_query_accepts about each candidate, and look past those refused.
} fw_query;

/// Writes the first hit and returns 1, or returns 0.
typedef uint32_t (*fw_cast_callback)(void* context, const fw_query* query, fw_hit* out);
/// Writes the deepest contacts within the margin, and returns how many.
typedef uint32_t (*fw_contacts_callback)(void* context, const fw_query* query, fw_contact* out, uint32_t out_count);
/// Writes the collider's state and returns 1, or returns 0 if it is gone.
typedef uint32_t (*fw_surface_callback)(void* context, const fw_surface_id* id, fw_surface* out);
/// Returns 1 if a teleport may land there, or else 0.
typedef uint32_t (*fw_landing_callback)(void* context, const fw_vec3* point, const fw_vec3* normal,
                                        const fw_surface_id* surface);

/// The caller moves it. Its velocity and spin only tell riders how it is moving.
typedef struct fw_box {
  fw_vec3 center;
  fw_vec3 half_extents;
  fw_quat orientation;
  fw_vec3 velocity;
  fw_vec3 spin;
  bool climbable;
} fw_box;

/// Memory for fw_index_boxes.
typedef struct fw_box_node {
  fw_real opaque[6];
  uint32_t size;
  uint32_t box;
} fw_box_node;

/// One end of a portal. Its front is its own +Z.
typedef struct fw_mouth {
  fw_pose pose;
  fw_real scale;
  fw_vec3 velocity;
  fw_vec3 spin;
} fw_mouth;

typedef uint8_t fw_mouth_shape;
enum { FW_MOUTH_SHAPE_RECTANGLE, FW_MOUTH_SHAPE_ELLIPSE };

typedef uint8_t fw_portal_kind;
enum { FW_PORTAL_KIND_TWO_WAY, FW_PORTAL_KIND_ONE_WAY, FW_PORTAL_KIND_TO_TARGET };

typedef uint8_t fw_portal_fault;
enum { FW_PORTAL_FAULT_NONE, FW_PORTAL_FAULT_INACTIVE, FW_PORTAL_FAULT_NOT_FINITE, FW_PORTAL_FAULT_NO_SIZE };

/// A gate is a way through a list of portals: 1 is into the first one's a, 2 into its b, and so on. 0 is none.
typedef struct fw_portal {
  fw_mouth a;
  fw_mouth b;
  fw_vec2 half_size;
  fw_mouth_shape shape;
  fw_portal_kind kind;
  bool active;
} fw_portal;

/// Endless ground: its noise, its floating origin and its window of blocks.
typedef struct fw_terrain {
  uint64_t tag;
  uint64_t opaque[256];
} fw_terrain;

/// Zero it, then give boxes or callbacks. With terrain, collider 1 is the ground and every other one is doubled.
typedef struct fw_world {
  const fw_box* boxes;
  uint32_t boxes_count;
  const fw_box_node* nodes;  ///< Optional, from fw_index_boxes.
  uint32_t nodes_count;
  const fw_portal* portals;
  uint32_t portals_count;
  const fw_terrain* terrain;  ///< Optional.
  void* context;              ///< Passed to each callback.
  fw_cast_callback sweep;
  fw_cast_callback raycast;
  fw_contacts_callback contacts;
  fw_surface_callback surface;   ///< Optional, but riding and climbing need it.
  fw_landing_callback may_land;  ///< Optional, with boxes too: the game's own rule for teleports.
} fw_world;

/// Who asks through portals. Behind a mouth there are two places, and this tells them apart.
typedef struct fw_viewpoint {
  fw_vec3 position;  ///< Of the point that crosses, such as the head, before the move.
  fw_real reach;     ///< From this near to an opening, all that it asks about behind the plane is through.
  uint16_t leaving;
  fw_real dt;  ///< Only moving mouths need it.
} fw_viewpoint;

FW_API fw_status fw_query_accepts(const fw_query* query, const fw_vec3* point, const fw_vec3* normal,
                                  const fw_surface_id* surface, bool* out);

/// Makes many boxes fast. It needs 2 * boxes_count - 1 nodes. Put boxes that move after these in the world's list.
FW_API fw_status fw_index_boxes(const fw_box* boxes, uint32_t boxes_count, fw_box_node* nodes,
                                uint32_t nodes_count);  // C++: build_box_index
FW_API fw_status fw_box_index_size(uint32_t boxes, uint32_t* out);

/// The world's three queries. They take no notice of portals.
FW_API fw_status fw_world_sweep(const fw_world* world, const fw_capsule* capsule, const fw_vec3* motion,
                                fw_purpose purpose, bool* out_found, fw_hit* out);
FW_API fw_status fw_world_raycast(const fw_world* world, const fw_vec3* start, const fw_vec3* motion,
                                  fw_purpose purpose, bool* out_found, fw_hit* out);
FW_API fw_status fw_world_contacts(const fw_world* world, const fw_capsule* capsule, fw_real margin, fw_purpose purpose,
                                   fw_contact* contacts, uint32_t contacts_count, uint32_t* out_written);
FW_API fw_status fw_deepest_contact(const fw_world* world, const fw_capsule* capsule, fw_real margin,
                                    fw_purpose purpose, bool* out_found, fw_contact* out);
/// A ray in the library's axes and metres, put to a world that answers in an engine's.
FW_API fw_status fw_raycast_converted(const fw_world* world, fw_engine engine, const fw_vec3* start,
                                      const fw_vec3* motion, fw_purpose purpose, bool* out_found,
                                      fw_hit* out);  // C++: converted
/// A ray in the space that the frame maps from. With the tracking origin as the frame, that is the room.
FW_API fw_status fw_raycast_seen_from(const fw_world* world, const fw_relocation* frame, const fw_vec3* start,
                                      const fw_vec3* motion, fw_purpose purpose, bool* out_found,
                                      fw_hit* out);  // C++: seen_from

/// The three queries with the world's portals open. Answers are in the asker's coordinates.
FW_API fw_status fw_sweep_through_portals(const fw_world* world, const fw_viewpoint* viewpoint,
                                          const fw_capsule* capsule, const fw_vec3* motion, fw_purpose purpose,
                                          bool* out_found, fw_hit* out);  // C++: through_portals
FW_API fw_status fw_raycast_through_portals(const fw_world* world, const fw_viewpoint* viewpoint, const fw_vec3* start,
                                            const fw_vec3* motion, fw_purpose purpose, bool* out_found,
                                            fw_hit* out);  // C++: through_portals
FW_API fw_status fw_contacts_through_portals(const fw_world* world, const fw_viewpoint* viewpoint,
                                             const fw_capsule* capsule, fw_real margin, fw_purpose purpose,
                                             fw_contact* contacts, uint32_t contacts_count,
                                             uint32_t* out_written);  // C++: through_portals
/// Where a collider is and how it moves, as it is seen through the portals that it was found through.
FW_API fw_status fw_surface_of(const fw_world* world, const fw_viewpoint* viewpoint, const fw_surface_id* id,
                               bool* out_found, fw_surface* out);
/// The jump from the asker's side of those portals to where it really is.
FW_API fw_status fw_passage_to(const fw_world* world, const fw_viewpoint* viewpoint, const fw_surface_id* id,
                               fw_relocation* out);

FW_API fw_status fw_box_after(const fw_box* box, fw_real seconds, fw_box* out);
FW_API fw_status fw_is_inside(const fw_box* box, const fw_vec3* point, bool* out);
FW_API fw_status fw_rebase_box(const fw_box* box, const fw_relocation* by, fw_box* out);  // C++: rebase

#ifdef __cplusplus
}
#endif

#endif
