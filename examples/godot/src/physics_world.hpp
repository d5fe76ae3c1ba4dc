// A World on Godot's physics server, whichever engine is behind it. Godot's own casts give no normal and ignore what
// they start in, so the server only lists the shapes that are near, and the library measures them.
#pragma once

#include <deque>
#include <unordered_map>

#include "shapes.hpp"

namespace footwork::addon {

/// Lists the pieces of the server's bodies. A surface's `collider` is the number in its body's RID.
class Pieces {
 public:
  using Real = float;

  /// Rigid bodies up to this mass are left out, so that they never move the view and the player pushes them. kg.
  float pushable_mass = 20;
  /// Whether `surface` tells what is climbable, which is slow to ask and matters only to a closed hand.
  bool finds_holds = true;

  /// Call it before each tick's queries, and after moving any collider: the server's answers are kept until then.
  /// Queries meet what is in the space and the collision mask of `own_body`, but for itself and `left_out`.
  void refresh(Rid own_body, Rid left_out = {});

  /// Meshes and height maps are read once. Call this after changing one in place.
  void forget_meshes() { meshes_.clear(); }

  template <std::invocable<const Box<float>&, std::uint64_t> Visit>
  void for_each_piece(const Bounds<float>& bounds, Purpose /*purpose*/, const Visit& visit) const {
    for (const Solid& solid : region_with(bounds).solids) {
      const auto id = static_cast<std::uint64_t>(solid.body);
      if (const auto* box = std::get_if<Box<float>>(&solid.shape)) {
        visit(*box, id);
      } else if (const auto* hull = std::get_if<Hull>(&solid.shape)) {
        const auto furthest = [hull](Vector3 direction) { return hull->furthest(direction); };
        visit(Convex<float, decltype(furthest)>{{hull->transform.origin}, furthest, hull->radius}, id);
      } else if (const auto* mesh = std::get_if<Mesh>(&solid.shape)) {
        mesh->faces->for_each(mesh->in_own_space(bounds), [&](const Triangle<float>& own) {
          visit(Triangle<float>{mesh->transform * own.a, mesh->transform * own.b, mesh->transform * own.c}, id);
        });
      }
    }
  }

  [[nodiscard]] std::optional<Surface<float>> surface(SurfaceId id) const;

 protected:
  /// Where the query starts. Both engines hide a one-sided mesh from a shape whose centre is behind it.
  mutable Vector3 asker{0};

 private:
  struct Solid {
    Rid body;
    Shape shape;
  };
  struct Region {
    Capsule<float> ball;
    std::vector<Solid> solids{};
  };
  struct KeptMesh {
    std::shared_ptr<const Faces> faces;
    bool used = true;
  };

  [[nodiscard]] const Region& region_with(const Bounds<float>& bounds) const;
  [[nodiscard]] std::vector<std::pair<Rid, int>> shapes_in(const Capsule<float>& ball) const;
  [[nodiscard]] bool is_pushable(Rid body) const;
  [[nodiscard]] std::optional<Shape> read_shape(Rid body, int index, const Capsule<float>& ball) const;
  [[nodiscard]] std::optional<Surface<float>> read_surface(Rid body) const;

  Object server_ = singleton("PhysicsServer3D"_name);
  Object query_ = create("PhysicsShapeQueryParameters3D"_name);
  Object probe_ = create("SphereShape3D"_name);
  void* server_object_ = server_.object();
  void* query_object_ = query_.object();
  Variant space_;
  std::array<Rid, 2> left_out_{};
  unsigned refreshes_ = 0;
  mutable float probe_radius_ = 0;
  mutable bool met_repeats_ = false;    ///< In the last list. The next one then starts short, as each result is slow.
  mutable std::deque<Region> regions_;  ///< A deque, because a filter may ask again while one is being read.
  mutable std::unordered_map<Rid, KeptMesh> meshes_;
  mutable std::optional<std::pair<Rid, std::optional<Surface<float>>>> last_surface_;
};

class PhysicsWorld : public PieceWorld<Pieces> {
 public:
  [[nodiscard]] std::optional<Hit<float>> sweep(const Capsule<float>& capsule, Vector3 motion,
                                                const Filter<float>& filter) const;
  [[nodiscard]] std::optional<Hit<float>> raycast(Vector3 start, Vector3 motion, const Filter<float>& filter) const;
  [[nodiscard]] std::size_t contacts(const Capsule<float>& capsule, float margin, const Filter<float>& filter,
                                     std::span<Contact<float>> out) const;
};

/// PhysicsServer3D.BodyState.
enum BodyState : unsigned char { body_transform, body_linear_velocity, body_angular_velocity };

}  // namespace footwork::addon
