// The jobs' data as C holds it.
#ifndef FOOTWORK_PEER_DATA_H
#define FOOTWORK_PEER_DATA_H

#include <time.h>

#include "peer.h"

/// The prop comes first, since it has the strictest alignment, and so there is no padding between the fields.
typedef struct Data {
  fw_prop prop;
  fw_box boxes[PEER_BOXES];
  fw_portal portals[PEER_PORTALS];
  fw_rig_input inputs[PEER_TICKS];
  float numbers[PEER_NUMBERS];
} Data;

/// Runs a job once, and lowers `best` to the nanoseconds of processor time that a call took.
static inline float timed(float (*run)(uint32_t), uint32_t index, double* best) {
  peer_job job;
  peer_job_at(index, &job);
  const clock_t start = clock();
  const float answer = run(index);
  const double each = 1e9 * (double)(clock() - start) / CLOCKS_PER_SEC / job.calls;
  *best = each < *best ? each : *best;
  return answer;
}

#endif
