// What the vectors cannot show: null pointers, messages, versions, callbacks, and state as plain bytes.
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "footwork.h"

static const char* failure;

#define EXPECT(condition) (failure = failure != NULL || (condition) ? failure : #condition)
#define OK(call) EXPECT((call) == FW_STATUS_OK)
#define REFUSED(call, status, words) EXPECT((call) == (status) && strstr(fw_last_error(), words) != NULL)

static const fw_box floor_box = {.center = {0, -1, 0}, .half_extents = {50, 1, 50}, .orientation = {0, 0, 0, 1}};
static const fw_world boxes = {.boxes = &floor_box, .boxes_count = 1};
static const fw_real dt = 1.0F / 90;

// Set anew before each test.
static fw_settings settings;
static fw_rig rig;
static fw_rig_input input;
static fw_rig_result result;

static fw_status step(const fw_world* world) {
  return fw_rig_step(&rig, NULL, 0, &input, &settings, world, dt, &result);
}

static fw_vec3 walk(const fw_world* world, int ticks) {
  for (int tick = 0; tick < ticks; ++tick) {
    OK(step(world));
  }
  return result.player.body.position;
}

// An engine whose one collider, 7, is the floor.
typedef struct Engine {
  fw_real height;
  bool broken;
  int refusals;
} Engine;

static bool accepted(Engine* engine, const fw_query* query, const fw_contact* found) {
  bool accepts = true;
  OK(fw_query_accepts(query, &found->point, &found->normal, &found->surface, &accepts));
  engine->refusals += !accepts;
  return accepts;
}

static fw_contact floor_contact(const Engine* engine, const fw_capsule* capsule) {
  const fw_vec3 low = capsule->a.y < capsule->b.y ? capsule->a : capsule->b;
  const fw_vec3 normal = {0, engine->broken ? NAN : 1, 0};
  return (fw_contact){{low.x, engine->height, low.z}, normal, low.y - capsule->radius - engine->height, {7, 0}};
}

static uint32_t floor_contacts(void* context, const fw_query* query, fw_contact* out, uint32_t out_count) {
  const fw_contact found = floor_contact(context, &query->capsule);
  if (out_count == 0 || found.separation > query->margin || !accepted(context, query, &found)) {
    return 0;
  }
  *out = found;
  return 1;
}

static uint32_t floor_cast(void* context, const fw_query* query, fw_hit* out) {
  fw_contact found = floor_contact(context, &query->capsule);
  if (query->motion.y >= 0 || found.separation > -query->motion.y) {
    return 0;
  }
  const fw_real fraction = found.separation > 0 ? found.separation / -query->motion.y : 0;
  found.point.x += query->motion.x * fraction;
  found.point.z += query->motion.z * fraction;
  *out = (fw_hit){fraction, found.point, found.normal, found.surface};
  return accepted(context, query, &found);
}

static uint32_t floor_surface(void* context, const fw_surface_id* id, fw_surface* out) {
  *out = (fw_surface){.pose = {{0, ((const Engine*)context)->height, 0}, {0, 0, 0, 1}}};
  return id->collider == 7;
}

static fw_world world_of(Engine* engine) {
  return (fw_world){.context = engine,
                    .sweep = floor_cast,
                    .raycast = floor_cast,
                    .contacts = floor_contacts,
                    .surface = floor_surface};
}

static void another_version_or_precision_is_refused(void) {
  OK(fw_check_version(FW_VERSION, sizeof(fw_real)));
  REFUSED(fw_check_version(FW_VERSION ^ 1, sizeof(fw_real)), FW_STATUS_WRONG_VERSION, "FW_VERSION");
  REFUSED(fw_check_version(FW_VERSION, sizeof(double)), FW_STATUS_WRONG_VERSION, "FW_DOUBLE");
  uint32_t bytes = 0;
  OK(fw_layout("fw_rig_result", &bytes));
  EXPECT(bytes == sizeof(fw_rig_result));
  REFUSED(fw_layout("fw_pose.size", &bytes), FW_STATUS_BAD_ARGUMENT, "fw_pose.size");
}

