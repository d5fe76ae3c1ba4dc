// Reaching through a portal. The hands know nothing of portals: for the length of their tick, a prop that is held on
// the far side is put where it seems to be, behind the mouth, and then it is put back where it really is.
#pragma once

#include <utility>

#include "footwork/hands/state.hpp"
#include "footwork/rig/portal_flight.hpp"
#include "footwork/rig/portal_state.hpp"

namespace footwork::detail {

/// Lives for one tick. Call its functions in their order here.
template <std::floating_point T>
class PortalReach {
 public:
  PortalReach(HandsState<T>& hands, PortalState& state, std::span<Prop<T>> props, Portals<T> portals, T dt) noexcept
      : hands_(hands), state_(state), props_(props), portals_(portals), dt_(usable_step(dt)) {}

  /// Puts each held prop in its holder's coordinates. One whose portal has closed on the arm is dropped.
  void bring_near() noexcept {
    for (const std::size_t side : {left_side, right_side}) {
      const GateId id = std::exchange(state_.reached[side], no_gate);
      if (!hands_.carries(side) || *hands_.hands[side].prop >= props_.size()) {
        continue;
      }
      HandState<T>& hand = hands_.hands[side];
      Prop<T>& prop = props_[*hand.prop];
      if (prop.phase != PropPhase::held || !is_usable(prop)) {
        continue;
      }
      prop.crossed = false;
      const auto gate = gate_held_open<T>(portals_, id);
      if (id != no_gate && !gate) {
        prop.phase = PropPhase::flying;
        continue;
      }
      reaches_[side].prop = hand.prop;
      if (gate) {
        reaches_[side].gate = gate;
        take_through(prop, reversed(*gate));
        if (auto& left_at = hand.hold.left_at) {
          // A `carry` since the last tick has moved the far side's pose by the near side's jump.
          prop.pose = hand.hold.target;
          left_at = reversed(*gate).through * *left_at;
        }
      } else if (hand.hold.left_at == prop.pose) {
        prop.pose = hand.hold.target;  // `put_back` has left it beyond two portals.
      }
    }
  }

  /// After the head has gone through. A prop stays where it really is, so it is one portal nearer or further.
  void follow(const Crossing<T>& crossing) noexcept {
    for (const std::size_t side : {left_side, right_side}) {
      Reach& reach = reaches_[side];
      if (!reach.prop) {
        continue;
      }
      Hold<T>& hold = hands_.hands[side].hold;
      Prop<T>& prop = props_[*reach.prop];
      const bool ahead = reach.gate && reach.gate->id == crossing.last;
      if (crossing.count == 1 && (ahead || !reach.gate)) {
        hold = rebase(hold, crossing.through);
        prop = rebase(prop, crossing.through);
        reach.gate = ahead ? std::nullopt : gate_held_open<T>(portals_, gate_back(crossing.last));
      } else if (crossing.count > 0) {
        carry(hold, prop, crossing.through);
        prop.crossed = true;
      }
    }
  }

  /// Notes where each prop really is, and brings near the one that a closing hand touches on the far side.
  void prepare(const PlayerState<T>& player, const std::array<HandInput<T>, 2>& inputs, T grip_reach) noexcept {
    if (portals_.empty()) {
      return;
    }
    if (reaches_[left_side].prop || reaches_[right_side].prop) {
      body_ = trail_of_body<T>(player, state_, portals_, 0);
    }
    // A head that is in a wall is on neither side, and the body stands in for it.
    head_ = player.head_clearance > 0 ? head_of(player) : neck_of(player);
    const Relocation<T>& origin = player.origin.room_to_world;
    for (const std::size_t side : {left_side, right_side}) {
      HandState<T>& hand = hands_.hands[side];
      if (reaches_[side].prop) {
        start_trail(reaches_[side], hand.hold);
      } else if (const auto pose = tracked(inputs[side].pose); pose && inputs[side].grip && !hand.closed) {
        offer(side, map_point(origin, pose->position), grip_reach * origin.scale);
      }
    }
  }

  /// For the hold of this hand's prop.
  [[nodiscard]] Ways<Trail<T>> ways(std::size_t side) noexcept { return {reaches_[side].trail, body_}; }

  /// A hand that is through a mouth cannot take what is really behind it.
  [[nodiscard]] bool may_take(std::size_t side, std::size_t prop) const noexcept {
    const auto& gate = reaches_[side].gate;
    return !gate || prop == reaches_[0].prop || prop == reaches_[1].prop ||
           distance_in_front(gate->entry, props_[prop].pose.position) > -plane_slack(*gate) * gate->entry.scale;
  }

