// Poses from Godot's XR server, in the room's metres.
#pragma once

#include "footwork/core/velocity.hpp"
#include "transforms.hpp"

namespace footwork::addon {

/// A pose is empty while its tracking is lost.
class Trackers {
 public:
  struct Grip {
    std::optional<Pose<float>> pose{};
    std::optional<RigidVelocity<float>> velocity{};
  };

  /// Call it when the server gains or loses a tracker, since each XRPose is looked up once.
  void forget() { *this = {}; }

  /// Call it before the others in each tick or frame: it also reads where the room's centre is.
  [[nodiscard]] std::optional<Pose<float>> head();
  [[nodiscard]] std::optional<Pose<float>> aim(std::size_t side);
  [[nodiscard]] Grip grip(std::size_t side);

 private:
  struct Source {
    Variant pose;
    void* object = nullptr;
  };

  [[nodiscard]] std::optional<Pose<float>> read(Source& source, const Name& tracker, const Name& pose) const;
  /// What `center_on_hmd` has set.
  [[nodiscard]] Transform reference() const;

  Object server_ = singleton("XRServer"_name);
  void* server_object_ = server_.object();
  Transform reference_;
  Source head_;
  std::array<Source, 2> aims_;
  std::array<Source, 2> grips_;
};

}  // namespace footwork::addon
