// A World that breaks its contract in every way that the types allow.
#pragma once

#include <limits>
#include <memory>

#include "replay/any_world.hpp"
#include "soak/dice.hpp"

namespace footwork::test {

/// Passes queries on to an honest world. With the given `odds` it then drops an answer, invents one, turns its normal
/// round, or makes a part of it wild. It takes no notice of the filter when it invents.
template <class T>
class NonsenseWorld final : public replay::AnyWorld<T> {
 public:
  double odds = 0;

  NonsenseWorld(std::unique_ptr<replay::AnyWorld<T>> honest, std::size_t seed)
      : honest_(std::move(honest)), dice_(seed) {}

  [[nodiscard]] std::optional<Hit<T>> sweep(const Capsule<T>& capsule, Vec3<T> motion,
                                            const Filter<T>& filter) const override {
    return garbled(honest_->sweep(capsule, motion, filter), capsule.a);
  }

  [[nodiscard]] std::optional<Hit<T>> raycast(Vec3<T> start, Vec3<T> motion, const Filter<T>& filter) const override {
    return garbled(honest_->raycast(start, motion, filter), start);
  }

  [[nodiscard]] std::size_t contacts(const Capsule<T>& capsule, T margin, const Filter<T>& filter,
                                     std::span<Contact<T>> out) const override {
    const std::size_t honest = honest_->contacts(capsule, margin, filter, out);
    if (!lies()) {
      return honest;
    }
    const std::size_t count = dice_.below(out.size() + 1);
    for (std::size_t i = 0; i < count; ++i) {
      if (i > 0 && dice_.chance(0.3)) {
        // Nearly opposite planes meet very far away.
        out[i] = out[i - 1];
        out[i].normal = glm::normalize(dice_.vector<T>(0.001) - out[i].normal);
      } else if (i >= honest) {
        out[i] = {capsule.a + dice_.vector<T>(1), any_normal(), dice_.real<T>(-0.3, 0.1), any_id()};
      }
      garble(out[i], out[i].separation);
    }
    constexpr std::array excess{std::size_t{1}, std::size_t{1000}, std::numeric_limits<std::size_t>::max() / 2};
    return count == out.size() && dice_.chance(0.5) ? count + excess[dice_.below(excess.size())] : count;
  }

  [[nodiscard]] std::optional<Surface<T>> surface(SurfaceId id) const override {
    const auto honest = honest_->surface(id);
    if (!lies()) {
      return honest;
    }
    Surface<T> surface = honest.value_or(Surface<T>{.pose = {}, .climbable = true});
    if (dice_.chance(0.3)) {
      surface.pose = {dice_.vector<T>(100), dice_.rotation<T>()};
    }
    dice_.spoil_one(surface.pose, surface.velocity, surface.spin);
    return dice_.chance(0.1) ? std::nullopt : std::optional(surface);
  }

  void move_to(std::span<const Box<T>> boxes, T dt) override { honest_->move_to(boxes, dt); }

 private:
  [[nodiscard]] bool lies() const { return odds > 0 && dice_.chance(odds); }

  [[nodiscard]] Vec3<T> any_normal() const { return dice_.rotation<T>(dice_.chance(0.5) ? 0 : 3) * local_up<T>(); }

  [[nodiscard]] SurfaceId any_id() const {
    const auto bits = [&] { return static_cast<std::uint32_t>(dice_.below(dice_.chance(0.2) ? 0xFFFFFFFF : 6)); };
    return {bits(), dice_.chance(0.2) ? bits() : 0};
  }

  template <class Answer>
  void garble(Answer& answer, T& measure) const {
    answer.normal = dice_.chance(0.1) ? -answer.normal : answer.normal;
    if (dice_.chance(0.5)) {
      dice_.spoil_one(answer.point, answer.normal, measure);
    }
  }

  [[nodiscard]] std::optional<Hit<T>> garbled(std::optional<Hit<T>> hit, Vec3<T> start) const {
    if (!lies()) {
      return hit;
    }
    if (!hit || dice_.chance(0.3)) {
      hit = Hit<T>{dice_.real<T>(-0.5, 1.5), start + dice_.vector<T>(1), any_normal(), any_id()};
    }
    garble(*hit, hit->fraction);
    return dice_.chance(0.1) ? std::nullopt : hit;
  }

  std::unique_ptr<replay::AnyWorld<T>> honest_;
  mutable SeededDice dice_;
};

}  // namespace footwork::test
