// One portal, one object and one camera. The peer `glm` is the tutorials' formula for the same job.
#include <glm/ext/matrix_clip_space.hpp>
#include <glm/gtc/matrix_access.hpp>

#include "footwork/portal/crossing.hpp"
#include "footwork/portal/projection.hpp"
#include "harness/tutorial.hpp"

namespace footwork::bench {
namespace {

template <class T>
struct Passing {
  Vec3<T> from;  ///< Near the entry, so that about one move in ten crosses it.
  Vec3<T> to;
  Portal<T> portal;
  Gate<T> gate;

  static Passing any(RandomOf<T>& random) {
    const Portal<T> portal{{random.pose(10)}, {random.pose(10)}};
    const Vec3<T> from = portal.a.pose.position + random.vector(0.7);
    return {from, from + random.vector(0.5), portal, *gate_of(portal)};
  }
};

template <class T>
struct Viewing {
  Relocation<T> camera;
  Lens<T> lens;
  ClipPlane<T> plane;

  static Viewing any(RandomOf<T>& random) {
    return {{random.rotation(), random.vector(10)},
            {glm::frustumRH_NO(random.real(-0.13, -0.1), random.real(0.08, 0.1), T(-0.12), T(0.1), T(0.1), T(100))},
            {glm::normalize(local_forward<T>() + random.vector(0.5)), random.real(-3, -0.5)}};
  }
};

template <class T>
void add_passing() {
  using F = Formulas<Passing, T>;
  using In = const Passing<T>&;
  F::time(
      "portal/formula/distance_in_front", [](In p) { return distance_in_front(p.portal.a, p.from); },
      [](In p) { return glm::dot(p.from - p.portal.a.pose.position, p.portal.a.pose.orientation * Vec3<T>(0, 0, 1)); });
  F::time(
      "portal/formula/gate_of", [](In p) { return gate_of(p.portal); },
      [](In p) {
        const auto matrix = [](const Mouth<T>& m) {
          return model_matrix(m.pose.position, m.pose.orientation, m.scale);
        };
        return matrix(p.portal.b) * glm::scale(Mat4<T>(1), Vec3<T>(-1, 1, -1)) * glm::inverse(matrix(p.portal.a));
      });
  F::time(
      "portal/formula/crossing_fraction", [](In p) { return crossing_fraction(p.gate, p.from, p.to, T(1) / 90); },
      [](In p) -> std::optional<T> {
        const auto& [centre, orientation] = p.gate.entry.pose;
        const Vec3<T> from = glm::conjugate(orientation) * (p.from - centre);
        const Vec3<T> to = glm::conjugate(orientation) * (p.to - centre);
        if (from.z < 0 || to.z >= 0) {
          return std::nullopt;
        }
        const T fraction = from.z / (from.z - to.z);
        const Vec3<T> at = glm::abs(glm::mix(from, to, fraction)) / p.gate.entry.scale;
        return at.x < p.gate.half_size.x && at.y < p.gate.half_size.y ? std::optional(fraction) : std::nullopt;
      },
      "missed, of a point that a moving mouth passes over",
      [](auto f, Passing<T> p) {
        Mouth<T>& mouth = p.gate.entry;
        mouth.velocity = front_of(mouth) * T(2);
        p.from = p.to = mouth.pose.position - mouth.velocity / T(180);
        return !f(p);
      });
  F::time(
      "portal/formula/velocity_through", [](In p) { return velocity_through(p.gate, p.from, p.to - p.from); },
      [](In p) { return p.gate.through.rotation * (p.to - p.from) * p.gate.through.scale; },
      "m/s, leaving a mouth that moves at 2 m/s",
      [](auto f, Passing<T> p) {
        p.gate.exit.velocity = {2, 0, 0};
        p.to = p.from;
        return glm::distance(f(p), p.gate.exit.velocity);
      });
}

template <class T>
void add_viewing() {
  using F = Formulas<Viewing, T>;
  using In = const Viewing<T>&;
  F::time(
      "portal/formula/view_matrix", [](In v) { return view_matrix(v.camera); },
      [](In v) { return glm::inverse(model_matrix(v.camera.translation, v.camera.rotation, v.camera.scale)); });
  F::time(
      "portal/formula/oblique_projection", [](In v) { return oblique_projection(v.lens, v.plane); },
      [](In v) {
        const Mat4<T>& m = v.lens.projection;
        const auto corner = glm::inverse(m) * glm::vec<4, T>(glm::sign(v.plane.x), glm::sign(v.plane.y), 1, 1);
        return std::optional(glm::row(m, 2, v.plane * (2 / glm::dot(v.plane, corner)) - glm::row(m, 3)));
      },
      "of the depth range, at the deepest corner with Y flipped",
      [](auto f, Viewing<T> v) {
        v.lens.projection[1][1] *= -1;
        const Mat4<T> reproject = *f(v) * glm::inverse(v.lens.projection);
        T deepest = -1;
        for (const Vec2<T>& corner : {Vec2<T>(-1, -1), Vec2<T>(-1, 1), Vec2<T>(1, -1), Vec2<T>(1, 1)}) {
          deepest = greater(deepest, (reproject * glm::vec<4, T>(corner, 1, 1)).z);
        }
        return std::abs(deepest - 1) / 2;
      });
}

const bool portal_formulas_added =
    (add_passing<float>(), add_passing<double>(), add_viewing<float>(), add_viewing<double>(), true);

}  // namespace
}  // namespace footwork::bench
