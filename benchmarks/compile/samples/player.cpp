// A game's file that includes the player and steps it. Its engine's queries are compiled elsewhere, as Jolt's are.
#include <footwork/player/step.hpp>

using namespace footwork;

struct EngineWorld {
  using Real = float;

  [[nodiscard]] std::optional<Hit<float>> sweep(const Capsule<float>& capsule, Vec3<float> motion,
                                                const Filter<float>& filter) const;
  [[nodiscard]] std::optional<Hit<float>> raycast(Vec3<float> start, Vec3<float> motion,
                                                  const Filter<float>& filter) const;
  [[nodiscard]] std::size_t contacts(const Capsule<float>& capsule, float margin, const Filter<float>& filter,
                                     std::span<Contact<float>> out) const;
  [[nodiscard]] std::optional<Surface<float>> surface(SurfaceId id) const;
};

// NOLINTNEXTLINE(misc-use-internal-linkage): the compiler must keep it.
PlayerResult<float> tick(PlayerState<float>& player, const PlayerInput<float>& input,
                         const PlayerSettings<float>& settings, const EngineWorld& world, float dt) {
  return step(player, input, settings, world, dt);
}
