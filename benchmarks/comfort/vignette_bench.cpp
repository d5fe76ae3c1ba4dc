// The vignette. The peer `glm` is the tutorials' formula for the same job.
#include <array>
#include <glm/ext/matrix_clip_space.hpp>

#include "footwork/comfort/vignette_shape.hpp"
#include "harness/tutorial.hpp"

namespace footwork::bench {
namespace {

template <class T>
struct Narrowing {
  VignetteSettings<T> settings;
  Vec3<T> numbers;  ///< Each from 0 to 1.
  T dt;
  glm::vec<4, T> fov;  ///< Left, right, up and down.
  VignetteEye<T> eye;
  VignetteRadii<T> radii;
  Mat4<T> projection;

  static Narrowing any(RandomOf<T>& random) {
    const glm::vec<4, T> fov(random.real(-1, -0.8), random.real(0.7, 0.9), random.real(0.7, 0.9),
                             random.real(-1, -0.8));
    const glm::vec<4, T> edges = glm::tan(fov);
    const Mat4<T> projection = glm::frustum(edges[0], edges[1], edges[3], edges[2], T(1), T(100));
    return {{},        glm::abs(random.vector(1)),       random.real(0.004, 0.03),
            fov,       vignette_eye(projection).value(), {random.real(0.4, 0.6), random.real(0.7, 0.9), 2},
            projection};
  }
};

template <class T>
void add_vignette() {
  using F = Formulas<Narrowing, T>;
  using In = const Narrowing<T>&;
  F::time(
      "comfort/vignette/target", [](In n) { return vignette_target(n.numbers.x * 3, n.numbers.y, n.settings); },
      [](In n) {
        return glm::clamp(glm::max(std::abs(n.numbers.x * 3) / n.settings.full_speed,
                                   std::abs(n.numbers.y) / n.settings.full_turn_rate),
                          T(0), T(1));
      },
      "for a speed of NaN",
      [](auto f, Narrowing<T> n) {
        n.numbers = {lost<T>, 0, 0};
        return f(n);
      });
  F::time(
      "comfort/vignette/ease", [](In n) { return ease_vignette(n.numbers.x, n.numbers.y, n.settings, n.dt); },
      [](In n) {
        return smoothed(n.numbers.x, n.numbers.y, n.numbers.x < n.numbers.y ? n.settings.ease_in : n.settings.ease_out,
                        n.dt);
      },
      "of the vignette left 1 s after a stop",
      [](auto f, Narrowing<T> n) {
        n.numbers.y = 0;
        n.dt = T(0.01);
        for (int tick = 0; tick < 100; ++tick) {
          n.numbers.x = f(n);
        }
        return n.numbers.x;
      });
  F::time(
      "comfort/vignette/eye_of_projection", [](In n) { return vignette_eye(n.projection); },
      [](In n) {
        const glm::vec<4, T> ahead = n.projection * glm::vec<4, T>(0, 0, -1, 0);
        return std::optional(VignetteEye<T>{Vec2<T>(ahead) / ahead.w, {n.projection[0][0], n.projection[1][1]}});
      },
      "answers for an orthographic matrix, which has none",
      [](auto f, Narrowing<T> n) {
        n.projection = Mat4<T>(1);
        return f(n).has_value();
      });
  F::time(
      "comfort/vignette/eye_of_fov", [](In n) { return vignette_eye(n.fov[0], n.fov[1], n.fov[2], n.fov[3]); },
      [](In n) {
        const Vec2<T> low(std::tan(n.fov[0]), std::tan(n.fov[3]));
        const Vec2<T> high(std::tan(n.fov[1]), std::tan(n.fov[2]));
        return std::optional(VignetteEye<T>{-(high + low) / (high - low), T(2) / (high - low)});
      });
  F::time(
      "comfort/vignette/open_radius", [](In n) { return open_radius(n.eye); },
      [](In n) { return std::numbers::sqrt2_v<T> / glm::min(n.eye.scale.x, n.eye.scale.y); },
      "rad of a corner that is dark when fully open",
      [](auto f, In n) {
        const T corner = glm::length((T(1) + glm::abs(n.eye.centre)) / n.eye.scale);
        return greater(std::atan(corner) - std::atan(f(n)), 0);
      });
  F::time(
      "comfort/vignette/radii", [](In n) { return vignette_radii(n.numbers.x, 1 + n.numbers.y, n.settings); },
      [](In n) {
        const T clear = glm::mix(1 + n.numbers.y, std::tan(n.settings.opening), n.numbers.x);
        return VignetteRadii<T>{clear, clear + n.settings.soft_edge, 1 + n.numbers.y};
      },
      "rad from closing evenly",
      [](auto f, In n) {
        return std::abs(std::atan(f(n).clear) - glm::mix(std::atan(1 + n.numbers.y), n.settings.opening, n.numbers.x));
      });
  F::time(
      "comfort/vignette/opacity", [](In n) { return vignette_opacity(n.radii, n.eye, Vec2<T>(n.numbers)); },
      [](In n) {
        return glm::smoothstep(n.radii.clear, n.radii.dark,
                               glm::length((Vec2<T>(n.numbers) - n.eye.centre) / n.eye.scale));
      });
  F::time("core/validate", [](In n) { return validate(n.settings).has_value(); });
}

template <class T>
struct RingBuffers {
  std::array<Vec3<T>, ring_vertex_count(default_ring_segments)> vertices;
  std::array<std::uint16_t, ring_index_count(default_ring_segments)> indices;
};

template <class T>
void write_library_ring(RingBuffers<T>& ring, std::size_t segments) {
  benchmark::DoNotOptimize(write_ring_mesh(std::span(ring.vertices), std::span(ring.indices), segments));
}

template <class T>
void write_tutorial_ring(RingBuffers<T>& ring, std::size_t segments) {
  for (std::size_t i = 0; i < segments; ++i) {
    const T angle = 2 * half_turn<T> * T(i) / T(segments);
    ring.vertices[2 * i] = {std::cos(angle), std::sin(angle), 0};
    ring.vertices[2 * i + 1] = {std::cos(angle), std::sin(angle), 1};
    const std::size_t next = 2 * ((i + 1) % segments);
    const std::array corners{2 * i, 2 * i + 1, next + 1, 2 * i, next + 1, next};
    for (std::size_t k = 0; k < corners.size(); ++k) {
      ring.indices[6 * i + k] = static_cast<std::uint16_t>(corners[k]);
    }
  }
}

template <class T>
Body ring_writes(void (*write)(RingBuffers<T>&, std::size_t)) {
  return [write](benchmark::State& state) {
    RingBuffers<T> ring{};
    for (auto _ : state) {
      write(ring, default_ring_segments);
      benchmark::DoNotOptimize(ring);
    }
  };
}

template <class T>
bool add_vignette_and_ring() {
  add_vignette<T>();
  const std::string name = name_in<T>("comfort/vignette/ring/32");
  return add(name, ring_writes(write_library_ring<T>)) && add(name, ring_writes(write_tutorial_ring<T>), "glm");
}

const bool vignette_added = add_vignette_and_ring<float>() && add_vignette_and_ring<double>();

}  // namespace
}  // namespace footwork::bench
