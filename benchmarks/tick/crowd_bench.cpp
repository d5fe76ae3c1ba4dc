// Many players stepped in one level, as a server would. The time is that of one player.
#include <thread>

#include "tick/box_level.hpp"

namespace footwork::bench {
namespace {

class Crowd {
 public:
  /// They start anywhere among the pillars, each at their own point of the walk out and back.
  explicit Crowd(std::size_t count) : members_(count) {
    Random random;
    for (Member& member : members_) {
      member.state = player_at(Relocation<float>{yaw_rotation(random.real(0, 6)), horizontal(random.vector(60))});
      member.frame = static_cast<std::size_t>(random.real(0, 10'000));
    }
    tick(1);
  }

  void tick(std::size_t threads) {
    const std::size_t share = members_.size() / threads;
    std::vector<std::jthread> others;
    for (std::size_t i = 1; i < threads; ++i) {
      others.emplace_back([=, this] { tick(std::span(members_).subspan((i - 1) * share, share)); });
    }
    tick(std::span(members_).subspan((threads - 1) * share));
  }

 private:
  struct Member {
    PlayerState<float> state;
    std::size_t frame = 0;
    Pose<float> body;  ///< For the other clients.
  };

  void tick(std::span<Member> members) const {
    const BoxWorld<float> world = level_.world();
    for (Member& member : members) {
      const PlayerInput<float>& input = frames_[member.frame++ % frames_.size()].input;
      member.body = step(member.state, input, settings_, world, route_dt).body;
    }
  }

  BoxLevel<float> level_{strewn_pillars(1000)};
  std::span<const Frame> frames_ = floor_route().frames;
  PlayerSettings<float> settings_;
  std::vector<Member> members_;
};

Body crowd_ticks(std::size_t count, std::size_t threads) {
  return [=](benchmark::State& state) {
    Crowd crowd(count);
    while (state.KeepRunningBatch(static_cast<benchmark::IterationCount>(4 * count))) {
      for (int tick = 0; tick < 4; ++tick) {
        crowd.tick(threads);
      }
      benchmark::DoNotOptimize(crowd);
    }
  };
}

const bool crowds = add("crowd/1k", crowd_ticks(1000, 1)) && add("crowd/100k", crowd_ticks(100'000, 1)) &&
                    add("crowd/100k/two-threads", crowd_ticks(100'000, 2), "", Clock::wall) &&
                    add("crowd/100k/two-threads", crowd_ticks(100'000, 1), "one-thread", Clock::wall);

}  // namespace
}  // namespace footwork::bench
