// The engine's collision code as a World, in the engine's own axes and precision.
#pragma once

#include <footwork/collision/world.hpp>

#include "axes.hpp"

namespace game {

class Adapter {
 public:
  using Real = double;

  explicit Adapter(const engine::Level& level) : level_(&level) {}

  [[nodiscard]] std::optional<Hit<Real>> sweep(const Capsule<Real>& capsule, Vec3<Real> motion,
                                               const Filter<Real>& filter) const {
    return first_hit(filter, [&](const engine::Crate& crate) {
      return engine::cast(crate, theirs(capsule.a), theirs(capsule.b), capsule.radius, theirs(motion));
    });
  }

  [[nodiscard]] std::optional<Hit<Real>> raycast(Vec3<Real> start, Vec3<Real> motion,
                                                 const Filter<Real>& filter) const {
    return first_hit(filter, [&, from = theirs(start)](const engine::Crate& crate) {
      const bool inside = engine::nearest(crate, from).distance < 0;
      return inside ? std::nullopt : engine::cast(crate, from, from, 0, theirs(motion));
    });
  }

  [[nodiscard]] std::size_t contacts(const Capsule<Real>& capsule, Real margin, const Filter<Real>& filter,
                                     std::span<Contact<Real>> out) const {
    std::size_t count = 0;
    for (std::size_t i = 0; i < level_->size(); ++i) {
      const engine::Nearest found = engine::nearest((*level_)[i], theirs(capsule.a), theirs(capsule.b));
      const Contact<Real> contact{ours(found.point), ours(found.normal), found.distance - capsule.radius, {i, 0}};
      if (contact.separation <= margin && filter.accepts(contact.point, contact.normal, contact.surface)) {
        count = keep_deepest(out, count, contact);
      }
    }
    return count;
  }

 private:
  static engine::Vector theirs(Vec3<Real> v) { return as_engine<engine::Vector>(v); }
  static Vec3<Real> ours(engine::Vector v) { return as_vec3<Real>(v); }

  template <std::invocable<const engine::Crate&> Cast>
  [[nodiscard]] std::optional<Hit<Real>> first_hit(const Filter<Real>& filter, const Cast& cast) const {
    std::optional<Hit<Real>> first;
    for (std::size_t i = 0; i < level_->size(); ++i) {
      if (const auto met = cast((*level_)[i]); met && (!first || met->fraction < first->fraction)) {
        const Hit<Real> hit{met->fraction, ours(met->where.point), ours(met->where.normal), {i, 0}};
        first = filter.accepts(hit.point, hit.normal, hit.surface) ? hit : first;
      }
    }
    return first;
  }

  const engine::Level* level_;
};

}  // namespace game
