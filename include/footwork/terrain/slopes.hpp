// The contacts of a capsule with smooth ground.
#pragma once

#include <array>

#include "footwork/collision/world.hpp"
#include "footwork/terrain/ground_triangle.hpp"

namespace footwork::detail {

/// A point this near a plane is in it: a few roundings at 100 m. Metres.
template <std::floating_point T>
inline constexpr T flush = T(5e-5);

/// Contacts, without any that lies behind the plane of a nearer one. Those are the edges of neighbouring triangles,
/// whose tilted normals would be felt as bumps on smooth ground.
template <std::floating_point T, std::size_t most_contacts>
struct Slopes {
  std::array<Contact<T>, most_contacts> found;
  std::size_t count = 0;

  /// Whether a triangle that is at least `separation` away can add nothing.
  [[nodiscard]] bool hide(const Triangle<T>& triangle, T separation) const noexcept {
    for (std::size_t i = 0; i < count; ++i) {
      if (found[i].separation <= separation && foremost(triangle, found[i].point, found[i].normal) <= flush<T>) {
        return true;
      }
    }
    return false;
  }

  void add(const Contact<T>& contact) noexcept {
    if (hide({contact.point, contact.point, contact.point}, contact.separation)) {
      return;
    }
    std::size_t kept = 0;
    for (std::size_t i = 0; i < count; ++i) {
      if (found[i].separation < contact.separation ||
          glm::dot(found[i].point - contact.point, contact.normal) > flush<T>) {
        found[kept++] = found[i];
      }
    }
    count = keep_deepest(std::span<Contact<T>>(found), kept, contact);
  }
};

}  // namespace footwork::detail
