// Who holds a prop, what a hold remembers and reports, and how it follows its holder's jumps.
#pragma once

#include "footwork/core/setting.hpp"
#include "footwork/hands/prop.hpp"

namespace footwork {

/// What happens as a blocked prop is left behind by its hand.
template <std::floating_point T>
struct HoldSettings {
  T slack = T(0.1);
  T recall_distance = 1;
  T hide_distance = T(0.3);
  bool breaks = false;
  T break_distance = T(0.5);

  static constexpr void describe(auto& self, auto&& visit) {
    visit(self.slack, Setting{"hold.slack", "m", 0.001, 10,
                              "The separation at which pressure is full and a blocked prop counts as snagged"});
    visit(self.recall_distance,
          Setting{"hold.recall_distance", "m", 0.001, 1000,
                  "The separation at which a snagged prop is brought round what blocks it, by way of its holder"});
    visit(self.hide_distance,
          Setting{"hold.hide_distance", "m", 0, 1000, "The separation at which the hand is hidden"});
    visit(self.breaks, toggle_setting("hold.breaks", "Whether a prop that is left behind is dropped"));
    visit(self.break_distance, Setting{"hold.break_distance", "m", 0.001, 1000, "The separation at which it is"});
  }
};

/// All that the hands know of the player, as it is at the end of the tick.
template <std::floating_point T>
struct Holder {
  Relocation<T> origin;          ///< From room to world.
  Vec3<T> head{0, T(1.6), 0};    ///< Room space. A hand that is lost keeps its place relative to this.
  Vec3<T> anchor{0, T(1.5), 0};  ///< World space: high inside the body, which unlike the head is never in a wall.
  Vec3<T> velocity{0};           ///< World space: of smooth virtual motion only.
};

/// What a hold remembers, in world space.
template <std::floating_point T>
struct Hold {
  Pose<T> target;                    ///< Where the prop belonged in the last tick.
  Pose<T> reached;                   ///< How near to that its shape could go.
  Vec3<T> holder_velocity{0};        ///< In the last tick.
  std::optional<Pose<T>> left_at{};  ///< Where the prop was before a `carry` that no tick has checked yet.
  bool retrievable = false;          ///< Since it snagged, there has been a way from the prop to the holder.
  bool blocked = false;
};

/// The same in new world coordinates.
template <std::floating_point T>
[[nodiscard]] Hold<T> rebase(Hold<T> hold, const Relocation<T>& by) noexcept {
  hold.target = by * hold.target;
  hold.reached = by * hold.reached;
  hold.holder_velocity = map_vector(by, hold.holder_velocity);
  if (hold.left_at) {
    hold.left_at = by * *hold.left_at;
  }
  return hold;
}

/// Takes a held prop along on its holder's jump. The next `hold_prop` sees that it has not landed in or behind a wall.
template <std::floating_point T>
void carry(Hold<T>& hold, Prop<T>& prop, const Relocation<T>& by) noexcept {
  const Pose<T> left_at = hold.left_at.value_or(prop.pose);
  hold = rebase(hold, by);
  hold.left_at = left_at;
  prop = rebase(prop, by);
}

/// How a prop stands to its grip's target. Lengths are in the room's metres.
template <std::floating_point T>
struct Strain {
  T separation = 0;       ///< Of the gripped point from where it belongs.
  T twist = 0;            ///< The angle from where it belongs, in radians.
  T pressure = 0;         ///< For haptics: 0 when free, 1 when some part is `hold.slack` from its place.
  T impact = 0;           ///< For haptics: the hand's speed into what has just blocked it, m/s.
  bool blocked = false;   ///< Something holds it back, or for a driven prop its own weight does.
  bool returned = false;  ///< It was put back in the grip at once. Do not draw or simulate the move.
};

}  // namespace footwork
