#include "props.hpp"

#include "calls.hpp"
#include "footwork/collision/combined_world.hpp"
#include "footwork/portal/crossing.hpp"
#include "footwork/portal/surface.hpp"
#include "physics_world.hpp"

namespace footwork::addon {
namespace {

/// A capsule through the middle of a shape, and for a box one more in each of its long edges.
void add_parts(Prop<float>& prop, const Transform& transform, Vector3 half, bool square) {
  const int longest = half.x > greater(half.y, half.z) ? 0 : half.y >= half.z ? 1 : 2;
  const float thinnest = lesser(half.x, lesser(half.y, half.z));
  const auto add = [&](Vector3 side, float radius) {
    const Vector3 end = side * (half - radius);
    Vector3 other = end;
    other[longest] = -end[longest];
    if (prop.part_count < prop.parts.size()) {
      prop.parts[prop.part_count++] = {transform * end, transform * other, radius};
    }
  };
  Vector3 side(0);
  side[longest] = 1;
  add(side, thinnest);
  for (int edge = 0; square && edge < 4; ++edge) {
    side[(longest + 1) % 3] = edge % 2 == 0 ? 1 : -1;
    side[(longest + 2) % 3] = edge < 2 ? 1 : -1;
    add(side, thinnest / 4);
  }
}

/// Whether it is in an opening, where the engine's solid wall must not stop it. The library still sweeps a held prop.
/// Nothing holds up a loose one, so it must be quick.
bool is_passing(const Prop<float>& prop, Portals<float> portals, float dt) {
  constexpr float quick = 1.5F;  // m/s.
  const HeldShape<float> shape = shape_of(prop);
  const float reach = swing_radius(shape) + hull_of(shape).radius + 2 * dt * glm::length(prop.velocity.linear);
  const auto twin = twin_of(portals, prop.pose, reach);
  return twin &&
         (prop.phase == PropPhase::held || std::abs(glm::dot(Vector3(twin->own_clip), prop.velocity.linear)) > quick);
}

}  // namespace

void BodyProps::add(Rid body, const Array& shapes) {
  if (std::ranges::find(bodies_, body) != bodies_.end()) {
    return;
  }
  Prop<float> prop;
  prop.simulation = Simulation::driven;
  prop.collider = combined_id(WorldPart::first, {static_cast<std::uint64_t>(body), 0}).collider;
  for (int i = 0; i < shapes.size(); ++i) {
    add_parts(prop, shapes[i]["transform"_name].as<Transform>(), shapes[i]["size"_name].as<Vector3>() / 2.0F,
              shapes[i]["square"_name].as<bool>());
  }
  // A held prop is known by its place, so places are used again and never closed up.
  const auto place = static_cast<std::size_t>(std::ranges::find(bodies_, Rid{}) - bodies_.begin());
  props.resize(greater(props.size(), place + 1));
  bodies_.resize(props.size());
  kept_.resize(props.size());
  props[place] = prop;
  bodies_[place] = body;
}

void BodyProps::remove(Rid body) {
  if (const auto found = std::ranges::find(bodies_, body); found != bodies_.end()) {
    const auto index = static_cast<std::size_t>(found - bodies_.begin());
    let_through_walls(index, false);
    *found = {};
    props[index].scale = 0;  // Unusable, so no hand keeps it.
  }
}

std::uint64_t BodyProps::instance_id(std::size_t prop) const {
  const Rid body = bodies_[prop];
  return body != Rid{} ? server_.call("body_get_object_instance_id"_name, body).as<std::uint64_t>() : 0;
}

void BodyProps::read(Portals<float> portals, float dt) {
  for (std::size_t i = 0; i < props.size(); ++i) {
    void* state = bodies_[i] != Rid{} ? calls().body_get_direct_state(server_object_, bodies_[i]) : nullptr;
    if (state == nullptr) {
      bodies_[i] = {};
      kept_[i] = {};
      props[i].scale = 0;
      continue;
    }
    Prop<float>& prop = props[i];
    prop.pose = kept_[i].pose = to_pose(calls().get_body_transform(state));
    prop.scale = 1;  // Godot does not scale rigid bodies.
    prop.velocity = {calls().get_linear_velocity(state), calls().get_angular_velocity(state)};
    let_through_walls(i, !portals.empty() && is_passing(prop, portals, dt));
    if (prop.phase == PropPhase::held) {
      const auto inverse_inertia = calls().get_inverse_inertia(state);
      constexpr float locked = 1e-6F;  // An axis that cannot turn has an inverse of zero.
      prop.mass = 1 / greater(calls().get_inverse_mass(state), locked);
      prop.inertia = 1 / greater(lesser(inverse_inertia.x, lesser(inverse_inertia.y, inverse_inertia.z)), locked);
      continue;
    }
    prop.centre_of_mass = calls().get_center_of_mass_local(state);
    if (portals.empty()) {
      continue;
    }
    const Vector3 before = prop.pose.position - prop.velocity.linear * dt;
    if (const Crossing<float> crossing = cross_portals(portals, before, prop.pose.position, dt); crossing.count > 0) {
      prop.pose = crossing.through * prop.pose;
      prop.velocity = {velocity_after(crossing, prop.velocity.linear),
                       map_direction(crossing.through, prop.velocity.angular) + crossing.added_spin};
      set_body(i, true);
      let_through_walls(i, true);
    }
  }
}

void BodyProps::write(std::optional<std::size_t> index) {
  constexpr float unmoved = 1e-4F;  // Metres, or half radians. Setting a pose makes the engine drop its contacts.
  if (index) {
    const Pose<float>& now = props[*index].pose;
    const Pose<float>& before = kept_[*index].pose;
    set_body(*index, glm::distance(now.position, before.position) > unmoved ||
                         glm::length(now.orientation + -before.orientation) > unmoved);
  }
}

void BodyProps::let_through_walls(std::size_t index, bool through) {
  Variant& mask = kept_[index].mask;
  if (through && !mask) {
    mask = server_.call("body_get_collision_mask"_name, bodies_[index]);
    server_.call("body_set_collision_mask"_name, bodies_[index], 0);
  } else if (!through && mask) {
    server_.call("body_set_collision_mask"_name, bodies_[index], std::exchange(mask, {}));
  }
}

void BodyProps::set_body(std::size_t index, bool with_pose) {
  const Prop<float>& prop = props[index];
  const auto set = [&](int state, const Variant& to) {
    server_.call("body_set_state"_name, bodies_[index], state, to);
  };
  if (bodies_[index] == Rid{}) {
    return;
  }
  if (with_pose) {
    set(body_transform, to_transform(prop.pose));
  }
  set(body_linear_velocity, prop.velocity.linear);
  set(body_angular_velocity, prop.velocity.angular);
}

}  // namespace footwork::addon
