// footwork's endless ground on Jolt Physics: a height field for each slot of the window, and the origin shift.
// Copy this file and jolt_world.hpp into your project. Use it between calls of PhysicsSystem::Update.
#pragma once

#include "jolt/jolt_world.hpp"
// Jolt.h comes before Jolt's other headers.
#include <Jolt/Physics/Collision/CollideShape.h>
#include <Jolt/Physics/Collision/Shape/HeightFieldShape.h>

#include <algorithm>
#include <vector>

#include "footwork/terrain/contact_normal.hpp"
#include "footwork/terrain/window.hpp"

namespace footwork::jolt {

/// Moves every body by a shift from `origin_shift`. Velocities are kept and nothing wakes.
inline void shift_bodies(JPH::PhysicsSystem& system, const Relocation<float>& shift) {
  JPH::BodyIDVector ids;
  system.GetBodies(ids);
  JPH::BodyInterface& bodies = system.GetBodyInterfaceNoLock();
  for (const JPH::BodyID id : ids) {
    bodies.SetPosition(id, bodies.GetPosition(id) + to_jolt(shift.translation), JPH::EActivation::DontActivate);
  }
}

/// Jolt smooths the edges inside a height field, but takes its border for a real edge that bodies can strike. So each
/// field has the block's rim, which makes the border an inner edge, and contacts on the rim are left to the neighbour.
/// Jolt also keeps edges that tilt a contact by under a degree, on which a fast ball hops, so those are rejected too.
/// Make this the system's contact listener, or call `OnContactValidate` from yours.
class TerrainBodies final : public JPH::ContactListener {
 public:
  /// `system` must outlive it.
  TerrainBodies(JPH::PhysicsSystem& system, JPH::ObjectLayer layer, const TerrainSettings& settings)
      : bodies_(&system.GetBodyInterfaceNoLock()), layer_(layer), settings_(settings), ids_(slot_count(settings)) {}
  TerrainBodies(const TerrainBodies&) = delete;
  TerrainBodies& operator=(const TerrainBodies&) = delete;
  ~TerrainBodies() override {
    for (std::size_t slot = 0; slot < ids_.size(); ++slot) {
      drop(slot);
    }
  }

  /// Gives a slot that has become ready its body. False if Jolt refuses the shape or has no room for the body.
  bool add(std::size_t slot, const BlockHeights& block, Vec3<float> corner) {
    drop(slot);
    JPH::HeightFieldShapeSettings field(block.rimmed.data(), {-spacing(), 0, -spacing()}, {spacing(), 1, spacing()},
                                        static_cast<JPH::uint32>(block.samples + 2));
    const auto shape = field.Create();
    if (shape.IsValid()) {
      JPH::BodyCreationSettings body(shape.Get(), to_jolt(corner), JPH::Quat::sIdentity(), JPH::EMotionType::Static,
                                     layer_);
      body.mEnhancedInternalEdgeRemoval = true;
      ids_[slot] = bodies_->CreateAndAddBody(body, JPH::EActivation::DontActivate);
    }
    return !ids_[slot].IsInvalid();
  }

  void drop(std::size_t slot) {
    if (const JPH::BodyID id = std::exchange(ids_[slot], {}); !id.IsInvalid()) {
      bodies_->RemoveBody(id);
      bodies_->DestroyBody(id);
    }
  }

  JPH::ValidateResult OnContactValidate(const JPH::Body& mover, const JPH::Body& other, JPH::RVec3Arg base,
                                        const JPH::CollideShapeResult& contact) override {
    if (std::ranges::find(ids_, other.GetID()) == ids_.end()) {
      return JPH::ValidateResult::AcceptAllContactsForThisBodyPair;
    }
    const Vec3<float> point = from_jolt(base - other.GetPosition() + contact.mContactPointOn2);
    const auto half = static_cast<float>(block_size(settings_) / 2);
    const bool on_rim = greater(std::abs(point.x - half), std::abs(point.z - half)) > half + spacing() / 2;
    const bool phantom =
        is_ball_beside(mover, base, contact) && rises_through(*other.GetShape(), point, -contact.mPenetrationAxis);
    return on_rim || phantom ? JPH::ValidateResult::RejectContact : JPH::ValidateResult::AcceptContact;
  }

 private:
  [[nodiscard]] float spacing() const { return static_cast<float>(settings_.spacing); }

  /// Whether `mover` is a ball that touches an edge of the contact's triangle, not its face.
  [[nodiscard]] static bool is_ball_beside(const JPH::Body& mover, JPH::RVec3Arg base,
                                           const JPH::CollideShapeResult& contact) {
    const auto& corners = contact.mShape2Face;
    if (mover.GetShape()->GetSubType() != JPH::EShapeSubType::Sphere || corners.size() != 3) {
      return false;
    }
    const Triangle<float> triangle{from_jolt(corners[0]), from_jolt(corners[1]), from_jolt(corners[2])};
    const Vec3<float> reach = face_normal(triangle) * (2 * mover.GetShape()->GetInnerRadius() + 1);
    return !ray_against(triangle, from_jolt(mover.GetCenterOfMassPosition() - base) + reach, reach * -2.0F);
  }

  /// Whether the ground rises through a contact's plane, so that the next triangle holds the body instead.
  [[nodiscard]] bool rises_through(const JPH::Shape& shape, Vec3<float> point, JPH::Vec3Arg normal) const {
    const auto stored = [&](GridIndex sample) {  // Jolt has rounded the heights.
      const auto place = [&](std::int64_t along) { return JPH::uint(clamped(along, -1, settings_.samples) + 1); };
      return static_cast<const JPH::HeightFieldShape&>(shape).GetPosition(place(sample.x), place(sample.z)).GetY();
    };
    return smoothed_normal(stored, spacing(), point, from_jolt(normal)) != from_jolt(normal);
  }

  JPH::BodyInterface* bodies_;
  JPH::ObjectLayer layer_;
  TerrainSettings settings_;
  std::vector<JPH::BodyID> ids_;
};

}  // namespace footwork::jolt
