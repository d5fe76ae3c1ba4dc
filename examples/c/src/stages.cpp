// The stages of a tick that cannot be forwarded to the C++ as they stand.
#include "checks.hpp"
#include "world.hpp"

namespace footwork::c {
namespace {

/// Calls `move(strider)` for a body that knows only what it leans on.
template <class Move>
void stride(const fw_world& world, const fw_relocation* origin, const fw_body_rules& rules, fw_body& body,
            fw_touches& touches, const Move& move) {
  const RigWorld whole(world);
  const RigWorld::Room room = whole.room(origin);
  const BodyRules<Real> given = in(rules);
  Body<Real> moved = in(body);
  Touches<Real> met = in(touches);
  Surroundings<Real> around = detail::look_around(room, capsule_of(moved, given), touching_distance<Real>);
  detail::Strider<Real, RigWorld::Room> strider{room, given, moved, around, met};
  move(strider);
  put(body, moved);
  put(touches, met);
}

}  // namespace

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

fw_status own::follow_and_walk(const fw_world& world, const fw_relocation* origin, const fw_body_rules& rules,
                               fw_body& body, const fw_vec3& follow, const fw_vec3& walk, bool guarded, bool lands,
                               fw_touches& touches, fw_walked& out) {
  stride(world, origin, rules, body, touches, [&](detail::Strider<Real, RigWorld::Room>& strider) {
    put(out, footwork::follow_and_walk(strider, in(follow), in(walk), guarded, lands));
  });
  return FW_STATUS_OK;
}

fw_status own::fly(const fw_world& world, const fw_relocation* origin, const fw_body_rules& rules, fw_body& body,
                   const fw_vec3& motion, const fw_vec3& velocity, bool lands, fw_touches& touches, fw_flown& out) {
  stride(world, origin, rules, body, touches, [&](detail::Strider<Real, RigWorld::Room>& strider) {
    put(out, footwork::fly(strider, in(motion), in(velocity), lands));
  });
  return FW_STATUS_OK;
}

}  // namespace footwork::c
