// Godot's rigid bodies as props, which the hands drive by velocity.
#pragma once

#include <vector>

#include "footwork/hands/state.hpp"
#include "footwork/portal/portal_list.hpp"
#include "values.hpp"

namespace footwork::addon {

class BodyProps {
 public:
  std::vector<Prop<float>> props;

  /// Each of `shapes` has a `transform` in the body, a `size`, and whether it is `square`.
  void add(Rid body, const Array& shapes);
  void remove(Rid body);
  /// Of the node, or 0 if it has been removed.
  [[nodiscard]] std::uint64_t instance_id(std::size_t prop) const;

  /// Before a tick: copies the bodies in, and takes the loose ones through any portal that they have just passed.
  void read(Portals<float> portals, float dt);
  /// After it: copies out a prop that a hand has moved, if there is one.
  void write(std::optional<std::size_t> index);

 private:
  struct Kept {
    Pose<float> pose;  ///< As it was read.
    Variant mask;      ///< Its own collision mask, while it passes through a portal's wall. Otherwise null.
  };

  void let_through_walls(std::size_t index, bool through);
  void set_body(std::size_t index, bool with_pose);

  Object server_ = singleton("PhysicsServer3D"_name);
  void* server_object_ = server_.object();
  std::vector<Rid> bodies_;
  std::vector<Kept> kept_;
};

}  // namespace footwork::addon
