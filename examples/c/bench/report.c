// For a binding that cannot load the peer. With no argument it writes the data as it lies in memory. With a job's
// number it times the job and prints JSON, or null after the last.
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "data.h"

static Data data;

int main(int count, char** arguments) {
  if (count < 2) {
    peer_data(data.boxes, data.portals, &data.prop, data.inputs, data.numbers);
    return fwrite(&data, sizeof data, 1, stdout) == 1 ? 0 : 1;
  }
  const uint32_t index = (uint32_t)strtoul(arguments[1], NULL, 10);
  if (index >= PEER_JOBS) {
    return puts("null") < 0;
  }
  peer_job job;
  peer_job_at(index, &job);
  double best = INFINITY;
  float answer = 0;
  for (int round = 0; round < 40; ++round) {
    answer = timed(peer_run, index, &best);
  }
  return printf(
             "{\"name\": \"%s\", \"kind\": %u, \"calls\": %u, \"size\": %u, \"portals\": %u, \"props\": %u, "
             "\"frequency\": %.17g, \"answer\": %.9g, \"ns\": %.1f}\n",
             job.name, job.kind, job.calls, job.size, job.portals, job.props, job.frequency, answer, best) < 0;
}
