// Two worlds as one, such as endless ground and the buildings on it.
#pragma once

#include <array>

#include "footwork/collision/world.hpp"

namespace footwork {

/// Which of a `CombinedWorld`'s two worlds a surface belongs to.
enum class WorldPart : unsigned char { first, second };

/// A part's surface as the combined world names it. The lowest bit tells the part, so handles may use 63 bits.
[[nodiscard]] constexpr SurfaceId combined_id(WorldPart part, SurfaceId id) noexcept {
  return {id.collider << 1U | static_cast<std::uint64_t>(part), id.passage};
}

/// Whose surface a `CombinedWorld` has reported.
[[nodiscard]] constexpr WorldPart part_of(SurfaceId combined) noexcept {
  return static_cast<WorldPart>(combined.collider & 1U);
}

/// A combined world's surface as its own part names it.
[[nodiscard]] constexpr SurfaceId id_in_part(SurfaceId combined) noexcept {
  return {combined.collider >> 1U, combined.passage};
}

/// Puts each query to two worlds, which must outlive it. Nest it to combine more.
template <World First, WorldOf<typename First::Real> Second>
class CombinedWorld {
  using T = typename First::Real;

 public:
  /// The precision of its answers.
  using Real = T;

  /// Once the asker's buffer is full, this many of the second world's deepest contacts can still take a place in it.
  static constexpr std::size_t spare_contacts = 64;

  /// Their colliders' handles must leave the top bit clear.
  CombinedWorld(const First& first, const Second& second) noexcept : first_(&first), second_(&second) {}
  /// A temporary world would be gone before the first query.
  CombinedWorld(const First&& first, const Second& second) = delete;
  /// Likewise.
  CombinedWorld(const First& first, const Second&& second) = delete;

  /// The first hit of `capsule` as it moves by `motion`.
  [[nodiscard]] std::optional<Hit<T>> sweep(const Capsule<T>& capsule, Vec3<T> motion, const Filter<T>& filter) const {
    return first_hit(filter, [&](const auto& world, const Filter<T>& by) { return world.sweep(capsule, motion, by); });
  }

  /// The first hit from `start` to `start + motion`.
  [[nodiscard]] std::optional<Hit<T>> raycast(Vec3<T> start, Vec3<T> motion, const Filter<T>& filter) const {
    return first_hit(filter, [&](const auto& world, const Filter<T>& by) { return world.raycast(start, motion, by); });
  }

  /// Writes the deepest contacts within `margin` to `out`, and returns how many.
  [[nodiscard]] std::size_t contacts(const Capsule<T>& capsule, T margin, const Filter<T>& filter,
                                     std::span<Contact<T>> out) const {
    const auto ask = [&](const auto& world, WorldPart part, std::span<Contact<T>> into) {
      const PartTest test{&filter, part};
      const auto found = into.first(lesser(world.contacts(capsule, margin, test.as_filter(), into), into.size()));
      for (Contact<T>& contact : found) {
        contact.surface = combined_id(part, contact.surface);
      }
      return found;
    };
    std::size_t count = ask(*first_, WorldPart::first, out).size();
    std::array<Contact<T>, spare_contacts> spare;
    const std::span<Contact<T>> room = out.size() - count >= spare.size()
                                           ? out.subspan(count)
                                           : std::span(spare).first(lesser(out.size(), spare.size()));
    for (const Contact<T>& contact : ask(*second_, WorldPart::second, room)) {
      count = keep_deepest(out, count, contact);
    }
    return count;
  }

  /// Nothing if `id` names no collider of this world.
  [[nodiscard]] std::optional<Surface<T>> surface(SurfaceId id) const {
    return part_of(id) == WorldPart::first ? surface_of(*first_, id_in_part(id)) : surface_of(*second_, id_in_part(id));
  }

  /// See `passage_to`.
  [[nodiscard]] Relocation<T> passage(SurfaceId id) const {
    return part_of(id) == WorldPart::first ? passage_to(*first_, id_in_part(id)) : passage_to(*second_, id_in_part(id));
  }

 private:
  /// Shows the asker's test each candidate under its combined name.
  struct PartTest {
    const Filter<T>* outer;
    WorldPart part;

    bool operator()(Vec3<T> point, Vec3<T> normal, SurfaceId id) const {
      return outer->accepts(point, normal, combined_id(part, id));
    }
    [[nodiscard]] Filter<T> as_filter() const noexcept {
      return outer->test != nullptr ? filter_by<T>(outer->purpose, *this) : *outer;
    }
  };

  template <std::invocable<const First&, const Filter<T>&> Cast>
  [[nodiscard]] std::optional<Hit<T>> first_hit(const Filter<T>& filter, const Cast& cast) const {
    const auto ask = [&](const auto& world, WorldPart part) {
      const PartTest test{&filter, part};
      std::optional<Hit<T>> hit = cast(world, test.as_filter());
      if (hit) {
        hit->surface = combined_id(part, hit->surface);
      }
      return hit;
    };
    const std::optional<Hit<T>> first = ask(*first_, WorldPart::first);
    const std::optional<Hit<T>> second = ask(*second_, WorldPart::second);
    return second && (!first || second->fraction < first->fraction) ? second : first;
  }

  const First* first_;
  const Second* second_;
};

}  // namespace footwork
