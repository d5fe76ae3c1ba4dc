#include "trackers.hpp"

#include "calls.hpp"

namespace footwork::addon {
namespace {

const Name& hand_name(std::size_t side) { return side == 0 ? "left_hand"_name : "right_hand"_name; }

}  // namespace

std::optional<Pose<float>> Trackers::head() {
  reference_ = reference();
  return read(head_, "head"_name, "default"_name);
}

std::optional<Pose<float>> Trackers::aim(std::size_t side) { return read(aims_[side], hand_name(side), "aim"_name); }

Trackers::Grip Trackers::grip(std::size_t side) {
  const std::optional<Pose<float>> pose = read(grips_[side], hand_name(side), "grip"_name);
  if (!pose) {
    return {};
  }
  const RigidVelocity<float> velocity{calls().get_pose_velocity(grips_[side].object) * reference_.rows,
                                      calls().get_pose_spin(grips_[side].object) * reference_.rows};
  // Godot gives zero for a part that the runtime left out.
  const bool given = velocity.linear != Vector3(0) && velocity.angular != Vector3(0);
  return {pose, given ? std::optional(velocity) : std::nullopt};
}

std::optional<Pose<float>> Trackers::read(Source& source, const Name& tracker, const Name& pose) const {
  if (source.object == nullptr) {
    source.pose = server_.call("get_tracker"_name, tracker).call("get_pose"_name, pose);
    source.object = source.pose.object();
  }
  if (source.object == nullptr || !calls().get_has_tracking_data(source.object) ||
      calls().get_tracking_confidence(source.object) == 0) {
    return std::nullopt;
  }
  return to_pose(reference_ * calls().get_transform(source.object));
}

Transform Trackers::reference() const {
  Transform frame = calls().get_reference_frame(server_object_);
  if (frame.origin != Vector3(0)) {
    frame.origin /= server_.call("get_world_scale"_name).as<float>();
  }
  return frame;
}

}  // namespace footwork::addon
