// Terrain, in the caller's buffers.
#include "checks.hpp"
#include "world.hpp"

namespace footwork::c {
namespace {

[[nodiscard]] std::span<Vec3<float>> triples(std::span<float> numbers) {
  static_assert(sizeof(Vec3<float>) == 3 * sizeof(float));
  return {reinterpret_cast<Vec3<float>*>(numbers.data()), numbers.size() / 3};
}

[[nodiscard]] fw_status check_window(const fw_terrain& terrain) {
  return open(terrain).window ? FW_STATUS_OK
                              : fail(FW_STATUS_NOT_INITIALISED, "terrain", "has no window. See fw_terrain_attach");
}

}  // namespace

fw_status own::terrain_init(const fw_settings& terrain_settings, fw_terrain& out) {
  initialise(out, {open(terrain_settings).terrain});
  return FW_STATUS_OK;
}

fw_status own::terrain_use_heights(fw_terrain& terrain, const fw_height_source& source) {
  if (open(terrain).window) {
    return fail(FW_STATUS_BAD_ARGUMENT, "terrain", "has a window already, whose blocks would be out of date");
  }
  if (!is_finite(source.reach) || source.reach < 0) {
    return fail(FW_STATUS_BAD_ARGUMENT, "source.reach", "is negative or not finite");
  }
  open(terrain).heights.use(source);
  return FW_STATUS_OK;
}

fw_status own::terrain_measure(const fw_terrain& terrain, int32_t stride, fw_terrain_sizes& out) {
  const TerrainSettings& settings = open(terrain).settings;
  const MeshGrid grid{settings.samples, stride};
  if (const auto error = validate(grid)) {
    return refuse(*error);
  }
  put(out.heights, sample_count(rimmed_patch({}, settings.samples)));
  put(out.vertices, vertex_count(grid));
  put(out.indices, index_count(grid));
  put(out.slots, slot_count(settings));
  put(out.window_heights, height_count(settings));
  out.block_size = block_size(settings);
  return FW_STATUS_OK;
}

fw_status own::terrain_heights(const fw_terrain& terrain, const fw_grid_index& block, std::span<float> heights) {
  return status_of(open(terrain).heights.fill(rimmed_patch(in(block), open(terrain).settings.samples), heights));
}

fw_status own::terrain_fill(const fw_terrain& terrain, const fw_patch& patch, std::span<float> heights) {
  return status_of(fill_heights(open(terrain).heights, in(patch), heights));
}

fw_status own::terrain_vertices(const fw_terrain& terrain, std::span<const float> heights, int32_t stride,
                                std::span<float> positions, std::span<float> normals) {
  const TerrainSettings& settings = open(terrain).settings;
  const std::size_t floats = 3 * vertex_count({settings.samples, stride});
  fw_status status = check_size("positions", positions.size(), floats);
  status = status != 0 ? status : check_size("normals", normals.size(), floats);
  return status != 0 ? status
                     : status_of(write_vertices({heights, settings.samples}, settings.spacing,
                                                {triples(positions), triples(normals)}, stride));
}

fw_status own::terrain_indices(const fw_terrain& terrain, int32_t stride, fw_winding winding,
                               std::span<uint32_t> indices) {
  return status_of(write_indices({open(terrain).settings.samples, stride}, indices, static_cast<Winding>(winding)));
}

fw_status own::terrain_block_corner(const fw_terrain& terrain, const fw_grid_index& block, fw_vec3& out) {
  put(out, block_corner<Real>(open(terrain).origin, in(block)));
  return FW_STATUS_OK;
}

fw_status own::terrain_ground_at(const fw_terrain& terrain, const fw_vec3& point, bool& out_found, fw_vec3& out) {
  put(out_found, out, ground_of(open(terrain)).ground_at(in(point)));
  return FW_STATUS_OK;
}

fw_status own::terrain_attach(fw_terrain& terrain, std::span<fw_block_slot> slots, std::span<float> heights) {
  const BlockWindow window(open(terrain).settings, in_place(slots), heights);
  if (!window.error()) {
    open(terrain).window = window;
  }
  return status_of(window.error());
}

fw_status own::terrain_stream(fw_terrain& terrain, const fw_vec3& position, const fw_vec3& velocity, int32_t rows,
                              std::span<uint32_t> ready, uint32_t& out_written) {
  Terrain& own = open(terrain);
  if (const fw_status status = check_window(terrain)) {
    return status;
  }
  if (const fw_status status = check_size("ready", ready.size(), own.window->slots().size())) {
    return status;
  }
  own.window->follow(own.origin, in(position), in(velocity));
  out_written = 0;
  return status_of(
      fill_window(*own.window, own.heights, rows, [&](std::size_t slot) { put(ready[out_written++], slot); }));
}

fw_status own::terrain_keep_near_zero(fw_terrain& terrain, fw_rig& rig, std::span<fw_prop_slot> props, bool& out_found,
                                      fw_relocation& out) {
  const std::span all = in_place(props);
  put(out_found, out, keep_near_zero(open(terrain).origin, open(rig).player(), open(rig).hands(), all));
  return FW_STATUS_OK;
}

fw_status own::terrain_next_job(fw_terrain& terrain, int32_t rows, bool& out_found, fw_block_job& out) {
  const fw_status status = check_window(terrain);
  if (status == FW_STATUS_OK) {
    const auto job = open(terrain).window->next_job(rows);
    out_found = job.has_value();
    out = {};
    if (job) {
      initialise(out, *job);
    }
  }
  return status;
}

fw_status own::terrain_run_job(const fw_terrain& terrain, const fw_block_job& job) {
  return status_of(run_job(open(job), open(terrain).heights));
}

fw_status own::terrain_finish_job(fw_terrain& terrain, const fw_block_job& job, bool& out_found, uint32_t& out) {
  const fw_status status = check_window(terrain);
  if (status == FW_STATUS_OK) {
    out_found = open(terrain).window->finish(open(job));
    put(out, out_found ? open(job).slot : 0);
  }
  return status;
}

fw_status own::terrain_cancel_job(fw_terrain& terrain, const fw_block_job& job) {
  const fw_status status = check_window(terrain);
  if (status == FW_STATUS_OK) {
    open(terrain).window->cancel(open(job));
  }
  return status;
}

fw_status own::write_height_field(std::span<const float> heights, int32_t samples, const fw_height_field_layout& layout,
                                  std::span<float> field) {
  return status_of(footwork::write_height_field({heights, samples}, field, in(layout)));
}

fw_status own::smoothed_normal(std::span<const float> heights, int32_t samples, fw_real spacing, const fw_vec3& point,
                               const fw_vec3& normal, fw_vec3& out) {
  const BlockHeights block{heights, samples};
  const auto error = validate(block);
  if (!error) {
    put(out, footwork::smoothed_normal(block, spacing, in(point), in(normal)));
  }
  return status_of(error);
}

}  // namespace footwork::c