static void a_null_pointer_is_named_and_changes_nothing(void) {
  const fw_rig before = rig;
  REFUSED(fw_rig_step(NULL, NULL, 0, &input, &settings, &boxes, dt, &result), FW_STATUS_NULL_POINTER, "rig is null");
  REFUSED(fw_rig_step(&rig, NULL, 1, &input, &settings, &boxes, dt, &result), FW_STATUS_NULL_POINTER, "props");
  REFUSED(fw_rig_step(&rig, NULL, 0, &input, &settings, &boxes, dt, NULL), FW_STATUS_NULL_POINTER, "out");
  REFUSED(step(NULL), FW_STATUS_NULL_POINTER, "world");
  REFUSED(step(&(fw_world){.boxes_count = 1}), FW_STATUS_NULL_POINTER, "world.boxes");
  REFUSED(step(&(fw_world){.sweep = floor_cast}), FW_STATUS_NULL_POINTER, "raycast");
  REFUSED(fw_settings_set(&settings, NULL, 1), FW_STATUS_NULL_POINTER, "name");
  EXPECT(memcmp((const char*)&before, (const char*)&rig, sizeof rig) == 0);
}

static void memory_that_was_not_initialised_is_refused(void) {
  REFUSED(step(&(fw_world){.terrain = &(fw_terrain){0}}), FW_STATUS_NOT_INITIALISED, "world.terrain");
  const fw_box_node node = {{0}, 0, 0};
  REFUSED(step(&(fw_world){&floor_box, 1, .nodes = &node, .nodes_count = 1}), FW_STATUS_NOT_INITIALISED, "world.nodes");
  rig = (fw_rig){0};
  REFUSED(step(&boxes), FW_STATUS_NOT_INITIALISED, "rig");
}

static void bad_values_and_short_buffers_say_what_is_needed(void) {
  REFUSED(fw_settings_set(&settings, "walk.speed", 51), FW_STATUS_BAD_SETTING,
          "walk.speed cannot be 51. Its range is 0 to 50 m/s");
  REFUSED(fw_settings_init(3, &settings), FW_STATUS_BAD_ARGUMENT, "preset");
  REFUSED(fw_rig_give_impulse(&rig, &(fw_vec3){NAN, 0, 0}), FW_STATUS_BAD_ARGUMENT, "velocity");
  REFUSED(fw_rig_init(&(fw_relocation){{0, 0, 0, 1}, {0, 0, 0}, 1e20F}, &rig), FW_STATUS_BAD_ARGUMENT, "origin");
  fw_terrain terrain;
  float heights[2] = {5, 5};
  OK(fw_terrain_init(&settings, &terrain));
  REFUSED(fw_terrain_heights(&terrain, &(fw_grid_index){0, 0}, heights, 2), FW_STATUS_SHORT_BUFFER,
          "heights has 2 elements, and needs 10609");
  EXPECT(heights[0] == 5);
}

static void every_setting_is_described_and_takes_its_whole_range(void) {
  uint32_t count = 0;
  fw_setting_info info;
  OK(fw_setting_count(&count));
  EXPECT(count > 100);
  for (uint32_t i = 0; i < count; ++i) {
    double value = NAN;
    OK(fw_describe_setting(i, &info));
    OK(fw_settings_get(&settings, info.name, &value));
    EXPECT(value == info.initial);
    EXPECT(info.kind != FW_SETTING_KIND_CHOICE || (info.high < 8 && info.choices[(int)info.high] != NULL));
    OK(fw_settings_set(&settings, info.name, info.low));
    OK(fw_settings_set(&settings, info.name, info.high));
    REFUSED(fw_settings_set(&settings, info.name, 2 * info.high + 1), FW_STATUS_BAD_SETTING, info.name);
    OK(fw_settings_get(&settings, info.name, &value));
    EXPECT(fabs(value - info.high) <= 1e-7 * info.high);
  }
  REFUSED(fw_describe_setting(count, &info), FW_STATUS_BAD_ARGUMENT, "index");
}

static void a_refused_tick_changes_nothing(void) {
  walk(&boxes, 30);
  const fw_rig before = rig;
  fw_floating_origin origin = {0};
  REFUSED(fw_rig_step_near_zero(&rig, NULL, 0, &input, &settings, &boxes, NULL, 0, &origin, dt, &result),
          FW_STATUS_BAD_SETTING, "origin.block_size");
  EXPECT(memcmp((const char*)&before, (const char*)&rig, sizeof rig) == 0);
}

static void a_copy_of_the_rig_replays_exactly(void) {
  walk(&boxes, 30);
  const fw_rig saved = rig;
  const fw_vec3 first = walk(&boxes, 60);
  rig = saved;
  EXPECT(walk(&boxes, 60).z == first.z && first.z < -1);
}

static void callbacks_give_the_walk_that_boxes_give(void) {
  Engine engine = {0};
  const fw_world world = world_of(&engine);
  const fw_rig start = rig;
  const fw_vec3 expected = walk(&boxes, 90);
  rig = start;
  const fw_vec3 feet = walk(&world, 90);
  EXPECT(fabsf(feet.z - expected.z) < 1e-4F && fabsf(feet.y - expected.y) < 1e-4F);
  EXPECT(result.player.has_ground && result.player.ground.collider == 7);
  engine.height = 2;  // Too far for a step: only the surface's pose can take the player along.
  EXPECT(fabsf(walk(&world, 1).y - 2) < 1e-3F);
}

