// What writes into the caller's buffers: portal views, the vignette's ring and the focus plane's corners.
#include "checks.hpp"
#include "world.hpp"

namespace footwork::c {

fw_status own::plan_views(std::span<const fw_portal> portals, const fw_relocation& camera, const fw_lens& lens,
                          const fw_settings& portal_settings, uint16_t leaving, std::span<fw_portal_view> views,
                          uint32_t& out_written) {
  if (const fw_status status = check_size("views", views.size(), 1)) {
    return status;
  }
  std::array<PortalView<Real>, 65> room;
  const auto plan = footwork::plan_views(in_place(portals), in(camera), in(lens), open(portal_settings).portal,
                                         std::span(room).first(lesser(views.size(), room.size())), leaving);
  if (plan.fault != ViewFault::none) {
    return fail(FW_STATUS_BAD_ARGUMENT, plan.fault == ViewFault::bad_lens ? "lens" : "camera",
                "is not finite, or cannot be inverted");
  }
  for (std::size_t i = 0; i < plan.views.size(); ++i) {
    put(views[i], plan.views[i]);
  }
  put(out_written, plan.views.size());
  return FW_STATUS_OK;
}

fw_status own::portal_surface(std::span<const fw_portal> portals, uint16_t gate, uint16_t leaving,
                              const fw_relocation& camera, const fw_lens& lens, fw_winding winding,
                              std::span<fw_vec3> vertices, uint32_t& out_written) {
  const auto way = gate_among<Real>(in_place(portals), gate, leaving);
  if (!way) {
    return fail(FW_STATUS_BAD_ARGUMENT, "gate", "leads nowhere");
  }
  if (const fw_status status = check_size("vertices", vertices.size(), surface_vertices(way->shape))) {
    return status;
  }
  const Real push = surface_push(*way, in(camera), in(lens));
  put(out_written, surface_mesh(*way, push, in_place(vertices), ellipse_sides, static_cast<Winding>(winding)).size());
  return FW_STATUS_OK;
}

fw_status own::ring_mesh(uint32_t segments, fw_winding winding, std::span<fw_vec3> vertices,
                         std::span<uint32_t> indices) {
  switch (write_ring_mesh(in_place(vertices), indices, segments, static_cast<Winding>(winding))) {
    case RingResult::written:
      return FW_STATUS_OK;
    case RingResult::vertices_too_short:
      return fail(FW_STATUS_SHORT_BUFFER, "vertices", "needs 2 elements for each segment");
    case RingResult::indices_too_short:
      return fail(FW_STATUS_SHORT_BUFFER, "indices", "needs 6 elements for each segment");
    default:
      return fail(FW_STATUS_BAD_ARGUMENT, "segments", "is below 3, or too many to index");
  }
}

fw_status own::focus_corners(const fw_focus_plane& plane, fw_real half_side, const fw_vec3& up,
                             std::span<fw_vec3> corners) {
  return put_all("corners", corners, footwork::focus_corners(in(plane), half_side, in(up)));
}

}  // namespace footwork::c
