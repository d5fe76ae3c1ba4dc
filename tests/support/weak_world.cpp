#include "support/weak_world.hpp"

#include <algorithm>

#include "footwork/collision/box_index.hpp"
#include "footwork/collision/box_world.hpp"
#include "footwork/collision/piece_world.hpp"
#include "replay/converted_world.hpp"

namespace footwork::test {
namespace {

/// A box's collider is its place in the list, or with `merge` that of the first plain, still box. The scenery's
/// comes after the last.
class ListedPieces {
 public:
  using Real = float;

  ListedPieces(std::span<const Box<float>> boxes, replay::Scenery scenery, const Convention& engine, bool merge)
      : boxes_(boxes.begin(), boxes.end()) {
    const auto plain = [&](const Box<float>& box) { return merge && replay::is_still(box) && !box.climbable; };
    const auto first_plain = static_cast<std::size_t>(std::ranges::find_if(boxes, plain) - boxes.begin());
    for (std::size_t i = 0; i < boxes.size(); ++i) {
      colliders_.push_back(plain(boxes[i]) ? first_plain : i);
    }
    add_faces(scenery, scenery.field);
    std::vector<Box<float>> around;
    for (const auto& [a, b, c] : scenery.triangles) {
      triangles_.push_back({point_to(engine, a), point_to(engine, b), point_to(engine, c)});
      const auto [low, high] = bounds_of(triangles_.back());
      around.push_back({(low + high) / 2.0F, (high - low) * 0.501F});
    }
    nodes_.resize(box_index_size(around.size()));
    static_cast<void>(build_box_index<float>(around, nodes_));
  }

  template <class Visit>
  void for_each_piece(const Bounds<float>& bounds, Purpose /*purpose*/, const Visit& visit) const {
    for (std::size_t i = 0; i < boxes_.size(); ++i) {
      visit(boxes_[i], colliders_[i]);
    }
    for (auto node = nodes_.begin(); node != nodes_.end();) {
      const bool meets = overlap(node->bounds, bounds);
      if (meets && node->size == 1) {
        visit(triangles_[node->box], boxes_.size());
      }
      node += meets ? 1 : std::ptrdiff_t(node->size);
    }
  }

  [[nodiscard]] std::optional<Surface<float>> surface(SurfaceId id) const {
    if (id.collider == boxes_.size() && !triangles_.empty()) {
      return Surface<float>{};
    }
    return BoxWorld<float>(boxes_).surface(id);
  }

  void move_to(std::span<const Box<float>> boxes, float /*dt*/) { std::ranges::copy(boxes, boxes_.begin()); }

 private:
  std::vector<Box<float>> boxes_;
  std::vector<std::size_t> colliders_;
  std::vector<Triangle<float>> triangles_;
  std::vector<BoxNode<float>> nodes_;
};

class WeakWorld : public PieceWorld<ListedPieces, 100> {
 public:
  using PieceWorld::PieceWorld;

  [[nodiscard]] std::size_t contacts(const Capsule<float>& capsule, float margin, const Filter<float>& filter,
                                     std::span<Contact<float>> out) const {
    // Each round takes the deepest contact of the colliders that have none yet.
    std::size_t count = 0;
    const auto is_new = [&](Vec3<float> point, Vec3<float> normal, SurfaceId id) {
      return std::ranges::count(out.first(count), id, &Contact<float>::surface) == 0 &&
             filter.accepts(point, normal, id);
    };
    while (count < out.size() && PieceWorld::contacts(capsule, margin, filter_by<float>(filter.purpose, is_new),
                                                      out.subspan(count, 1)) == 1) {
      ++count;
    }
    return count;
  }
};

}  // namespace

template <std::floating_point T>
std::unique_ptr<replay::AnyWorld<T>> make_weak_world(std::span<const Box<T>> boxes, const replay::Scenery& scenery) {
  return replay::make_converted(unreal, boxes, [&](std::span<const Box<float>> inner) {
    return std::make_unique<replay::WrappedWorld<WeakWorld>>(inner, scenery, unreal, true);
  });
}

template <std::floating_point T>
std::unique_ptr<replay::AnyWorld<T>> make_mesh_world(std::span<const Box<T>> boxes, const replay::Scenery& scenery) {
  return replay::make_converted(openxr, boxes, [&](std::span<const Box<float>> inner) {
    return std::make_unique<replay::WrappedWorld<PieceWorld<ListedPieces>>>(inner, scenery, openxr, false);
  });
}

template std::unique_ptr<replay::AnyWorld<float>> make_weak_world(std::span<const Box<float>>, const replay::Scenery&);
template std::unique_ptr<replay::AnyWorld<double>> make_weak_world(std::span<const Box<double>>,
                                                                   const replay::Scenery&);
template std::unique_ptr<replay::AnyWorld<float>> make_mesh_world(std::span<const Box<float>>, const replay::Scenery&);
template std::unique_ptr<replay::AnyWorld<double>> make_mesh_world(std::span<const Box<double>>,
                                                                   const replay::Scenery&);

}  // namespace footwork::test
