// Times each job through the shared library beside the same in C++, and prints both as JSON.
#include <math.h>
#include <stdio.h>

#include "data.h"

static Data data;
static fw_box_node nodes[2 * PEER_BOXES - 1];
static fw_settings settings;

static bool accepted(const fw_query* query, const fw_vec3* point) {
  bool accepts = true;
  if (query->test != NULL) {
    fw_query_accepts(query, point, &(fw_vec3){0, 1, 0}, &(fw_surface_id){0, 0}, &accepts);
  }
  return accepts;
}

static float gap_of(const fw_capsule* capsule) {
  return (capsule->a.y < capsule->b.y ? capsule->a.y : capsule->b.y) - capsule->radius;
}

static uint32_t floor_cast(void* context, const fw_query* query, fw_hit* out) {
  (void)context;
  const fw_vec3 a = query->capsule.a;
  const fw_vec3 motion = query->motion;
  const float gap = gap_of(&query->capsule);
  if (motion.y >= 0 || gap > -motion.y) {
    return 0;
  }
  const float fraction = gap > 0 ? gap / -motion.y : 0;
  *out = (fw_hit){fraction, {a.x + motion.x * fraction, 0, a.z + motion.z * fraction}, {0, 1, 0}, {0, 0}};
  return accepted(query, &out->point);
}

static uint32_t floor_contacts(void* context, const fw_query* query, fw_contact* out, uint32_t out_count) {
  (void)context;
  if (out_count == 0 || gap_of(&query->capsule) > query->margin) {
    return 0;
  }
  *out = (fw_contact){{query->capsule.a.x, 0, query->capsule.a.z}, {0, 1, 0}, gap_of(&query->capsule), {0, 0}};
  return accepted(query, &out->point);
}

static uint32_t floor_surface(void* context, const fw_surface_id* id, fw_surface* out) {
  (void)context;
  (void)id;
  *out = (fw_surface){.pose.orientation.w = 1};
  return 1;
}

static float tick(const peer_job* job) {
  fw_world world = {data.boxes,
                    job->size,
                    nodes,
                    job->size > 100 ? 2 * job->size - 1 : 0,
                    .portals = data.portals,
                    .portals_count = job->portals};
  if (job->size == 0) {
    world =
        (fw_world){.sweep = floor_cast, .raycast = floor_cast, .contacts = floor_contacts, .surface = floor_surface};
  }
  fw_rig rig;
  fw_prop_slot props[1];
  fw_rig_result result = {0};
  fw_rig_init(NULL, &rig);
  fw_set_prop(props, 1, 0, &data.prop);
  for (uint32_t i = 0; i < job->calls; ++i) {
    fw_rig_step(&rig, props, job->props, &data.inputs[i], &settings, &world, 1.0F / 90, &result);
  }
  return result.player.body.position.x + result.player.body.position.z;
}

static fw_vec3 three_at(uint32_t i) { return (fw_vec3){data.numbers[i], data.numbers[i + 1], data.numbers[i + 2]}; }

static float cross(const peer_job* job) {
  int32_t count = 0;
  for (uint32_t i = 0; i < job->calls; ++i) {
    const fw_vec3 from = three_at(i);
    const fw_vec3 to = three_at(i + 3);
    fw_crossing crossing;
    fw_cross_portals(data.portals, job->portals, &from, &to, 0, 0, &crossing);
    count += crossing.count;
  }
  return (float)count;
}

static float batch(const peer_job* job) {
  static uint8_t crossed[PEER_NUMBERS / 6];
  fw_gate gate;
  bool found = false;
  fw_gate_of(data.portals, 1, 0, &found, &gate);
  const uint32_t n = job->size;
  const float* runs[6];
  for (size_t i = 0; i < 6; ++i) {
    runs[i] = data.numbers + i * n;
  }
  uint32_t count = 0;
  for (uint32_t i = 0; i < job->calls; ++i) {
    fw_cross_all(&gate, runs[0], n, runs[1], n, runs[2], n, runs[3], n, runs[4], n, runs[5], n, crossed, n, 0, &count);
  }
  return (float)count;
}

static float terrain(const peer_job* job) {
  static float heights[PEER_NUMBERS];
  fw_terrain ground;
  fw_settings_set(&settings, "terrain.samples", job->size);
  fw_settings_set(&settings, "terrain.frequency", job->frequency);
  fw_terrain_init(&settings, &ground);
  for (int64_t i = 0; i < job->calls; ++i) {
    fw_terrain_heights(&ground, &(fw_grid_index){i, -i}, heights, PEER_NUMBERS);
  }
  return heights[0];
}

static float glide(const peer_job* job) {
  fw_glide moved = {0};
  for (uint32_t i = 0; i < job->calls; ++i) {
    const fw_vec3 target = three_at(i);
    fw_glide_toward(&moved.velocity, &target, 10, 0.01F, &moved);
  }
  return moved.velocity.x;
}

static float yaw(const peer_job* job) {
  double sum = 0;
  for (uint32_t i = 0; i < job->calls; ++i) {
    float angle = 0;
    fw_head_yaw(&data.inputs[i % PEER_TICKS].player.head.orientation, 0, &angle);
    sum += angle;
  }
  return (float)sum;
}

static float run(uint32_t index) {
  static float (*const kinds[])(const peer_job*) = {tick, cross, batch, terrain, glide, yaw};
  peer_job job;
  peer_job_at(index, &job);
  return kinds[job.kind](&job);
}

int main(void) {
  peer_data(data.boxes, data.portals, &data.prop, data.inputs, data.numbers);
  fw_index_boxes(data.boxes, PEER_BOXES, nodes, 2 * PEER_BOXES - 1);
  fw_settings_init(FW_COMFORT_PRESET_STANDARD, &settings);
  for (uint32_t index = 0; index < PEER_JOBS; ++index) {
    peer_job job;
    peer_job_at(index, &job);
    double best = INFINITY;
    double peer_best = INFINITY;
    for (int round = 0; round < 100; ++round) {
      const float ours = timed(run, index, &best);
      const float theirs = timed(peer_run, index, &peer_best);
      if (!(fabsf(ours - theirs) <= 1e-3F * (1 + fabsf(theirs)))) {
        fprintf(stderr, "%s gave %g in C and %g in C++.\n", job.name, ours, theirs);
        return 1;
      }
    }
    printf("%c{\"name\": \"c/%s\", \"ns\": %.1f, \"peer\": \"cpp\", \"peer_ns\": %.1f}\n", index == 0 ? '[' : ',',
           job.name, best, peer_best);
  }
  return puts("]") < 0;
}
