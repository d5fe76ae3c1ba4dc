#include "physics_world.hpp"

#include "calls.hpp"

namespace footwork::addon {
namespace {

/// A mesh that no query has met between two of these many refreshes is dropped.
constexpr unsigned mesh_lifetime = 10'000;

float distance_to_furthest(const Bounds<float>& bounds, Vector3 point) {
  return glm::length(glm::max(point - bounds.low, bounds.high - point));
}

}  // namespace

void Pieces::refresh(Rid own_body, Rid left_out) {
  regions_.clear();
  last_surface_.reset();
  if (++refreshes_ % mesh_lifetime == 0) {
    std::erase_if(meshes_, [](const auto& kept) { return !kept.second.used; });
    for (auto& kept : meshes_) {
      kept.second.used = false;
    }
  }
  if (const std::array now{own_body, left_out}; now != left_out_) {
    left_out_ = now;
    query_.call("set_exclude"_name, array({own_body, left_out}));
    query_.call("set_shape"_name, probe_);
  }
  const Rid space = own_body != Rid{} ? calls().body_get_space(server_object_, own_body) : Rid{};
  space_ = object_from(space != Rid{} ? calls().space_get_direct_state(server_object_, space) : nullptr);
  if (space != Rid{}) {
    calls().set_collision_mask(query_object_, calls().body_get_collision_mask(server_object_, own_body));
  }
}

const Pieces::Region& Pieces::region_with(const Bounds<float>& bounds) const {
  for (const Region& region : regions_) {
    if (distance_to_furthest(bounds, region.ball.a) <= region.ball.radius) {
      return region;
    }
  }
  // Wide enough that the first query of a tick answers for the rest, and in steps, since resizing the probe is slow.
  constexpr float step = 0.25F;
  constexpr float spare = 1.5F;  // From the middle of the body, this takes in the ray that looks a step below the feet.
  const Vector3 centre = glm::clamp(asker, bounds.low, bounds.high);
  const float radius = step * std::ceil(greater(distance_to_furthest(bounds, centre), 1) * spare / step);
  Region region{sphere(centre, radius)};
  for (const auto& [body, index] : shapes_in(region.ball)) {
    if (auto shape = is_pushable(body) ? std::nullopt : read_shape(body, index, region.ball)) {
      region.solids.push_back({body, std::move(*shape)});
    }
  }
  return regions_.emplace_back(std::move(region));
}

std::vector<std::pair<Rid, int>> Pieces::shapes_in(const Capsule<float>& ball) const {
  if (ball.radius != probe_radius_) {
    probe_radius_ = ball.radius;
    probe_.call("set_radius"_name, ball.radius);
  }
  calls().set_transform(query_object_, Transform{.origin = ball.a});
  constexpr int first_room = 8;
  std::vector<std::pair<Rid, int>> shapes;
  shapes.reserve(first_room);
  Variant known;
  // Jolt gives a result for each triangle. So when the list is full, ask again without the bodies that are wholly
  // known.
  for (int room = std::exchange(met_repeats_, false) ? 2 : first_room;; room = greater(2 * room, first_room)) {
    const Variant results = space_.call("intersect_shape"_name, query_, room);
    const int count = results.size();
    const std::size_t before = shapes.size();
    for (int i = 0; i < count; ++i) {
      const Variant result = results[i];
      const std::pair shape{result["rid"_name].as<Rid>(), result["shape"_name].as<int>()};
      if (std::ranges::find(shapes, shape) == shapes.end()) {
        shapes.push_back(shape);
      } else {
        met_repeats_ = true;
      }
    }
    if (count < room) {
      break;
    }
    known = known ? known : array({left_out_[0], left_out_[1]});
    for (const auto& shape : std::span(shapes).subspan(before)) {
      if (server_.call("body_get_shape_count"_name, shape.first).as<int>() == 1) {
        known.call("append"_name, shape.first);
      }
    }
    query_.call("set_exclude"_name, known);
  }
  if (known) {
    query_.call("set_exclude"_name, array({left_out_[0], left_out_[1]}));
  }
  return shapes;
}

bool Pieces::is_pushable(Rid body) const {
  constexpr int first_rigid_mode = 2;  // PhysicsServer3D.BODY_MODE_RIGID
  constexpr int mass = 2;              // PhysicsServer3D.BODY_PARAM_MASS
  return calls().body_get_mode(server_object_, body) >= first_rigid_mode &&
         server_.call("body_get_param"_name, body, mass).as<float>() <= pushable_mass;
}

std::optional<Shape> Pieces::read_shape(Rid body, int index, const Capsule<float>& ball) const {
  const auto shape = calls().body_get_shape(server_object_, body, index);
  const auto type = static_cast<ShapeType>(calls().shape_get_type(server_object_, shape));
  const Transform transform = calls().body_get_state(server_object_, body, body_transform).as<Transform>() *
                              calls().body_get_shape_transform(server_object_, body, index);
  if (type != ShapeType::concave && type != ShapeType::height_map) {
    return convex_shape(type, calls().shape_get_data(server_object_, shape), transform, ball);
  }
  KeptMesh& kept = meshes_[shape];
  kept = {kept.faces ? kept.faces : std::make_shared<const Faces>(calls().shape_get_data(server_object_, shape))};
  return Mesh{transform, kept.faces};
}

std::optional<Surface<float>> Pieces::surface(SurfaceId id) const {
  if (const Rid body{id.collider}; !last_surface_ || last_surface_->first != body) {
    last_surface_ = {body, read_surface(body)};
  }
  return last_surface_->second;
}

std::optional<Surface<float>> Pieces::read_surface(Rid body) const {
  void* state = calls().body_get_direct_state(server_object_, body);
  if (state == nullptr) {
    return std::nullopt;
  }
  // Only the velocity at a point takes in a static body's constant motion in both engines, so the spin comes from it.
  const auto at = [&](Vector3 arm) { return calls().get_velocity_at_local_position(state, arm); };
  const Vector3 velocity = at({0, 0, 0});
  const Vector3 across = at({1, 0, 0}) - velocity;
  const Vector3 above = at({0, 1, 0}) - velocity;
  const bool climbable = finds_holds && object_with_id(calls().body_get_object_instance_id(server_object_, body))
                                            .call("is_in_group"_name, "footwork_climbable"_name)
                                            .as<bool>();
  return Surface<float>{to_pose(calls().body_get_state(server_object_, body, body_transform).as<Transform>()),
                        velocity,
                        {above.z, -across.z, across.y},
                        climbable};
}

std::optional<Hit<float>> PhysicsWorld::sweep(const Capsule<float>& capsule, Vector3 motion,
                                              const Filter<float>& filter) const {
  asker = (capsule.a + capsule.b) / 2.0F;
  return PieceWorld::sweep(capsule, motion, filter);
}

std::optional<Hit<float>> PhysicsWorld::raycast(Vector3 start, Vector3 motion, const Filter<float>& filter) const {
  asker = start;
  return PieceWorld::raycast(start, motion, filter);
}

std::size_t PhysicsWorld::contacts(const Capsule<float>& capsule, float margin, const Filter<float>& filter,
                                   std::span<Contact<float>> out) const {
  asker = (capsule.a + capsule.b) / 2.0F;
  return PieceWorld::contacts(capsule, margin, filter, out);
}

}  // namespace footwork::addon
