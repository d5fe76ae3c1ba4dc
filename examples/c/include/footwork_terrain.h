// Endless ground, and the floating origin that keeps coordinates small.
#ifndef FOOTWORK_TERRAIN_H
#define FOOTWORK_TERRAIN_H

#include "footwork_rig.h"

#ifdef __cplusplus
extern "C" {
#endif

/// A block of the endless ground.
typedef struct fw_grid_index {
  int64_t x;
  int64_t z;
} fw_grid_index;

/// A rectangle of samples. In a buffer they lie row after row.
typedef struct fw_patch {
  fw_grid_index first;
  uint32_t columns;
  uint32_t rows;
} fw_patch;

/// Writes the height in metres of a sample and returns 1. After a 0, or with NaN, the ground is at zero there.
typedef uint32_t (*fw_height_callback)(void* context, const fw_grid_index* sample, float* out);

/// A height function of the game's own. It must give the same answer each time, on any thread that asks.
typedef struct fw_height_source {
  void* context;
  fw_height_callback height;  ///< Null for the noise.
  float reach;  ///< No height is further from zero than this. 0 if that is not known, which slows queries in the air.
} fw_height_source;

/// Some rows of one block, for any thread to fill.
typedef struct fw_block_job {
  uint64_t tag;
  uint64_t opaque[12];
} fw_block_job;

/// How a physics engine wants a height field. Each value is the height times the scale, plus the offset.
typedef struct fw_height_field_layout {
  bool with_rim;
  bool transposed;  ///< Column after column.
  float scale;
  float offset;
} fw_height_field_layout;

/// A block keeps its slot while it is in the window, so meshes and bodies can be stored by slot too.
typedef struct fw_block_slot {
  fw_grid_index block;
  bool ready;    ///< All its heights are there.
  bool dropped;  ///< The last fw_terrain_stream took a ready block out of it.
  bool outdated;
  int32_t rows_filled;
  uint64_t ticket;
} fw_block_slot;

/// How many elements each buffer needs.
typedef struct fw_terrain_sizes {
  uint32_t heights;   ///< For one block, with a rim of one sample all round.
  uint32_t vertices;  ///< Positions and normals each take three floats for a vertex.
  uint32_t indices;
  uint32_t slots;
  uint64_t window_heights;  ///< For all the slots.
  double block_size;        ///< Metres.
} fw_terrain_sizes;

FW_API fw_status fw_terrain_init(const fw_settings* terrain_settings, fw_terrain* out);
/// Call it before fw_terrain_attach. It keeps the source's pointers.
FW_API fw_status fw_terrain_use_heights(fw_terrain* terrain, const fw_height_source* source);
/// A mesh keeps every sample at a stride of 1, and fewer at a divisor of terrain.samples - 1.
FW_API fw_status fw_terrain_measure(
    const fw_terrain* terrain, int32_t stride,
    fw_terrain_sizes* out);  // C++: block_size, height_count, index_count, slot_count, validate, vertex_count
/// Any thread may call it.
FW_API fw_status fw_terrain_heights(const fw_terrain* terrain, const fw_grid_index* block, float* heights,
                                    uint32_t heights_count);
/// The same for any patch. A function's height that is not finite is written as 0, and then reported.
FW_API fw_status fw_terrain_fill(const fw_terrain* terrain, const fw_patch* patch, float* heights,
                                 uint32_t heights_count);  // C++: fill_heights
/// Positions are from the block's corner.
FW_API fw_status fw_terrain_vertices(const fw_terrain* terrain, const float* heights, uint32_t heights_count,
                                     int32_t stride, float* positions, uint32_t positions_count, float* normals,
                                     uint32_t normals_count);  // C++: write_vertices
/// One copy serves every block.
FW_API fw_status fw_terrain_indices(const fw_terrain* terrain, int32_t stride, fw_winding winding, uint32_t* indices,
                                    uint32_t indices_count);  // C++: write_indices
/// Where a block's mesh goes in world space. Ask again after each shift.
FW_API fw_status fw_terrain_block_corner(const fw_terrain* terrain, const fw_grid_index* block, fw_vec3* out);
/// The point of the ground straight over or under a world-space point.
FW_API fw_status fw_terrain_ground_at(const fw_terrain* terrain, const fw_vec3* point, bool* out_found,
                                      fw_vec3* out);  // C++: terrain_world
/// Gives the terrain a window of blocks. It keeps both pointers. The heights are one block's for each slot, in order.
FW_API fw_status fw_terrain_attach(fw_terrain* terrain, fw_block_slot* slots, uint32_t slots_count, float* heights,
                                   uint32_t heights_count);
/// Keeps the window round a position, fills up to so many rows, and lists the slots that this made ready.
FW_API fw_status fw_terrain_stream(fw_terrain* terrain, const fw_vec3* position, const fw_vec3* velocity, int32_t rows,
                                   uint32_t* ready, uint32_t ready_count, uint32_t* out_written);  // C++: fill_window
/// After a tick: if the head has strayed, shifts the terrain, the rig and the props. Shift all else by the result.
FW_API fw_status fw_terrain_keep_near_zero(fw_terrain* terrain, fw_rig* rig, fw_prop_slot* props, uint32_t props_count,
                                           bool* out_found, fw_relocation* out);  // C++: keep_near_zero

// To fill on other threads, stream 0 rows and take jobs. Hand each back, to finish or to cancel, on the first thread.

/// Up to so many rows of the most urgent block that has no job out.
FW_API fw_status fw_terrain_next_job(fw_terrain* terrain, int32_t rows, bool* out_found, fw_block_job* out);
/// Any thread may call it, while the first goes on.
FW_API fw_status fw_terrain_run_job(const fw_terrain* terrain, const fw_block_job* job);  // C++: run_job
/// Gives the job's slot, if that is now ready.
FW_API fw_status fw_terrain_finish_job(fw_terrain* terrain, const fw_block_job* job, bool* out_found, uint32_t* out);
FW_API fw_status fw_terrain_cancel_job(fw_terrain* terrain, const fw_block_job* job);

FW_API fw_status fw_block_patch(const fw_grid_index* block, int32_t samples, fw_patch* out);
FW_API fw_status fw_rimmed_patch(const fw_grid_index* block, int32_t samples, fw_patch* out);
FW_API fw_status fw_sample_count(const fw_patch* patch, uint64_t* out);
/// Writes a block's heights, which are given with their rim, as a physics engine wants them.
FW_API fw_status fw_write_height_field(const float* heights, uint32_t heights_count, int32_t samples,
                                       const fw_height_field_layout* layout, float* values, uint32_t values_count);
/// The normal that an engine's contact with that field should have. The point is from the block's corner.
FW_API fw_status fw_smoothed_normal(const float* heights, uint32_t heights_count, int32_t samples, fw_real spacing,
                                    const fw_vec3* point, const fw_vec3* normal,
                                    fw_vec3* out);  // C++: smoothed_normal, validate

// The floating origin alone, for a game with no terrain.

typedef struct fw_floating_origin {
  double block_size;
  fw_grid_index block;  ///< The world's zero is at its corner.
} fw_floating_origin;

/// A point with every shift added back.
typedef struct fw_far_point {
  double x;
  double y;
  double z;
} fw_far_point;

FW_API fw_status fw_validate_origin(const fw_floating_origin* origin);  // C++: validate
FW_API fw_status fw_origin_shift(const fw_floating_origin* origin, const fw_vec3* focus, bool* out_found,
                                 fw_relocation* out);
FW_API fw_status fw_rebase_floating_origin(const fw_floating_origin* origin, const fw_relocation* by,
                                           fw_floating_origin* out);  // C++: rebase
FW_API fw_status fw_block_corner(const fw_floating_origin* origin, const fw_grid_index* block, fw_vec3* out);
FW_API fw_status fw_unshifted(const fw_floating_origin* origin, const fw_vec3* point, fw_far_point* out);
FW_API fw_status fw_in_world(const fw_floating_origin* origin, const fw_far_point* point, fw_vec3* out);
/// fw_rig_step, and then any shift of the origin, the rig, the props and these portals, which stand for the world's.
FW_API fw_status fw_rig_step_near_zero(fw_rig* rig, fw_prop_slot* props, uint32_t props_count,
                                       const fw_rig_input* input, const fw_settings* settings, const fw_world* world,
                                       fw_portal* portals, uint32_t portals_count, fw_floating_origin* origin,
                                       fw_real dt, fw_rig_result* out);  // C++: step

#ifdef __cplusplus
}
#endif

#endif
