// How a benchmark and its peers are added to `./dev bench`.
#pragma once

#include <benchmark/benchmark.h>

#include <functional>
#include <random>
#include <string>
#include <vector>

#include "footwork/core/pose.hpp"

namespace footwork::bench {

/// A Google Benchmark function. Its counters are printed beside its time, and `SkipWithError` fails the run.
using Body = std::function<void(benchmark::State&)>;

/// Work in other threads or programs takes none of this thread's processor time, so it is timed by the wall.
enum class Clock : unsigned char { processor, wall };

/// Adds a benchmark of the library, or with `peer` the same work as that peer does it.
/// Returns true, so that a file can add its benchmarks in the initialiser of a constant.
bool add(const std::string& name, Body body, const std::string& peer = "", Clock clock = Clock::processor);

/// How far the library and a peer are from the right answer.
struct Errors {
  double ours = 0;
  double theirs = 0;
};

/// Prints what `measure` finds under the benchmark's row, and fails the run unless the library's error is the smaller.
/// `what` gives the unit and the case.
void add_errors(const std::string& name, const char* what, std::function<Errors()> measure);

/// Seeded random inputs, which are the same in both precisions.
template <std::floating_point T>
class RandomOf {
 public:
  T real(double low, double high) { return std::uniform_real_distribution(float(low), float(high))(engine_); }
  Vec3<T> vector(double reach) { return {real(-reach, reach), real(-reach, reach), real(-reach, reach)}; }
  Vec3<T> direction() { return direction_or(vector(1), local_up<T>()); }
  Quat<T> rotation() { return rotation_from_vector(vector(2)); }
  Pose<T> pose(double reach) { return {vector(reach), rotation()}; }

 private:
  std::mt19937 engine_{1};
};

using Random = RandomOf<float>;

/// The name of a benchmark that runs in both precisions.
template <std::floating_point T>
std::string name_in(const std::string& name) {
  return std::same_as<T, double> ? name + "/double" : name;
}

/// Times `call(input)` on inputs from `make(random)`. They vary, so nothing is folded away or perfectly predicted.
template <std::invocable<Random&> Make, std::invocable<std::invoke_result_t<Make, Random&>&> Call>
Body calls(Make make, Call call) {
  return [make, call](benchmark::State& state) {
    constexpr std::size_t count = 512;
    Random random;
    std::vector<std::invoke_result_t<Make, Random&>> inputs;
    inputs.reserve(count);
    while (inputs.size() < count) {
      inputs.push_back(make(random));
    }
    std::size_t next = 0;
    for (auto _ : state) {
      auto result = call(inputs[next++ % count]);
      benchmark::DoNotOptimize(result);
    }
  };
}

}  // namespace footwork::bench
