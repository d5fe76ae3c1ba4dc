// The jobs of the bindings' benchmarks, their data, and the same work in plain C++ to time them against.
#ifndef FOOTWORK_PEER_H
#define FOOTWORK_PEER_H

#include "footwork.h"

#ifdef __cplusplus
extern "C" {
#endif

enum { PEER_BOXES = 5000, PEER_PORTALS = 8, PEER_TICKS = 900, PEER_NUMBERS = 600000, PEER_JOBS = 17 };

/// What each call of a job does. The job's answer, which shows that the work is the same, is after the colon.
enum {
  PEER_TICK,     ///< Steps a rig at 90 Hz among `size` boxes, indexed if over 100, or on a floor of callbacks: x + z of
                 ///< the feet.
  PEER_CROSS,    ///< fw_cross_portals from three numbers to the next three, moving on by one: the count of crossings.
  PEER_BATCH,    ///< fw_cross_all of the first gate, on six runs of `size` numbers: the count of the last call.
  PEER_TERRAIN,  ///< The heights of block (call, -call), of `size` samples a side: the first height of the last.
  PEER_GLIDE,    ///< fw_glide_toward three numbers, at 10/s for 0.01 s: the x of the last velocity.
  PEER_YAW       ///< fw_head_yaw of each tick's head: their sum.
};

typedef struct peer_job {
  const char* name;
  uint32_t kind;
  uint32_t calls;
  uint32_t size;
  uint32_t portals;
  uint32_t props;  ///< 0 or 1. The right hand takes it in the first tick.
  float frequency;
} peer_job;

FW_API void peer_job_at(uint32_t index, peer_job* out);
FW_API void peer_data(fw_box* boxes, fw_portal* portals, fw_prop* prop, fw_rig_input* inputs, float* numbers);
/// Does the job once, and returns its answer.
FW_API float peer_run(uint32_t index);

#ifdef __cplusplus
}
#endif

#endif
