// Questions that the caller puts to a world, or to one convex shape.
#include "checks.hpp"
#include "world.hpp"

namespace footwork::c {
namespace {

[[nodiscard]] Filter<Real> filter_for(fw_purpose purpose) { return {static_cast<Purpose>(purpose)}; }

struct FurthestCorner {
  std::span<const Vec3<Real>> corners;

  [[nodiscard]] Vec3<Real> operator()(Vec3<Real> direction) const {
    return std::ranges::max(corners, {}, [&](Vec3<Real> corner) { return glm::dot(corner, direction); });
  }
};

using Hull = Convex<Real, FurthestCorner>;

/// Writes `question(hull)`.
template <class Out, class Question>
[[nodiscard]] fw_status ask_hull(std::span<const fw_vec3> corners, const fw_pose& pose, Real radius, bool& out_found,
                                 Out& out, const Question& question) {
  const fw_status status = check_size("corners", corners.size(), 1);
  if (status == FW_STATUS_OK) {
    put(out_found, out, question(Hull{in(pose), {in_place(corners)}, radius}));
  }
  return status;
}

}  // namespace

fw_status own::world_sweep(const fw_world& world, const fw_capsule& capsule, const fw_vec3& motion, fw_purpose purpose,
                           bool& out_found, fw_hit& out) {
  put(out_found, out, in(world).sweep(in(capsule), in(motion), filter_for(purpose)));
  return FW_STATUS_OK;
}

fw_status own::world_raycast(const fw_world& world, const fw_vec3& start, const fw_vec3& motion, fw_purpose purpose,
                             bool& out_found, fw_hit& out) {
  put(out_found, out, in(world).raycast(in(start), in(motion), filter_for(purpose)));
  return FW_STATUS_OK;
}

fw_status own::world_contacts(const fw_world& world, const fw_capsule& capsule, fw_real margin, fw_purpose purpose,
                              std::span<fw_contact> contacts, uint32_t& out_written) {
  put(out_written, in(world).contacts(in(capsule), margin, filter_for(purpose), in_place(contacts)));
  return FW_STATUS_OK;
}

fw_status own::deepest_contact(const fw_world& world, const fw_capsule& capsule, fw_real margin, fw_purpose purpose,
                               bool& out_found, fw_contact& out) {
  put(out_found, out, footwork::deepest_contact(in(world), in(capsule), margin, filter_for(purpose)));
  return FW_STATUS_OK;
}

fw_status own::raycast_converted(const fw_world& world, fw_engine engine, const fw_vec3& start, const fw_vec3& motion,
                                 fw_purpose purpose, bool& out_found, fw_hit& out) {
  put(out_found, out,
      converted<Real>(RigWorld(world).whole(), conventions[engine])
          .raycast(in(start), in(motion), filter_for(purpose)));
  return FW_STATUS_OK;
}

fw_status own::raycast_seen_from(const fw_world& world, const fw_relocation& frame, const fw_vec3& start,
                                 const fw_vec3& motion, fw_purpose purpose, bool& out_found, fw_hit& out) {
  put(out_found, out, RigWorld(world).room(&frame).raycast(in(start), in(motion), filter_for(purpose)));
  return FW_STATUS_OK;
}

fw_status own::sweep_through_portals(const fw_world& world, const fw_viewpoint& viewpoint, const fw_capsule& capsule,
                                     const fw_vec3& motion, fw_purpose purpose, bool& out_found, fw_hit& out) {
  put(out_found, out, RigWorld(world).open(viewpoint).sweep(in(capsule), in(motion), filter_for(purpose)));
  return FW_STATUS_OK;
}

fw_status own::raycast_through_portals(const fw_world& world, const fw_viewpoint& viewpoint, const fw_vec3& start,
                                       const fw_vec3& motion, fw_purpose purpose, bool& out_found, fw_hit& out) {
  put(out_found, out, RigWorld(world).open(viewpoint).raycast(in(start), in(motion), filter_for(purpose)));
  return FW_STATUS_OK;
}

fw_status own::contacts_through_portals(const fw_world& world, const fw_viewpoint& viewpoint, const fw_capsule& capsule,
                                        fw_real margin, fw_purpose purpose, std::span<fw_contact> contacts,
                                        uint32_t& out_written) {
  put(out_written,
      RigWorld(world).open(viewpoint).contacts(in(capsule), margin, filter_for(purpose), in_place(contacts)));
  return FW_STATUS_OK;
}

fw_status own::surface_of(const fw_world& world, const fw_viewpoint& viewpoint, const fw_surface_id& id,
                          bool& out_found, fw_surface& out) {
  put(out_found, out, footwork::surface_of(RigWorld(world).open(viewpoint), in(id)));
  return FW_STATUS_OK;
}

fw_status own::passage_to(const fw_world& world, const fw_viewpoint& viewpoint, const fw_surface_id& id,
                          fw_relocation& out) {
  put(out, footwork::passage_to(RigWorld(world).open(viewpoint), in(id)));
  return FW_STATUS_OK;
}

fw_status own::contact_with_hull(std::span<const fw_vec3> corners, const fw_pose& pose, fw_real radius,
                                 const fw_capsule& capsule, fw_real margin, bool& out_found, fw_contact& out) {
  return ask_hull(corners, pose, radius, out_found, out,
                  [&](const Hull& hull) { return contact_with(hull, in(capsule), margin); });
}

fw_status own::ray_against_hull(std::span<const fw_vec3> corners, const fw_pose& pose, fw_real radius,
                                const fw_vec3& start, const fw_vec3& motion, bool& out_found, fw_hit& out) {
  return ask_hull(corners, pose, radius, out_found, out,
                  [&](const Hull& hull) { return ray_against(hull, in(start), in(motion)); });
}

fw_status own::sweep_against_hull(std::span<const fw_vec3> corners, const fw_pose& pose, fw_real radius,
                                  const fw_capsule& capsule, const fw_vec3& motion, bool& out_found, fw_hit& out) {
  return ask_hull(corners, pose, radius, out_found, out,
                  [&](const Hull& hull) { return sweep_against(hull, in(capsule), in(motion)); });
}

fw_status own::sweep_convex(const fw_world& world, const fw_capsule& capsule, const fw_vec3& motion, bool& out_found,
                            fw_hit& out) {
  const Real beyond = 2 * glm::length(in(motion)) + capsule.radius;
  const auto nearest = [&](const Capsule<Real>& at) {
    // A normal of zero ends the sweep.
    return footwork::deepest_contact(in(world), at, beyond, {})
        .value_or(Contact<Real>{Vec3<Real>(0), Vec3<Real>(0), beyond, {}});
  };
  put(out_found, out, footwork::sweep_convex(in(capsule), in(motion), nearest));
  return FW_STATUS_OK;
}

}  // namespace footwork::c
