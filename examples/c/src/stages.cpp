// The stages of a tick that cannot be forwarded to the C++ as they stand.
#include "checks.hpp"
#include "world.hpp"

namespace footwork::c {

fw_status own::fit_body(const fw_world& world, const fw_relocation* origin, const fw_body_rules& rules,
                        const fw_body& body, const fw_body_size& wanted, bool pushable, fw_touches& touches,
                        fw_pushed_out& out) {
  Touches<Real> met = in(touches);
  put(out, footwork::fit_body(RigWorld(world).room(origin), in(rules), in(body), in(wanted), touching_distance<Real>,
                              pushable, met)
               .pushed);
  put(touches, met);
  return FW_STATUS_OK;
}

}  // namespace footwork::c
