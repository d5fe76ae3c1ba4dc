// The batches against the same work written plainly with glm over an array of structs, in the same file and flags.
#include "footwork/portal/batch.hpp"
#include "harness/bench.hpp"

namespace footwork::bench {
namespace {

/// Objects all round one mouth, `spread` metres each way, and each one's move in a tick at up to 9 m/s each way.
template <class T>
struct Swarm {
  struct Move {
    Vec3<T> from, to;
  };
  struct Thing {
    Vec3<T> position;
    Quat<T> orientation;
    Vec3<T> velocity;
  };

  Swarm(std::size_t count, double spread) : crossed(count) {
    RandomOf<T> random;
    gate = *gate_of(Portal<T>{{random.pose(1)}, {random.pose(1)}});
    for (std::size_t i = 0; i < count; ++i) {
      const Vec3<T> at = gate.entry.pose.position + random.vector(spread);
      const Thing& thing = things.emplace_back(Thing{at, random.rotation(), random.vector(9)});
      const Move& move = moves.emplace_back(Move{at, at + thing.velocity / T(90)});
      std::size_t column = 0;
      for (const Vec3<T> v : {move.from, move.to, thing.velocity, vector_part(thing.orientation)}) {
        for (const T value : {v.x, v.y, v.z}) {
          columns[column++].push_back(value);
        }
      }
      columns[column].push_back(thing.orientation.w);
    }
  }

  Vec3Arrays<T> arrays(std::size_t first) { return {columns[first], columns[first + 1], columns[first + 2]}; }

  Gate<T> gate;
  std::vector<Move> moves;
  std::vector<Thing> things;
  std::array<std::vector<T>, 13> columns;
  std::vector<std::uint8_t> crossed;
};

template <class T>
std::size_t cross_batch(Swarm<T>& swarm) {
  return *cross_all(swarm.gate, swarm.arrays(0), swarm.arrays(3), swarm.crossed);
}

template <class T>
std::size_t cross_plainly(Swarm<T>& swarm) {
  const Pose<T> mouth = swarm.gate.entry.pose;
  const Vec3<T> right = mouth.orientation * Vec3<T>(1, 0, 0);
  const Vec3<T> up = mouth.orientation * Vec3<T>(0, 1, 0);
  const Vec3<T> normal = mouth.orientation * Vec3<T>(0, 0, 1);
  const Vec2<T> half = swarm.gate.half_size;
  std::uint8_t* out = swarm.crossed.data();
  std::size_t count = 0;
  for (const auto& move : swarm.moves) {
    const T before = glm::dot(move.from - mouth.position, normal);
    const T after = glm::dot(move.to - mouth.position, normal);
    bool crossed = false;
    if (before >= 0 && after < 0) {
      const Vec3<T> at = glm::mix(move.from, move.to, before / (before - after)) - mouth.position;
      crossed = std::abs(glm::dot(at, right)) < half.x && std::abs(glm::dot(at, up)) < half.y;
    }
    *out++ = crossed ? 1 : 0;
    count += crossed ? 1 : 0;
  }
  return count;
}

template <class T>
bool transform_batch(Swarm<T>& swarm) {
  const Relocation<T>& by = swarm.gate.through;
  return map_points(by, swarm.arrays(0)) && map_vectors(by, swarm.arrays(6)) &&
         map_orientations(by, {swarm.columns[9], swarm.columns[10], swarm.columns[11], swarm.columns[12]});
}

template <class T>
bool transform_plainly(Swarm<T>& swarm) {
  const Relocation<T> by = swarm.gate.through;
  for (auto& thing : swarm.things) {
    thing.position = by.rotation * thing.position * by.scale + by.translation;
    thing.orientation = by.rotation * thing.orientation;
    thing.velocity = by.rotation * thing.velocity * by.scale;
  }
  return true;
}

template <class T, class Result>
Body over_swarm(std::size_t count, double spread, Result (*work)(Swarm<T>&)) {
  return [=](benchmark::State& state) {
    Swarm<T> swarm(count, spread);
    const std::size_t crossings = cross_plainly(swarm);
    if (cross_batch(swarm) != crossings) {
      state.SkipWithError("the batch and its peer disagree");
    }
    for (auto _ : state) {
      benchmark::DoNotOptimize(work(swarm));
      benchmark::ClobberMemory();
    }
  };
}

template <class T, class Result>
bool add_with_peer(const std::string& name, std::size_t count, double spread, Result (*ours)(Swarm<T>&),
                   Result (*plain)(Swarm<T>&)) {
  return add(name_in<T>(name), over_swarm(count, spread, ours)) &&
         add(name_in<T>(name), over_swarm(count, spread, plain), "glm");
}

template <class T>
bool add_batches() {
  using Size = std::pair<std::string, std::size_t>;
  for (const auto& [name, count] :
       {Size{"12", 12}, {"37", 37}, {"100", 100}, {"1k", 1000}, {"7777", 7777}, {"100k", 100'000}}) {
    add_with_peer("portal/cross/" + name, count, 5, cross_batch<T>, cross_plainly<T>);
    add_with_peer("portal/transform/" + name, count, 5, transform_batch<T>, transform_plainly<T>);
  }
  // About one in sixteen crosses, and one in four.
  return add_with_peer("portal/cross/1k-crowded", 1000, 0.2, cross_batch<T>, cross_plainly<T>) &&
         add_with_peer("portal/cross/300-packed", 300, 0.01, cross_batch<T>, cross_plainly<T>);
}

const bool batches_added = add_batches<float>() && add_batches<double>();

}  // namespace
}  // namespace footwork::bench
