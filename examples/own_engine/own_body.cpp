// Room-scale walking and turning round the engine's own character controller.
#include <cstdio>
#include <footwork/comfort/fade.hpp>
#include <footwork/comfort/vignette.hpp>
#include <footwork/core/yaw.hpp>
#include <footwork/motion/turn.hpp>
#include <footwork/motion/walk.hpp>
#include <footwork/tracking/counter_move.hpp>

#include "axes.hpp"

namespace game {
namespace {

struct Walker {
  engine::Level level{{.centre = {0, 3.1, 0.5}, .half = {10, 0.1, 0.5}}};  // A low wall.
  engine::Character character;

  Origin<float> origin;  ///< World space, whatever its parent is in the engine.
  Vec3<float> facing = local_forward<float>();
  Vec3<float> velocity{0};
  TurnState<float> turning;
  WalkSettings<float> walk;
  VignetteSettings<float> comfort;
  Pose<float> body;
  Relocation<float> origin_under_body;
  float fade = 0;
  float vignette = 0;

  /// Returns how far the body really went.
  Vec3<float> move_body(Vec3<float> motion) {
    const engine::Vector covered = character.move_and_slide(level, point_to<engine::Vector>(axes, motion));
    body.position = point_from<float>(axes, character.feet);
    return point_from<float>(axes, covered);
  }

  void tick(const Pose<float>& head, Vec2<float> stick, float turn_stick, float dt) {
    // A real step moves the body, and never the origin.
    const Vec3<float> eyes = map_point(origin.room_to_world, head.position);
    move_body(follow_motion(body.position, eyes, up_of(origin)));
    fade = lean_fade(glm::length(follow_motion(body.position, eyes, up_of(origin))), {});

    // A turn moves the origin about the head, which is given in the room.
    const Turn<float> turned = turn(turning, turn_stick, {}, dt);
    origin = turned_about(origin, head.position, yaw_rotation(turned.snap + turned.rate * dt));

    // The stick moves both, by what the body really covers.
    facing = head_facing(head.orientation, facing);
    const Vec3<float> wanted = walk_velocity(shape_stick(stick, walk.dead_zone), facing, walk);
    const Glide<float> glided = glide(velocity, map_vector(origin.room_to_world, wanted), walk.response, dt);
    velocity = glided.velocity;
    const Vec3<float> covered = move_body(glided.displacement);
    origin = shifted(origin, covered);
    vignette = ease_vignette(vignette, vignette_target(glm::length(covered) / dt, turned.rate, comfort), comfort, dt);

    // The counter-move is derived, so nothing accumulates.
    body.orientation = origin.room_to_world.rotation * facing_rotation(facing);
    origin_under_body = origin_in_body(origin, body);
  }
};

}  // namespace
}  // namespace game

int main() {
  using namespace game;
  Walker walker;
  engine::Transform head{.position = {0, 0, 1.6}};
  for (int tick = 0; tick < 270; ++tick) {
    walker.tick(from_engine(head), {0, 1}, 0, 1.0F / 90);
  }
  head.position.y = 0.3;  // A real lean over the wall, and a snap to the right.
  walker.tick(from_engine(head), {0, 0}, 1, 1.0F / 90);
  const engine::Transform camera = to_engine(walker.body * (walker.origin_under_body * from_engine(head)));
  std::printf("body at y = %.3f, head at y = %.3f, looking %.2f to the right, fade %.1f, vignette %.1f\n",
              walker.character.feet.y, camera.position.y, (camera.rotation * engine::Vector{0, 1, 0}).x, walker.fade,
              walker.vignette);
}
