#include "peer.h"

#include "data.hpp"
#include "types.hpp"

namespace footwork::peer {
namespace {

constexpr std::array<peer_job, PEER_JOBS> jobs{{{"tick", PEER_TICK, PEER_TICKS, 13, 0, 0, 0},
                                                {"tick/large", PEER_TICK, PEER_TICKS, PEER_BOXES, 0, 0, 0},
                                                {"tick/callbacks", PEER_TICK, PEER_TICKS, 0, 0, 0, 0},
                                                {"tick/prop", PEER_TICK, PEER_TICKS, 13, 0, 1, 0},
                                                {"tick/portals", PEER_TICK, PEER_TICKS, 13, PEER_PORTALS, 1, 0},
                                                {"portal/cross/1", PEER_CROSS, 10'000, 0, 1, 0, 0},
                                                {"portal/cross/8", PEER_CROSS, 10'000, 0, PEER_PORTALS, 0, 0},
                                                {"portal/batch/50", PEER_BATCH, 10'000, 50, 1, 0, 0},
                                                {"portal/batch/3k", PEER_BATCH, 200, 3000, 1, 0, 0},
                                                {"portal/batch/100k", PEER_BATCH, 10, 100'000, 1, 0, 0},
                                                {"terrain/9", PEER_TERRAIN, 500, 9, 0, 0, 0.11F},
                                                {"terrain/37", PEER_TERRAIN, 100, 37, 0, 0, 0.7F},
                                                {"terrain/101", PEER_TERRAIN, 20, 101, 0, 0, 0.05F},
                                                {"terrain/129", PEER_TERRAIN, 20, 129, 0, 0, 0.003F},
                                                {"terrain/513", PEER_TERRAIN, 2, 513, 0, 0, 0.02F},
                                                {"formula/glide", PEER_GLIDE, 50'000, 0, 0, 0, 0},
                                                {"formula/head_yaw", PEER_YAW, 50'000, 0, 0, 0, 0}}};

/// The engine that each binding writes as callbacks: a level floor at zero.
struct Floor {
  using Real = float;

  [[nodiscard]] static std::optional<Hit<float>> sweep(const Capsule<float>& capsule, Vec3<float> motion,
                                                       const Filter<float>& filter) {
    const float gap = lesser(capsule.a.y, capsule.b.y) - capsule.radius;
    if (motion.y >= 0 || gap > -motion.y) {
      return std::nullopt;
    }
    const float fraction = greater(gap, 0) / -motion.y;
    const Hit<float> hit{fraction, horizontal(capsule.a + motion * fraction), {0, 1, 0}, {}};
    return filter.accepts(hit.point, hit.normal, hit.surface) ? std::optional(hit) : std::nullopt;
  }

  [[nodiscard]] static std::optional<Hit<float>> raycast(Vec3<float> start, Vec3<float> motion,
                                                         const Filter<float>& filter) {
    return sweep(sphere(start, 0), motion, filter);
  }

  [[nodiscard]] static std::size_t contacts(const Capsule<float>& capsule, float margin, const Filter<float>& filter,
                                            std::span<Contact<float>> out) {
    const Contact<float> contact{
        horizontal(capsule.a), {0, 1, 0}, lesser(capsule.a.y, capsule.b.y) - capsule.radius, {}};
    const bool counts = contact.separation <= margin && filter.accepts(contact.point, contact.normal, contact.surface);
    return counts ? keep_deepest(out, 0, contact) : 0;
  }

  [[nodiscard]] static std::optional<Surface<float>> surface(SurfaceId /*id*/) { return Surface<float>{}; }
};

// Read and written through pointers that the optimiser cannot follow, as a game's would be.
const RigSettings<float> defaults;
const RigSettings<float>* volatile settings = &defaults;
const RigResult<float>* volatile seen = nullptr;

template <World W>
float walk(const peer_job& job, const W& world) {
  RigState<float> rig;
  std::array props{prop};
  Vec3<float> feet(0);
  for (const RigInput<float>& input : route) {
    const RigResult<float> result = step(rig, std::span(props).first(job.props), input, *settings, world,
                                         std::span(portals).first(job.portals), dt);
    seen = &result;
    feet = seen->player.body.position;
    seen = nullptr;
  }
  return feet.x + feet.z;
}

float tick(const peer_job& job) {
  static std::vector<BoxNode<float>> nodes(box_index_size(level.size()));
  static const auto index = build_box_index<float>(level, nodes);
  return job.size == 0
             ? walk(job, Floor{})
             : walk(job, BoxWorld<float>(std::span(level).first(job.size), job.size > 100 ? index : index.first(0)));
}

float cross(const peer_job& job) {
  int count = 0;
  for (std::size_t i = 0; i < job.calls; ++i) {
    count += cross_portals(std::span(portals).first(job.portals), three_at(i), three_at(i + 3)).count;
  }
  return static_cast<float>(count);
}

float batch(const peer_job& job) {
  static std::vector<std::uint8_t> crossed(PEER_NUMBERS / 6);
  const Gate<float> gate = *gate_of(portals[0]);
  const auto run = [&](std::size_t i) { return std::span(numbers).subspan(i * job.size, job.size); };
  std::size_t count = 0;
  for (std::size_t i = 0; i < job.calls; ++i) {
    count = *cross_all(gate, {run(0), run(1), run(2)}, {run(3), run(4), run(5)}, std::span(crossed).first(job.size));
  }
  return static_cast<float>(count);
}

float terrain(const peer_job& job) {
  static std::vector<float> heights(PEER_NUMBERS);
  const auto samples = static_cast<int>(job.size);
  const Noise noise({.frequency = job.frequency, .samples = samples});
  for (std::int64_t i = 0; i < job.calls; ++i) {
    static_cast<void>(noise.fill(rimmed_patch({i, -i}, samples), heights));
  }
  return heights[0];
}

float glide_on(const peer_job& job) {
  Vec3<float> velocity(0);
  for (std::size_t i = 0; i < job.calls; ++i) {
    velocity = glide(velocity, three_at(i), settings->player.walk.response, 0.01F).velocity;
  }
  return velocity.x;
}

float yaw(const peer_job& job) {
  double sum = 0;
  for (std::size_t i = 0; i < job.calls; ++i) {
    sum += head_yaw(route[i % route.size()].player.head->orientation);
  }
  return static_cast<float>(sum);
}

}  // namespace
}  // namespace footwork::peer

void peer_job_at(uint32_t index, peer_job* out) { *out = footwork::peer::jobs.at(index); }

void peer_data(fw_box* boxes, fw_portal* portals, fw_prop* prop, fw_rig_input* inputs, float* numbers) {
  using namespace footwork;
  const auto put_each = [](auto* out, const auto& all) {
    for (const auto& each : all) {
      c::put(*out++, each);
    }
  };
  put_each(boxes, peer::level);
  put_each(portals, peer::portals);
  c::put(*prop, peer::prop);
  put_each(inputs, peer::route);
  put_each(numbers, peer::numbers);
}

float peer_run(uint32_t index) {
  using namespace footwork::peer;
  constexpr std::array kinds{tick, cross, batch, terrain, glide_on, yaw};
  return kinds.at(jobs.at(index).kind)(jobs.at(index));
}