static void callbacks_are_told_to_pass_over_what_is_held(void) {
  Engine engine = {0};
  const fw_world world = world_of(&engine);
  fw_prop ball;
  fw_prop_slot props[1];
  OK(fw_ball_prop(&input.player.head.position, 0.1F, &ball));
  ball.has_collider = true;
  ball.collider = 7;
  OK(fw_set_prop(props, 1, 0, &ball));
  input.hands[0] = (fw_hand_input){.has_pose = true, .pose = input.player.head, .grip = true};
  for (int tick = 0; tick < 5; ++tick) {
    OK(fw_rig_step(&rig, props, 1, &input, &settings, &world, dt, &result));
  }
  EXPECT(result.hands[0].has_held && engine.refusals > 0 && !result.player.has_ground);
}

static void an_engines_nan_does_not_reach_the_player(void) {
  Engine engine = {.broken = true};
  const fw_world world = world_of(&engine);
  EXPECT(isfinite(walk(&world, 90).y) && !result.player.has_ground);
}

static uint32_t slope(void* context, const fw_grid_index* sample, float* out) {
  *out = *(const float*)context * (float)sample->z;
  return sample->x < 1000;
}

static uint32_t beyond(void* context, const fw_vec3* point, const fw_vec3* normal, const fw_surface_id* surface) {
  return point->z < *(const float*)context && normal->y > 0.9F && surface->collider == 1;
}

static void a_games_own_heights_and_landing_rule_are_asked(void) {
  float rise = -0.1F;
  float limit = -1;
  fw_terrain terrain;
  OK(fw_terrain_init(&settings, &terrain));
  OK(fw_terrain_use_heights(&terrain, &(fw_height_source){&rise, slope, 0}));
  const fw_world world = {.terrain = &terrain, .context = &limit, .may_land = beyond};
  const fw_vec3 feet = walk(&world, 180);
  EXPECT(feet.z < -3 && fabsf(feet.y - rise * feet.z) < 1e-3F);

  float heights[2];
  REFUSED(fw_terrain_fill(&terrain, &(fw_patch){{999, 10}, 2, 1}, heights, 2), FW_STATUS_BAD_SETTING, "height");
  EXPECT(heights[0] == -1 && heights[1] == 0);

  const fw_teleport_request request = {.has_hand = true, .hand = input.player.head, .gravity = input.player.gravity};
  fw_teleport_aim aim;
  OK(fw_rig_aim_teleport(&rig, NULL, 0, &request, NULL, 0, &settings, &world, NULL, 0, &aim));
  EXPECT(aim.has_target);
  limit = -100;
  OK(fw_rig_aim_teleport(&rig, NULL, 0, &request, NULL, 0, &settings, &world, NULL, 0, &aim));
  EXPECT(aim.refusal == FW_REFUSAL_FORBIDDEN);
}

static void an_output_may_be_its_own_input(void) {
  fw_vec3 v = {1, 2, 3};
  OK(fw_right_of(&v, &v));
  EXPECT(v.x == -3 && v.y == 0 && v.z == 1);
}

static void run(const char* name, void (*test)(void)) {
  failure = NULL;
  OK(fw_settings_init(FW_COMFORT_PRESET_STANDARD, &settings));
  OK(fw_rig_init(NULL, &rig));
  OK(fw_rig_input_init(&input));
  input.player.has_head = true;
  input.player.head.position.y = 1.6F;
  input.player.head.orientation.w = 1;
  input.player.move.y = 1;
  test();
  printf("%s %s %s\n", failure != NULL ? "FAILED" : "passed", name, failure != NULL ? failure : "");
}

#define RUN(test) run(#test, test)

int main(void) {
  RUN(another_version_or_precision_is_refused);
  RUN(a_null_pointer_is_named_and_changes_nothing);
  RUN(memory_that_was_not_initialised_is_refused);
  RUN(bad_values_and_short_buffers_say_what_is_needed);
  RUN(every_setting_is_described_and_takes_its_whole_range);
  RUN(a_refused_tick_changes_nothing);
  RUN(a_copy_of_the_rig_replays_exactly);
  RUN(callbacks_give_the_walk_that_boxes_give);
  RUN(callbacks_are_told_to_pass_over_what_is_held);
  RUN(an_engines_nan_does_not_reach_the_player);
  RUN(a_games_own_heights_and_landing_rule_are_asked);
  RUN(an_output_may_be_its_own_input);
  return 0;
}
