// The functions of gates that cannot be forwarded to the C++ as they stand.
#include "checks.hpp"

namespace footwork::c {

fw_status own::gates_near(std::span<const fw_portal> portals, const fw_vec3& point, fw_real reach, fw_real dt,
                          uint16_t leaving, std::span<uint32_t> gates, uint32_t& out_written) {
  const fw_status status = check_size("gates", gates.size(), 2 * portals.size());
  if (status == FW_STATUS_OK) {
    out_written = 0;
    for_each_gate(in_place(portals), in(point), reach, dt, leaving,
                  [&](const Gate<Real>& gate) { gates[out_written++] = gate.id; });
  }
  return status;
}

fw_status own::outline_corner(const fw_gate& gate, uint32_t index, uint32_t corners, fw_vec3& out) {
  if (corners < 3) {
    return fail(FW_STATUS_BAD_ARGUMENT, "corners", "is below 3");
  }
  put(out, footwork::outline_corner(in(gate), index, corners));
  return FW_STATUS_OK;
}

}  // namespace footwork::c
