// Adds a microbenchmark beside the formula that tutorials give for the same job, and what each gets wrong.
#pragma once

#include <limits>

#include "harness/bench.hpp"

namespace footwork::bench {

/// What a group of formulas is called with: a template on the precision, whose `any(random)` draws one.
template <template <class> class Input, std::floating_point T>
class Formulas {
 public:
  static constexpr std::size_t count = 256;

  [[gnu::noinline]] static const std::vector<Input<T>>& inputs() {
    static const auto drawn = [] {
      RandomOf<T> random;
      std::vector<Input<T>> all;
      while (all.size() < count) {
        all.push_back(Input<T>::any(random));
      }
      return all;
    }();
    return drawn;
  }

  /// Times a function that has no tutorial formula. Every formula is a lambda that captures nothing.
  template <class Ours>
  static void time(const char* name, Ours /*ours*/) {
    add_named(name, time_calls<Ours>, "");
  }

  /// Times `tutorial` too, as the peer `glm`.
  template <class Ours, class Tutorial>
  static void time(const char* name, Ours ours, Tutorial /*tutorial*/) {
    time(name, ours);
    add_named(name, time_calls<Tutorial>, "glm");
  }

  /// The same, and reports `error(formula, input)` of each at its worst input. `what` gives the unit and the case.
  template <class Ours, class Tutorial, class Error>
  static void time(const char* name, Ours ours, Tutorial tutorial, const char* what, Error /*error*/) {
    time(name, ours, tutorial);
    add_errors_named(name, what, [] { return Errors{worst(error_of<Ours, Error>), worst(error_of<Tutorial, Error>)}; });
  }

 private:
  /// Both sides are inlined whole and aligned alike, so that the ratio does not hang on the rest of the file.
  template <class Call>
  [[gnu::flatten, gnu::aligned(64)]] static void time_calls(benchmark::State& state) {
    const std::vector<Input<T>>& all = inputs();
    while (state.KeepRunningBatch(count)) {
      for (const Input<T>& input : all) {
        auto result = Call{}(input);
        benchmark::DoNotOptimize(result);
      }
    }
  }

  /// `cold` has it optimised for size, which compiles faster.
  template <class Call, class Error>
  [[gnu::cold]] static double error_of(const Input<T>& input) {
    return static_cast<double>(Error{}(Call{}, input));
  }

  /// NaN is the worst.
  [[gnu::noinline]] static double worst(double (*error)(const Input<T>&)) {
    double most = 0;
    for (const Input<T>& input : inputs()) {
      const double found = error(input);
      most = std::isnan(found) ? found : greater(most, found);
    }
    return most;
  }

  [[gnu::noinline]] static void add_named(const char* name, void (*body)(benchmark::State&), const char* peer) {
    add(name_in<T>(name), body, peer);
  }

  [[gnu::noinline]] static void add_errors_named(const char* name, const char* what, Errors (*measure)()) {
    add_errors(name_in<T>(name), what, measure);
  }
};

template <std::floating_point T>
inline constexpr T lost = std::numeric_limits<T>::quiet_NaN();

/// How far apart `tick(input)` ends after `seconds` at 30 Hz and at 240 Hz. It returns a place, and leaves `input`
/// ready for the next tick. `input_at(dt)` is the first input.
auto rate_gap(double seconds, auto input_at, auto tick) {
  const auto end_at = [&](int rate) {
    auto input = input_at(1.0 / rate);
    for (long left = std::lround(seconds * rate); left > 1; --left) {
      tick(input);
    }
    return tick(input);
  };
  return glm::length(end_at(30) - end_at(240));
}

/// `input_at` for an input that has a `dt` of its own.
auto ticking(auto input) {
  return [input](double dt) {
    auto timed = input;
    timed.dt = static_cast<decltype(timed.dt)>(dt);
    return timed;
  };
}

/// How far from unit length `turn()` leaves a quaternion after 2,000 calls.
auto length_drift(auto turn) {
  for (int i = 1; i < 2000; ++i) {
    turn();
  }
  return std::abs(glm::length(turn()) - 1);
}

/// How far off `advance(step)`, which returns the place, ends a walk of 20 m at 1,000 Hz from `start`.
template <std::floating_point T>
auto walk_error(Vec3<T> start, Vec3<T> direction, auto advance) {
  constexpr int steps = 10'000;
  const Vec3<T> step = direction * T(0.002);
  for (int i = 1; i < steps; ++i) {
    advance(step);
  }
  using Exact = Vec3<long double>;
  return glm::length(Exact(advance(step)) - (Exact(start) + Exact(step) * static_cast<long double>(steps)));
}

}  // namespace footwork::bench
