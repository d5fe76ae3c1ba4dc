// Puts each query to the boxes or the callbacks, and to the terrain.
#include "world.hpp"

#include "checks.hpp"

namespace footwork::c {
namespace {

/// Leaves out answers that are not finite, so that an engine's NaN never reaches the state.
class CallbackWorld {
 public:
  using Real = fw_real;

  explicit CallbackWorld(const fw_world& world) : world_(&world) {}

  [[nodiscard]] std::optional<Hit<Real>> sweep(const Capsule<Real>& capsule, Vec3<Real> motion,
                                               const Filter<Real>& filter) const {
    return cast(world_->sweep, query_of(capsule, motion, 0, filter));
  }

  [[nodiscard]] std::optional<Hit<Real>> raycast(Vec3<Real> start, Vec3<Real> motion,
                                                 const Filter<Real>& filter) const {
    return cast(world_->raycast, query_of(sphere(start, 0), motion, 0, filter));
  }

  [[nodiscard]] std::size_t contacts(const Capsule<Real>& capsule, Real margin, const Filter<Real>& filter,
                                     std::span<Contact<Real>> out) const {
    const fw_query query = query_of(capsule, Vec3<Real>(0), margin, filter);
    const std::size_t claimed = world_->contacts(world_->context, &query, reinterpret_cast<fw_contact*>(out.data()),
                                                 static_cast<uint32_t>(out.size()));
    const auto found = out.first(lesser(claimed, out.size()));
    const auto broken = [](const Contact<Real>& each) {
      return !is_finite(each.point + each.normal + each.separation);
    };
    return found.size() - std::ranges::remove_if(found, broken).size();
  }

  [[nodiscard]] std::optional<Surface<Real>> surface(SurfaceId id) const {
    const fw_surface_id asked{id.collider, id.passage};
    fw_surface found{};
    if (world_->surface == nullptr || world_->surface(world_->context, &asked, &found) == 0) {
      return std::nullopt;
    }
    const Surface<Real> answer = in(found);
    return usable(answer.pose) && is_finite(answer.velocity + answer.spin) ? std::optional(answer) : std::nullopt;
  }

 private:
  [[nodiscard]] static fw_query query_of(const Capsule<Real>& capsule, Vec3<Real> motion, Real margin,
                                         const Filter<Real>& filter) {
    fw_query query{{}, {}, margin, static_cast<fw_purpose>(filter.purpose), filter.test != nullptr ? &filter : nullptr};
    put(query.capsule, capsule);
    put(query.motion, motion);
    return query;
  }

  [[nodiscard]] std::optional<Hit<Real>> cast(fw_cast_callback callback, const fw_query& query) const {
    fw_hit found{};
    if (callback(world_->context, &query, &found) == 0) {
      return std::nullopt;
    }
    const Hit<Real> hit = in(found);
    return is_finite(hit.point + hit.normal + hit.fraction) ? std::optional(hit) : std::nullopt;
  }

  const fw_world* world_;
};

/// Returns `question(w)`, where `w` is the World that `world` describes.
template <class Question>
[[nodiscard]] auto ask(const fw_world& world, const Question& question) {
  if (world.terrain != nullptr) {
    fw_world rest = world;
    rest.terrain = nullptr;
    const AnyWorld first(rest);
    const auto ground = ground_of(open(*world.terrain));
    return question(CombinedWorld(first, ground));
  }
  if (world.sweep != nullptr) {
    return question(CallbackWorld(world));
  }
  return question(BoxWorld<Real>(in_place(std::span(world.boxes, world.boxes_count)),
                                 in_place(std::span(world.nodes, world.nodes_count))));
}

}  // namespace

std::optional<Hit<Real>> AnyWorld::sweep(const Capsule<Real>& capsule, Vec3<Real> motion,
                                         const Filter<Real>& filter) const {
  return ask(*world_, [&](const auto& world) { return world.sweep(capsule, motion, filter); });
}

std::optional<Hit<Real>> AnyWorld::raycast(Vec3<Real> start, Vec3<Real> motion, const Filter<Real>& filter) const {
  return ask(*world_, [&](const auto& world) { return world.raycast(start, motion, filter); });
}

std::size_t AnyWorld::contacts(const Capsule<Real>& capsule, Real margin, const Filter<Real>& filter,
                               std::span<Contact<Real>> out) const {
  return ask(*world_, [&](const auto& world) { return world.contacts(capsule, margin, filter, out); });
}

std::optional<Surface<Real>> AnyWorld::surface(SurfaceId id) const {
  return ask(*world_, [&](const auto& world) { return world.surface(id); });
}

fw_status check(const char* name, const fw_world* world) {
  if (const fw_status status = check_out(name, world)) {
    return status;
  }
  const bool any = world->sweep != nullptr || world->raycast != nullptr || world->contacts != nullptr;
  if (any && (world->sweep == nullptr || world->raycast == nullptr || world->contacts == nullptr)) {
    return fail(FW_STATUS_NULL_POINTER, name, "needs all of sweep, raycast and contacts, or none");
  }
  if (any && world->boxes_count > 0) {
    return fail(FW_STATUS_BAD_ARGUMENT, name, "has both boxes and callbacks");
  }
  fw_status status = check("world.boxes", world->boxes, world->boxes_count);
  status = status != 0 ? status : check("world.nodes", world->nodes, world->nodes_count);
  status = status != 0 ? status : check("world.portals", world->portals, world->portals_count);
  if (status == 0 && world->nodes_count > 0 && world->nodes->size != world->nodes_count) {
    return fail(FW_STATUS_NOT_INITIALISED, "world.nodes", "is not exactly what fw_index_boxes wrote");
  }
  return status != 0 || world->terrain == nullptr ? status : check("world.terrain", world->terrain);
}

fw_status own::query_accepts(const fw_query& query, const fw_vec3& point, const fw_vec3& normal,
                             const fw_surface_id& surface, bool& out) {
  const auto* const filter = static_cast<const Filter<Real>*>(query.test);
  out = filter == nullptr || filter->accepts(in(point), in(normal), in(surface));
  return FW_STATUS_OK;
}

fw_status own::index_boxes(std::span<const fw_box> boxes, std::span<fw_box_node> nodes) {
  static_assert(offsetof(fw_box_node, size) == offsetof(BoxNode<Real>, size));
  const fw_status status = check_size("nodes", nodes.size(), box_index_size(boxes.size()));
  if (status == 0) {
    static_cast<void>(build_box_index(in_place(boxes), in_place(nodes)));
  }
  return status;
}

}  // namespace footwork::c