  /// Puts each prop where it really is, also one that has just been thrown.
  void put_back() noexcept {
    for (const std::size_t side : {left_side, right_side}) {
      Reach& reach = reaches_[side];
      if (!reach.prop || portals_.empty()) {
        continue;
      }
      Prop<T>& prop = props_[*reach.prop];
      if (reach.untouched && prop.phase != PropPhase::held) {
        prop = *reach.untouched;
        continue;
      }
      const GateId before = reach.gate ? reach.gate->id : no_gate;
      const Crossing<T>& way = reach.trail.crossing;
      const GateId now = reach.untouched ? before : way.count == 1 ? way.last : no_gate;
      if (now != before) {
        prop.crossed = true;
        prop.leaving = now != no_gate ? now : gate_back(before);
      }
      if (const auto gate = gate_held_open<T>(portals_, now)) {
        take_through(prop, *gate);
      } else if (way.count > 0) {
        // Only one gate is remembered. Beyond two, the prop is brought from its holder anew in each tick.
        prop = prop_after(way, prop);
        hands_.hands[side].hold.left_at = prop.pose;
      }
      note_when_clear(prop, portals_);
      for (const std::size_t holder : {left_side, right_side}) {
        state_.reached[holder] = hands_.hands[holder].prop == reach.prop ? now : state_.reached[holder];
      }
    }
  }

 private:
  struct Reach {
    std::optional<std::size_t> prop{};
    std::optional<Gate<T>> gate{};       ///< Between the holder and a closing hand, or the prop as the hold finds it.
    Trail<T> trail{};                    ///< Of a held prop.
    std::optional<Prop<T>> untouched{};  ///< A prop that is only offered to a hand, as it was.
  };

  static void take_through(Prop<T>& prop, const Gate<T>& gate) noexcept {
    const RigidVelocity<T> velocity{velocity_through(gate, prop.pose.position, prop.velocity.linear),
                                    spin_through(gate, prop.velocity.angular)};
    prop = rebase(prop, gate.through);
    prop.velocity = velocity;
  }

  void offer(std::size_t side, Vec3<T> hand, T within) noexcept {
    Reach& reach = reaches_[side];
    // A hand just short of the plane can touch a prop whose centre is just beyond it.
    const Vec3<T> fingertips = hand + direction_or(hand - head_, Vec3<T>(0)) * within;
    reach.gate = first_gate(portals_, head_, fingertips, 0, state_.leaving);
    if (!reach.gate) {
      return;
    }
    const Gate<T>& gate = *reach.gate;
    const auto loose = [&](std::size_t i) {
      return props_[i].phase != PropPhase::held && i != reaches_[1 - side].prop &&
             distance_in_front(gate.exit, props_[i].pose.position) > -plane_slack(gate) * gate.exit.scale;
    };
    reach.prop = nearest_prop<T>(props_, map_point(gate.through, hand), within * gate.through.scale, loose);
    if (reach.prop) {
      reach.untouched = props_[*reach.prop];
      take_through(props_[*reach.prop], reversed(gate));
    }
  }

  /// An arm stays in an opening while the prop is behind its plane and the holder is before it. Once either has gone
  /// round the rim, the prop is brought to the holder as after a jump.
  void start_trail(Reach& reach, Hold<T>& hold) noexcept {
    Prop<T>& prop = props_[*reach.prop];
    if (const auto& gate = reach.gate) {
      const Pose<T> pose = hold.left_at.value_or(prop.pose);
      if (is_behind(*gate, head_) || in_entry(*gate, pose.position).z > 2 * plane_slack(reversed(*gate), dt_)) {
        hold.left_at = gate->through * pose;
        prop.crossed = true;
        reach.gate.reset();
      }
    }
    const GateId leaving = prop.leaving != no_gate ? prop.leaving : state_.leaving;
    const Vec3<T> place = hold.left_at.value_or(prop.pose).position;
    // The engine has moved a driven prop since the last tick. Twice that step allows for one that slowed in it.
    const bool driven = prop.simulation == Simulation::driven && !hold.left_at;
    const Vec3<T> start = driven ? place - prop.velocity.linear * (2 * dt_) : place;
    reach.trail = Trail<T>::beyond(reach.gate, {start, 0, leaving, dt_});
    if (driven) {
      reach.trail.follow(portals_, place);
    }
  }

  HandsState<T>& hands_;
  PortalState& state_;
  std::span<Prop<T>> props_;
  Portals<T> portals_;
  T dt_;
  Vec3<T> head_{0};
  Trail<T> body_{};
  std::array<Reach, 2> reaches_;
};

}  // namespace footwork::detail
