// Reaching through a portal. The hands know nothing of portals: for the length of their tick, a prop that is held on
// the far side is put where it seems to be, behind the mouth, and then it is put back where it really is.
#pragma once

#include <utility>

#include "footwork/hands/state.hpp"
#include "footwork/rig/portal_flight.hpp"
#include "footwork/rig/portal_sides.hpp"
#include "footwork/rig/portals.hpp"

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
      const HandState<T>& hand = hands_.hands[side];
      Prop<T>& prop = props_[*hand.prop];
      if (prop.phase != PropPhase::held || !is_usable(prop)) {
        continue;
      }
      prop.crossed = false;
      const auto gate = open_gate(id);
      if (id != no_gate && !gate) {
        prop.phase = PropPhase::flying;
        continue;
      }
      reaches_[side].prop = hand.prop;
      if (gate) {
        reaches_[side].gate = gate;
        take_through(prop, reversed(*gate));
        // A `carry` since the last tick has moved the far side's pose by the near side's jump.
        prop.pose = hand.hold.left_at ? hand.hold.target : prop.pose;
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
      if (crossing.count == 1 && (ahead || (!reach.gate && joins_sides<T>(crossing, portals_)))) {
        hold = rebase(hold, crossing.through);
        prop = rebase(prop, crossing.through);
        reach.gate = ahead ? std::nullopt : open_gate(gate_back(crossing.last));
      } else if (crossing.count > 0) {
        carry(hold, prop, crossing.through);
        prop.crossed = true;
      }
    }
  }

  /// Notes where each prop starts, and brings near the one that a closing hand touches on the far side.
  void prepare(const Holder<T>& holder, const std::array<HandInput<T>, 2>& inputs, T grip_reach) noexcept {
    Viewpoint<T> eye{map_point(holder.origin, holder.head), player_reach<T> * holder.origin.scale, state_.leaving};
    see_from_body(eye, holder.anchor, portals_);
    head_ = eye.position;
    // The mouth that an arm is through may be further away than that looks.
    for (const Reach& reach : reaches_) {
      const bool in_jamb = reach.gate && is_behind(*reach.gate, head_) && !is_behind(*reach.gate, holder.anchor);
      head_ = in_jamb ? holder.anchor : head_;
    }
    for (const std::size_t side : {left_side, right_side}) {
      const HandState<T>& hand = hands_.hands[side];
      Reach& reach = reaches_[side];
      if (reach.prop) {
        // After a jump of the holder, nothing is known of the prop's way. It is where the head sees it.
        reach.from = hand.hold.left_at ? head_ : props_[*reach.prop].pose.position;
        if (hand.hold.left_at) {
          const Vec3<T> now = props_[*reach.prop].pose.position;
          // A turn on the spot can leave it through a portal, beside the opening and out of the head's sight.
          const bool still_through = reach.gate && is_behind(*reach.gate, now) && !is_behind(*reach.gate, head_) &&
                                     glm::distance(hand.hold.left_at->position, now) < 2 * eye.reach;
          reach.gate = still_through ? reach.gate : first_gate(portals_, head_, now, 0, state_.leaving);
        }
      } else if (const auto pose = tracked(inputs[side].pose); pose && inputs[side].grip && !hand.closed) {
        offer(side, map_point(holder.origin, pose->position), grip_reach * holder.origin.scale);
      }
    }
  }

  /// From where the world is asked about this hand's prop.
  [[nodiscard]] Viewpoint<T> viewpoint(std::size_t side) const noexcept {
    if (const auto& gate = reaches_[side].gate) {
      return {gate->entry.pose.position, gate->half_size.x * gate->entry.scale, gate_back(gate->id)};
    }
    return {reaches_[side].from, 0, leaving(reaches_[side]), dt_};
  }

  /// A hand that is through a mouth cannot take what is really behind it.
  [[nodiscard]] bool may_take(std::size_t side, std::size_t prop) const noexcept {
    const auto& gate = reaches_[side].gate;
    return !gate || prop == reaches_[0].prop || prop == reaches_[1].prop ||
           distance_in_front(gate->entry, props_[prop].pose.position) > -plane_slack(*gate) * gate->entry.scale;
  }

  /// Puts each prop where it really is, also one that has just been thrown.
  template <WorldOf<T> W>
  void put_back(const W& world, const std::array<HandResult<T>, 2>& results) {
    for (const std::size_t side : {left_side, right_side}) {
      Reach& reach = reaches_[side];
      if (!reach.prop) {
        continue;
      }
      Prop<T>& prop = props_[*reach.prop];
      if (reach.untouched && prop.phase != PropPhase::held) {
        prop = *reach.untouched;
        continue;
      }
      const GateId before = reach.gate ? reach.gate->id : no_gate;
      if (!reach.untouched) {
        find_side(world, reach, hands_.hands[side].hold, results[side].strain.returned);
      }
      const GateId now = reach.gate ? reach.gate->id : no_gate;
      if (now != before) {
        prop.crossed = true;
        prop.leaving = reach.gate ? now : gate_back(before);
      }
      if (reach.gate) {
        take_through(prop, *reach.gate);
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
    std::optional<Gate<T>> gate{};       ///< Between the holder and the prop, or a closing hand.
    Vec3<T> from{0};                     ///< Where the prop's move in this tick starts.
    std::optional<Prop<T>> untouched{};  ///< A prop that is only offered to a hand, as it was.
  };

  /// An arm in a one-way portal keeps it open both ways.
  [[nodiscard]] std::optional<Gate<T>> open_gate(GateId id) const noexcept {
    return gate_among<T>(portals_, id, gate_back(id));
  }

  [[nodiscard]] GateId leaving(const Reach& reach) const noexcept {
    return reach.prop && props_[*reach.prop].leaving != no_gate ? props_[*reach.prop].leaving : state_.leaving;
  }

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

  /// A prop goes through by its own way. It comes back when it is in front of the plane again, or its holder is not.
  template <WorldOf<T> W>
  void find_side(const W& world, Reach& reach, Hold<T>& hold, bool returned) {
    Prop<T>& prop = props_[*reach.prop];
    if (returned || !reach.gate) {
      const Vec3<T> from = returned ? head_ : reach.from;
      const Vec3<T> to = prop.pose.position;
      const GateId last = returned ? state_.leaving : leaving(reach);
      reach.gate = first_gate(portals_, from, to, returned ? T(0) : dt_, last);
      reach.gate = reach.gate ? reach.gate : gate_rounded(portals_, from, to, glm::distance(from, to), last);
      reach.gate = reach.gate ? reach.gate : gate_in_wall_passed(world, portals_, from, to, last, Purpose::held);
    }
    if (!reach.gate) {
      return;
    }
    if (distance_in_front(reach.gate->entry, prop.pose.position) > 0) {
      reach.gate.reset();
    } else if (is_behind(*reach.gate, head_)) {
      reach.gate.reset();
      hold.left_at = prop.pose;
    }
  }

  HandsState<T>& hands_;
  PortalState& state_;
  std::span<Prop<T>> props_;
  Portals<T> portals_;
  T dt_;
  Vec3<T> head_{0};
  std::array<Reach, 2> reaches_;
};

}  // namespace footwork::detail
