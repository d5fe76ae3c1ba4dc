// The meshes and cameras that draw the vignette and portals. Scripts know them as FootworkPictures.
#include "classes.hpp"
#include "footwork/comfort/vignette_ring.hpp"
#include "footwork/portal/surface.hpp"
#include "portals.hpp"
#include "registration.hpp"

namespace footwork::addon {
namespace {

struct Pictures {};

PackedVector3Array vignette_triangles() {
  std::array<Vector3, ring_vertex_count(default_ring_segments)> vertices;
  std::array<std::uint16_t, ring_index_count(default_ring_segments)> indices{};
  std::ignore = write_ring_mesh(std::span(vertices), std::span(indices));
  std::array<Vector3, indices.size()> corners;
  std::ranges::transform(indices, corners.begin(), [&](std::size_t index) { return vertices[index]; });
  return PackedVector3Array(std::span<const Vector3>(corners));
}

/// In the mouth's own space: the opening, and a cup behind it that is 1 deep.
PackedVector3Array portal_triangles(Vector2 size, bool ellipse) {
  const auto gate = gate_of(Portal<float>{{}, {}, size / 2.0F, ellipse ? MouthShape::ellipse : MouthShape::rectangle});
  std::array<Vector3, surface_vertices(MouthShape::ellipse)> corners;
  return PackedVector3Array(gate ? surface_mesh(*gate, 1, corners, ellipse_sides, Winding::clockwise)
                                 : std::span<const Vector3>());
}

/// The part of a convex outline where `inside` is not negative.
template <std::invocable<Vector2> Inside>
std::vector<Vector2> clipped(const std::vector<Vector2>& outline, const Inside& inside) {
  std::vector<Vector2> kept;
  for (std::size_t i = 0; i < outline.size(); ++i) {
    const Vector2 from = outline[i];
    const Vector2 to = outline[(i + 1) % outline.size()];
    if (inside(from) >= 0) {
      kept.push_back(from);
    }
    if ((inside(from) < 0) != (inside(to) < 0)) {
      kept.push_back(glm::mix(from, to, inside(from) / (inside(from) - inside(to))));
    }
  }
  return kept;
}

/// Godot's cameras take no oblique projection. So the camera behind the exit faces it squarely, and its near plane is
/// the square of the opening that the eye can see: its `centre` and `side`, in the mouth's own space. Empty if none is.
Dictionary portal_view(const Object& portal, const Transform& eye_in_world, const Projection& projection) {
  constexpr float nearest = 0.002F;  // Metres. Any nearer, and the frustum is too wide for `float`.
  constexpr float wider = 1.25F;     // The pose that is drawn with is newer than this one.
  const auto gate = gate_of(to_portal(portal));
  const Relocation<float> camera = camera_at(to_pose(eye_in_world));
  if (!gate || !usable(camera)) {
    return {};
  }
  const float push = surface_push(*gate, camera, Lens<float>{projection}) / gate->entry.scale;
  Vector3 eye = in_entry(*gate, camera.translation);
  if (eye.z <= -push) {
    return {};
  }
  eye.z = greater(eye.z, nearest);

  const Vector2 half = gate->half_size;
  const Quat<float> to_view = inverse_rotation(camera.rotation) * gate->entry.pose.orientation;
  std::vector<Vector2> seen{-half, {half.x, -half.y}, half, {-half.x, half.y}};
  for (const Vector2 edge : {Vector2(1, 0), Vector2(-1, 0), Vector2(0, 1), Vector2(0, -1)}) {
    seen = clipped(seen, [&](Vector2 point) {
      const glm::vec4 clip = projection * glm::vec4(to_view * (Vector3(point, 0) - eye), 0);
      return clip.w * wider - glm::dot(Vector2(clip), edge);
    });
  }
  Vector2 low = half;
  Vector2 high = -half;
  for (const Vector2 point : seen) {
    low = glm::min(low, point);
    high = glm::max(high, point);
  }
  const float side = greater(high.x - low.x, high.y - low.y);
  if (side <= 0) {
    return {};
  }
  const Vector2 centre = (low + high) / 2.0F;
  const float scale = gate->exit.scale;
  return dictionary({{"camera", to_transform(gate->through * (frame_of(gate->entry) * Pose<float>{eye}))},
                     {"size", side * scale},
                     {"offset", (centre - Vector2(eye)) * scale},
                     {"near", eye.z * scale},
                     {"eye", eye},
                     {"window", Vector3(centre, side)},
                     {"push", push}});
}

}  // namespace

void register_pictures() {
  Class<Pictures>("FootworkPictures")
      .function("vignette_triangles", vignette_triangles)
      .function("portal_triangles", portal_triangles, {"size", "ellipse"})
      .function("portal_view", portal_view, {"portal", "eye", "projection"});
}

}  // namespace footwork::addon
