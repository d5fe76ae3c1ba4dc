// Holds a World to the contract in docs/world.md. It needs no test framework, and allocates and prints nothing.
#pragma once

#include "footwork/collision/conformance/rules.hpp"
#include "footwork/collision/mapped_world.hpp"
#include "footwork/collision/world_errors.hpp"

namespace footwork::conformance {

/// Handed to the builder, which calls it with the world that it has made.
template <std::floating_point T>
class Test {
 public:
  /// `examine` makes it.
  Test(const Relocation<T>& frame, const Options<T>& options, Report& report, bool& called) noexcept
      : frame_(frame), options_(options), report_(report), called_(called) {}

  /// Puts the rules for a still level to `world`.
  template <WorldOf<T> W>
  void operator()(const W& world) const {
    called_ = true;
    // The buffer's rules go to the world itself, since a mapped world mends a wrong count.
    if (frame_ == Relocation<T>{}) {
      detail::Examiner<W>(world, options_, report_).buffers();
    }
    const auto ours = converted<T>(world, options_.engine);
    const auto seen = seen_from(frame_, ours);
    const detail::Examiner examiner(seen, options_, report_);
    examiner.rays();
    examiner.sweeps();
    examiner.contacts();
    examiner.filters();
    examiner.surfaces();
    if (options_.triangles) {
      examiner.triangles();
    }
  }

  /// Adds the rules for things that move. `move(boxes)` must put the scene's boxes where the list now has them.
  template <WorldOf<T> W, std::invocable<std::span<const Box<T>>> Move>
  void operator()(const W& world, const Move& move) const {
    (*this)(world);
    const auto ours = converted<T>(world, options_.engine);
    const auto seen = seen_from(frame_, ours);
    detail::Level<T> level = detail::level_in(frame_, options_.engine);
    detail::Examiner(seen, options_, report_).moves([&](const Box<T>& box) {
      level.boxes[level.nearest_pane] = detail::in_engine(options_.engine, rebase(box, frame_));
      move(std::span<const Box<T>>(level.boxes));
    });
  }

  /// Does not compile, and says what `W` lacks.
  template <class W, class... Move>
    requires(!WorldOf<W, T>)
  void operator()(const W& /*world*/, const Move&... /*move*/) const {
    footwork::detail::explain_bad_world<W, T>();
  }

 private:
  Relocation<T> frame_;
  Options<T> options_;
  Report& report_;
  bool& called_;
};

/// `build(scene, test)` makes a world that holds `scene`, calls `test(world)` and tears the world down.
/// It is called twice: for a level that is square to the axes, and for the same level moved and tilted.
template <std::floating_point T, std::invocable<const Scene<T>&, const Test<T>&> Build>
[[nodiscard]] Report examine(const Build& build, const Options<T>& options = {}) {
  Report report;
  const Relocation<T> tilted{rotation_from_vector(detail::at<T>(0.4, 1.1, -0.3)), detail::at<T>(3, -2, 5)};
  for (const Relocation<T>& frame : {Relocation<T>{}, tilted}) {
    const detail::Level<T> level = detail::level_in(frame, options.engine);
    const std::span<const Triangle<T>> triangles(level.triangles.data(),
                                                 options.triangles ? level.triangles.size() : 0);
    bool called = false;
    build(Scene<T>{level.boxes, triangles, level.trigger, level.player}, Test<T>(frame, options, report, called));
    report.expect("build", "The builder calls the test with its world.", called);
  }
  return report;
}

}  // namespace footwork::conformance
