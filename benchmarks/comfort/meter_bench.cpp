// The comfort meter, fades and the focus plane. The peer `glm` is the tutorials' formula for the same job.
#include "footwork/comfort/fade.hpp"
#include "footwork/comfort/focus_plane.hpp"
#include "footwork/comfort/meter.hpp"
#include "harness/tutorial.hpp"

namespace footwork::bench {
namespace {

template <class T>
struct Metered {
  MeterState<T> state;
  Vec3<T> velocity;
  T lean;
  T dt;
  FadeSettings<T> fade{};
  MeterSettings<T> meter{};

  static Metered any(RandomOf<T>& random) {
    return {{random.vector(2)}, random.vector(2), random.real(0, 1), random.real(0.004, 0.03)};
  }
};

template <class T>
struct Gazing {
  FocusState<T> state;
  FocusInput<T> input;
  FocusPlane<T> plane;
  FocusSettings<T> settings{};

  static Gazing any(RandomOf<T>& random) {
    return {{random.real(0.5, 10)},
            {.head = random.pose(2),
             .origin = {random.rotation(), random.vector(5)},
             .gaze_hit = random.vector(10),
             .dt = random.real(0.004, 0.03)},
            {random.vector(5), random.direction()}};
  }
};

template <class T>
void add_meter() {
  using F = Formulas<Metered, T>;
  using In = const Metered<T>&;
  F::time(
      "comfort/meter",
      [](In m) {
        MeterState<T> state = m.state;
        const Comfort<T> comfort = measure_comfort(state, m.velocity, m.lean, m.meter, m.dt);
        return std::pair(comfort, state);
      },
      [](In m) {
        return std::pair(
            Comfort<T>{glm::length(m.velocity), glm::length(m.velocity - m.state.accustomed) / m.dt, std::abs(m.lean)},
            MeterState<T>{m.velocity});
      },
      "m/s^2 between 30 and 240 Hz, for a dead stop",
      [](auto f, Metered<T> m) {
        m.velocity = Vec3<T>(0);
        return std::abs(f(ticking(m)(1.0 / 30)).first.acceleration - f(ticking(m)(1.0 / 240)).first.acceleration);
      });
  F::time(
      "comfort/lean_fade", [](In m) { return lean_fade(m.lean, m.fade); },
      [](In m) { return glm::clamp((m.lean - m.fade.start) / m.fade.distance, T(0), T(1)); });
  F::time(
      "comfort/clearance_fade", [](In m) { return clearance_fade(m.lean / 4, m.fade.distance); },
      [](In m) { return 1 - glm::clamp((m.lean / 4 - T(0.05)) / (m.fade.distance - T(0.05)), T(0), T(1)); });
}

template <class T>
T lerped_focus(const Gazing<T>& g, T goal) {
  const T rate = goal < g.state.distance ? g.settings.nearer_response : g.settings.farther_response;
  return glm::mix(g.state.distance, goal, rate * g.input.dt);
}

/// `distance(input)` is that of the plane after a frame.
template <class T>
T focus_gap(Gazing<T> start, auto distance) {
  const auto input_at = [&](double dt) {
    start.input.dt = T(dt);
    return start;
  };
  return rate_gap(0.2, input_at, [&](Gazing<T>& g) { return g.state.distance = distance(g); });
}

template <class T>
void add_focus() {
  using F = Formulas<Gazing, T>;
  using In = const Gazing<T>&;
  F::time(
      "comfort/focus/ease",
      [](In g) { return ease_focus(g.state.distance, 5 + g.plane.position.x, g.settings, g.input.dt); },
      [](In g) { return lerped_focus(g, 5 + g.plane.position.x); }, "m between 30 and 240 Hz",
      [](auto f, In g) { return focus_gap(g, f); });
  F::time(
      "comfort/focus/step", [](In g) { return step_focus(g.state, g.input, g.settings); },
      [](In g) {
        const auto& [rotation, translation, scale] = g.input.origin;
        const Vec3<T> head = g.input.head->position;
        const Vec3<T> goal = glm::conjugate(rotation) * (*g.input.gaze_hit - translation) / scale - head;
        const T distance = lerped_focus(g, glm::max(glm::length(goal), g.settings.closest));
        return Focus<T>{{distance}, FocusPlane<T>{head + glm::normalize(goal) * distance, -glm::normalize(goal)}};
      },
      "m between 30 and 240 Hz",
      [](auto f, In g) { return focus_gap(g, [f](In now) { return f(now).state.distance; }); });
  F::time(
      "comfort/focus/corners", [](In g) { return focus_corners(g.plane, g.state.distance); },
      [](In g) {
        const auto& [centre, normal, velocity] = g.plane;
        const Vec3<T> right = glm::normalize(glm::cross(Vec3<T>(0, 1, 0), normal)) * g.state.distance;
        const Vec3<T> up = glm::cross(normal, right);
        return std::array{centre - right - up, centre + right - up, centre + right + up, centre - right + up};
      },
      "m, looking straight down",
      [](auto f, Gazing<T> g) {
        g.plane.normal = local_up<T>();
        return std::abs(glm::distance(f(g)[0], f(g)[1]) - 2 * g.state.distance);
      });
}

const bool meter_added = (add_meter<float>(), add_meter<double>(), add_focus<float>(), add_focus<double>(), true);

}  // namespace
}  // namespace footwork::bench
