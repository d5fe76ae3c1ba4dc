// Stands in for your engine, and knows nothing of footwork: +X right, +Y forward, +Z up, metres, in `double`.
#pragma once

#include <algorithm>
#include <cmath>
#include <optional>
#include <vector>

namespace engine {

struct Vector {
  double x = 0, y = 0, z = 0;

  friend Vector operator+(Vector a, Vector b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
  friend Vector operator-(Vector a, Vector b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
  friend Vector operator*(Vector a, double by) { return {a.x * by, a.y * by, a.z * by}; }
};

inline double dot(Vector a, Vector b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
inline Vector cross(Vector a, Vector b) {
  return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

struct Rotation {
  double w = 1, x = 0, y = 0, z = 0;

  [[nodiscard]] Rotation inverse() const { return {w, -x, -y, -z}; }
  Vector operator*(Vector v) const {
    const Vector twice = cross({x, y, z}, v) * 2;
    return v + twice * w + cross({x, y, z}, twice);
  }
};

struct Transform {
  Vector position{};
  Rotation rotation{};
};

struct Crate {
  Vector centre{};
  Vector half{};
  Rotation rotation{};
};

using Level = std::vector<Crate>;

/// The nearest point of a crate's surface. The distance is negative inside.
struct Nearest {
  double distance = 0;
  Vector point{};
  Vector normal{};
};

inline Nearest nearest(const Crate& crate, Vector to) {
  const Vector p = crate.rotation.inverse() * (to - crate.centre);
  const Vector out{std::abs(p.x) - crate.half.x, std::abs(p.y) - crate.half.y, std::abs(p.z) - crate.half.z};
  double distance = std::max({out.x, out.y, out.z});
  Vector away = distance == out.x ? Vector{1, 0, 0} : distance == out.y ? Vector{0, 1, 0} : Vector{0, 0, 1};
  if (distance > 0) {
    away = {std::max(out.x, 0.0), std::max(out.y, 0.0), std::max(out.z, 0.0)};
    distance = std::sqrt(dot(away, away));
    away = away * (1 / distance);
  }
  const Vector normal =
      crate.rotation * Vector{std::copysign(away.x, p.x), std::copysign(away.y, p.y), std::copysign(away.z, p.z)};
  return {distance, to - normal * distance, normal};
}

/// The same for the segment from `a` to `b`, along which the distance has one minimum.
inline Nearest nearest(const Crate& crate, Vector a, Vector b) {
  while (dot(b - a, b - a) > 1e-16) {
    const Vector third = (b - a) * (1.0 / 3);
    if (nearest(crate, a + third).distance < nearest(crate, b - third).distance) {
      b = b - third;
    } else {
      a = a + third;
    }
  }
  return nearest(crate, a);
}

struct Cast {
  double fraction = 0;
  Nearest where{};
};

/// Where a capsule first meets a crate as it moves.
inline std::optional<Cast> cast(const Crate& crate, Vector a, Vector b, double radius, Vector motion) {
  for (double fraction = 0; fraction <= 1;) {
    const Nearest found = nearest(crate, a + motion * fraction, b + motion * fraction);
    const double closing = -dot(motion, found.normal);
    if (closing <= 0) {
      break;
    }
    if (found.distance - radius < 1e-7) {
      return Cast{fraction, found};
    }
    fraction += (found.distance - radius) / closing;
  }
  return std::nullopt;
}

/// The engine's own character controller.
struct Character {
  Vector feet{};

  /// Returns how far it really went.
  Vector move_and_slide(const Level& level, Vector motion) {
    const Vector before = feet;
    feet = feet + motion;
    for (const Crate& crate : level) {
      const Nearest found = nearest(crate, feet + Vector{0, 0, 0.5}, feet + Vector{0, 0, 1.5});
      feet = feet + found.normal * std::max(0.25 - found.distance, 0.0);
    }
    return feet - before;
  }
};

}  // namespace engine
