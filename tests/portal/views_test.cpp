#include "footwork/portal/views.hpp"

#include <glm/ext/matrix_clip_space.hpp>

#include "footwork/portal/surface.hpp"
#include "portal/two_rooms.hpp"

namespace footwork::test {
namespace {

/// An eye that sees 52 degrees outward and 42 inward, from 0.1 m to `furthest`.
template <class T>
Lens<T> eye_lens(bool left = true, ClipDepth depth = ClipDepth::minus_one_to_one, bool flip = false, T furthest = 100) {
  const T closest = T(0.1);
  const T outer = closest * std::tan(degrees<T>(52));
  const T inner = closest * std::tan(degrees<T>(42));
  const T down = flip ? inner : -outer;
  const T up = flip ? -outer : inner;
  const auto frustum = depth == ClipDepth::minus_one_to_one ? glm::frustumRH_NO<T> : glm::frustumRH_ZO<T>;
  Lens<T> lens{frustum(left ? -outer : -inner, left ? inner : outer, down, up, closest, furthest), depth};
  if (depth == ClipDepth::one_to_zero) {  // With its far plane at infinity.
    lens.projection[2][2] = 0;
    lens.projection[3][2] = closest;
  }
  return lens;
}

template <class T>
Lens<T> any_lens() {
  return eye_lens<T>(any_between(0, 1) < 0.5, static_cast<ClipDepth>(static_cast<int>(any_between(0, 2.99))),
                     any_between(0, 1) < 0.5);
}

template <class T>
Vec3<T> on_screen(const Mat4<T>& projection, const Relocation<T>& camera, Vec3<T> point) {
  const glm::vec<4, T> clip = projection * view_matrix(camera) * glm::vec<4, T>(point, 1);
  return Vec3<T>(clip) / clip.w;
}

/// From 0 on the near plane to 1 on the far plane.
template <class T>
T depth_share(const Lens<T>& lens, T z) {
  return lens.depth == ClipDepth::zero_to_one ? z : (lens.depth == ClipDepth::one_to_zero ? 1 - z : (z + 1) / 2);
}

template <class T>
Vec3<T> ray_through(const Lens<T>& lens, T x, T y) {
  const glm::vec<4, T> point = glm::inverse(lens.projection) * glm::vec<4, T>(x, y, T(0.5), 1);
  return Vec3<T>(point) / -point.z;
}

template <class T>
std::array<Portal<T>, 1> endless_corridor() {
  return {Portal<T>{{}, {{{0, 0, 4}, Quat<T>(T(0), local_up<T>())}}}};
}

}  // namespace

REAL_TEST("an oblique projection keeps every pixel, starts on the plane and loses nothing beyond it") {
  using T = TestType;
  for_all([] {
    const Lens<T> lens = any_lens<T>();
    const Vec3<T> ray = ray_through(lens, any_real<T>(-1, 1), any_real<T>(-1, 1));
    const Vec3<T> normal = any_direction<T>();
    RC_PRE(glm::dot(normal, ray) > T(0.1));
    const Vec3<T> on_plane = ray * any_real<T>(0.2, 10);
    const Mat4<T> oblique = *oblique_projection(lens, ClipPlane<T>(normal, -glm::dot(normal, on_plane)));
    const auto depth_at = [&](Vec3<T> point) { return depth_share(lens, on_screen(oblique, {}, point).z); };
    RC_ASSERT(Vec2<T>(on_screen(oblique, {}, ray)) == Vec2<T>(on_screen(lens.projection, {}, ray)));
    RC_ASSERT(std::abs(depth_at(on_plane)) < T(1e-4));
    RC_ASSERT(depth_at(on_plane * T(0.9)) < 0);
    RC_ASSERT(depth_at(on_plane * T(1.1)) > 0);
    RC_ASSERT(depth_at(ray * T(99)) > depth_at(on_plane * T(1.1)));
    RC_ASSERT(depth_at(ray * T(99)) <= 1);
  });
}

REAL_TEST("an oblique projection is refused if it would show nothing or its input is bad") {
  using T = TestType;
  CHECK_FALSE(oblique_projection(eye_lens<T>(), ClipPlane<T>(0, 0, 1, -1)));
  CHECK_FALSE(oblique_projection(eye_lens<T>(), ClipPlane<T>(0, 0, -1, not_a_number<T>)));
  CHECK_FALSE(oblique_projection(Lens<T>{Mat4<T>(0)}, ClipPlane<T>(0, 0, -1, -1)));
}

REAL_TEST("an oblique near plane through the eye is put a millimetre before it") {
  using T = TestType;
  const auto oblique = oblique_projection(eye_lens<T>(true, ClipDepth::zero_to_one), ClipPlane<T>(0, 0, -1, 0));
  REQUIRE(oblique);
  const auto depth_at = [&](double z) { return (*oblique * glm::vec<4, T>(0, 0, T(z), 1)).z; };
  CHECK((depth_at(-0.0009) < 0 && depth_at(-0.0011) > 0));
}

REAL_TEST("a lens's near reach is to the furthest corner, whichever that is") {
  using T = TestType;
  const T slant = std::tan(degrees<T>(52));
  const Lens<T> lens = eye_lens<T>(GENERATE(true, false), ClipDepth::minus_one_to_one, GENERATE(true, false));
  CHECK(apart(near_reach(lens), glm::length(Vec3<T>(slant, slant, 1)) / 10) < T(1e-5));
}

REAL_TEST("field case: with the exit seen at 70 degrees, each eye's near plane lies on the exit's plane") {
  using T = TestType;
  const Gate<T> gate = *gate_of(TwoRooms<T>{}.portal());
  const Quat<T> turn = rotation_about(local_up<T>(), degrees<T>(70));
  for (const ClipDepth depth : {ClipDepth::minus_one_to_one, ClipDepth::zero_to_one, ClipDepth::one_to_zero}) {
    for (const bool left : {true, false}) {
      const Lens<T> lens = eye_lens<T>(left, depth, left);
      const Pose<T> eye = Pose<T>{gate.entry.pose.position, turn} * Pose<T>{vec<T>(left ? -0.032 : 0.032, 0, 2)};
      const auto view = view_through(gate, {camera_at(eye)}, lens);
      REQUIRE(view);
      for (std::size_t i = 0; i < 4; ++i) {
        const Vec3<T> corner = map_point(frame_of(gate.exit), outline_corner(gate, i, 4));
        CHECK(std::abs(depth_share(lens, on_screen(view->projection, view->camera, corner).z)) < T(1e-4));
        CHECK(std::abs(glm::dot(view->clip_plane, ClipPlane<T>(corner, 1))) < T(1e-4));
      }
    }
  }
}

REAL_TEST("field case: with the head side on in the opening, each eye gets the view for its own side") {
  using T = TestType;
  const std::array portals{plain_portal<T>()};
  const Pose<T> head{vec<T>(0, 0, 0.001), rotation_about(local_up<T>(), degrees<T>(90))};
  for (const bool left : {true, false}) {
    const Relocation<T> camera =
        camera_on_its_side(portals, head.position, camera_at(head * Pose<T>{vec<T>(left ? -0.032 : 0.032, 0, 0)}));
    CHECK(apart(camera.translation, left ? vec<T>(0, 0, 0.033) : vec<T>(100, 0, 0.031)) < T(1e-4));
    std::array<PortalView<T>, 4> room;
    const auto views = plan_views(portals, camera, eye_lens<T>(left), {}, room).views;
    REQUIRE(views.size() == 2);
    CHECK(views[0].gate == (left ? gate_into_a(0) : gate_into_b(0)));
  }
}

REAL_TEST("an eye on the plane gets a finite view that fills the screen") {
  using T = TestType;
  const auto view = view_through(*gate_of(plain_portal<T>()), {}, eye_lens<T>());
  REQUIRE(view);
  CHECK(share_of_screen(view->scissor) > T(0.999));
  CHECK(is_usable(Lens<T>{view->projection}));
}

REAL_TEST("the scissor rectangle holds every pixel that sees the opening") {
  using T = TestType;
  for_all([] {
    const Gate<T> gate = *gate_of(any_portal<T>());
    const Lens<T> lens = any_lens<T>();
    const Vec2<T> pixel(any_real<T>(-0.99, 0.99), any_real<T>(-0.99, 0.99));
    const Vec3<T> seen = Vec3<T>(gate.half_size, 0) * any_vector<T>(0.99);
    Relocation<T> camera = any_relocation<T>(0);
    const Vec3<T> ray = map_vector(camera, ray_through(lens, pixel.x, pixel.y)) * std::exp(any_real<T>(-3, 3));
    camera.translation = map_point(frame_of(gate.entry), seen) - ray;
    const T in_front = distance_in_front(gate.entry, camera.translation);
    RC_PRE(std::abs(in_front) > T(0.003));
    const auto rect = scissor_of(gate, camera, lens);
    RC_ASSERT(rect.has_value() == (in_front > 0));
    for (int axis = 0; rect && axis < 2; ++axis) {
      RC_ASSERT(pixel[axis] >= rect->low[axis] - T(1e-3));
      RC_ASSERT(pixel[axis] <= rect->high[axis] + T(1e-3));
    }
  });
}

REAL_TEST("the scissor rectangle is tight, and absent for an opening out of the frustum") {
  using T = TestType;
  const Gate<T> gate = *gate_of(plain_portal<T>());
  const Lens<T> square{glm::frustumRH_NO<T>(-1, 1, -1, 1, 1, 100)};
  const ScreenRect<T> rect = *scissor_of(gate, camera_at(Pose<T>{{0, 0, 4}}), square);
  CHECK(glm::length(rect.high - Vec2<T>(0.125, 0.25)) + glm::length(rect.low + rect.high) < T(1e-5));
  const PixelRect pixels = pixels_of(rect, {100, 202});
  CHECK((pixels.x == 42 && pixels.y == 74 && pixels.size == PixelSize{16, 54}));
  CHECK_FALSE(scissor_of(gate, camera_at(Pose<T>{{5, 0, 4}}), square));
  CHECK_FALSE(scissor_of(gate, camera_at(Pose<T>{{0, 0, 4}, Quat<T>(T(0), local_up<T>())}), square));
}

REAL_TEST("recursion stops at the depth or the budget, and lists each view before its parent") {
  using T = TestType;
  std::array<PortalView<T>, 16> room;
  const auto portals = endless_corridor<T>();
  const Relocation<T> camera = camera_at(Pose<T>{{0, 0, 2}});
  const std::size_t allocated = allocations();
  const auto views = plan_views(portals, camera, eye_lens<T>(), {.depth = 4}, room).views;
  const bool none_allocated = allocations() == allocated;
  CHECK(none_allocated);
  REQUIRE(views.size() == 5);
  for (std::size_t i = 0; i < 4; ++i) {
    CHECK((views[i].parent == i + 1 && views[i].depth == views[i + 1].depth + 1));
    CHECK(apart(views[i].camera.translation, views[i + 1].camera.translation + vec<T>(0, 0, 4)) < T(1e-4));
  }
  CHECK((views[4].gate == no_gate && views[4].projection == eye_lens<T>().projection));
  CHECK(plan_views(portals, camera, eye_lens<T>(), {.depth = 9, .budget = 2}, room).views.size() == 3);
  CHECK(plan_views(portals, camera, eye_lens<T>(), {.depth = 9}, std::span(room).first(2)).views.size() == 2);
  CHECK(plan_views(portals, camera, eye_lens<T>(), {.depth = 0}, room).views.size() == 1);
  CHECK(plan_views(portals, camera, eye_lens<T>(), {.depth = 9, .fade_start = 5, .fade_distance = 2}, room)
            .views.size() == 3);
}

REAL_TEST("a budget keeps the views that are largest on screen") {
  using T = TestType;
  for_all(
      [] {
        std::array<Portal<T>, 5> portals;
        for (Portal<T>& portal : portals) {
          portal = {{any_pose<T>(3)}, {any_pose<T>(3)}, {2, 2}};
        }
        const Relocation<T> camera = camera_at(Pose<T>{{0, 0, 5}});
        std::vector<PortalView<T>> all(128);
        std::vector<PortalView<T>> few(128);
        const auto every = plan_views(portals, camera, eye_lens<T>(), {.depth = 2, .budget = 127}, all).views;
        const auto best = plan_views(portals, camera, eye_lens<T>(), {.depth = 2, .budget = 4}, few).views;
        RC_ASSERT(best.size() == lesser(every.size(), 5));
        for (std::size_t i = 0; i + 1 < every.size(); ++i) {
          RC_ASSERT(share_of_screen(every[i].scissor) <= share_of_screen(every[i + 1].scissor));
          RC_ASSERT(every[i].parent > i);
          const Gate<T> gate = *gate_among<T>(portals, every[i].gate);
          RC_ASSERT(every[i].camera == gate.through * every[every[i].parent].camera);
        }
        for (std::size_t i = 0; i < best.size(); ++i) {
          RC_ASSERT(share_of_screen(best[i].scissor) == share_of_screen(every.last(best.size())[i].scissor));
        }
      },
      50);
}

REAL_TEST("a mouth behind the exit is not seen through it") {
  using T = TestType;
  const Quat<T> about(T(0), local_up<T>());
  std::array portals{plain_portal<T>(), Portal<T>{{{{100, 0, -1}, about}}, {{{0, 50, 0}}}}};
  std::array<PortalView<T>, 4> room;
  CHECK(plan_views(portals, camera_at(Pose<T>{{0, 0, 3}}), eye_lens<T>(), {}, room).views.size() == 2);
  portals[1].a.pose.position.z = 1;
  CHECK(plan_views(portals, camera_at(Pose<T>{{0, 0, 3}}), eye_lens<T>(), {}, room).views.size() == 3);
}

REAL_TEST("planning views names what is wrong with its input") {
  using T = TestType;
  std::array<PortalView<T>, 4> room;
  const auto portals = endless_corridor<T>();
  const Relocation<T> camera;
  CHECK(plan_views(portals, camera, eye_lens<T>(), {}, {}).fault == ViewFault::no_room);
  CHECK(plan_views(portals, camera, Lens<T>{Mat4<T>(not_a_number<T>)}, {}, room).fault == ViewFault::bad_lens);
  CHECK(plan_views(portals, camera, eye_lens<T>(), {.budget = -1}, room).fault == ViewFault::bad_settings);
  CHECK(plan_views(portals, Relocation<T>{.scale = 0}, eye_lens<T>(), {}, room).fault == ViewFault::bad_camera);
}

REAL_TEST("a render target is the viewport over 1.7 within limits, and a picture fades with distance") {
  using T = TestType;
  const PortalViewSettings<T> settings;
  CHECK(render_target_size({1700, 2040}, settings) == PixelSize{1000, 1200});
  CHECK(render_target_size({0, 9000}, settings) == PixelSize{128, 1920});
  CHECK(render_target_size({1700, 1700}, PortalViewSettings<T>{.target_divisor = 0}) == PixelSize{1000, 1000});
  CHECK((portal_opacity(T(40)) == 1 && portal_opacity(T(45)) == T(0.5) && portal_opacity(T(50)) == 0));
  CHECK(portal_opacity(T(40.1)) > T(0.999));
  CHECK(portal_opacity(not_a_number<T>) == 0);
}

REAL_TEST("every ray through the opening meets the surface beyond the near plane, within its bounds") {
  using T = TestType;
  for_all([] {
    const Gate<T> gate = *gate_of(any_portal<T>());
    const Lens<T> lens = any_lens<T>();
    const Vec3<T> eye(any_real<T>(-0.05, 0.05), any_real<T>(-0.05, 0.05), any_real<T>(0.001, 0.3));
    const Relocation<T> camera{any_rotation<T>(), map_point(frame_of(gate.entry), eye), gate.entry.scale / 2};
    const Vec3<T> ray = map_vector(camera, ray_through(lens, any_real<T>(-1, 1), any_real<T>(-1, 1)));
    const auto fraction = crossing_fraction(gate, camera.translation, camera.translation + ray * T(0.3));
    const T push = surface_push(gate, camera, lens);
    std::array<Vec3<T>, surface_vertices(MouthShape::ellipse)> room;
    const auto mesh = surface_mesh(gate, push, room);
    const Bounds<T> bounds = surface_bounds(gate, push);
    bool met = false;
    for (std::size_t i = 0; i < mesh.size(); i += 3) {
      const Vec3<T> a = mesh[i] - camera.translation;
      const Vec3<T> b = mesh[i + 1] - camera.translation;
      const Vec3<T> c = mesh[i + 2] - camera.translation;
      const auto left_of = [&](Vec3<T> p, Vec3<T> q) { return glm::dot(glm::cross(p, q), ray) <= 0; };
      const Vec3<T> normal = glm::cross(b - a, c - a);
      met = met ||
            (left_of(a, b) && left_of(b, c) && left_of(c, a) && glm::dot(normal, a) / glm::dot(normal, ray) > T(0.1));
      RC_ASSERT(overlap(bounds, bounds_around(mesh[i + 2], mesh[i + 2], T(1e-4))));
    }
    RC_ASSERT(met || !fraction);
  });
}

REAL_TEST("a surface is flat from afar, winds either way and refuses a short buffer") {
  using T = TestType;
  const Gate<T> gate = *gate_of(plain_portal<T>());
  CHECK(surface_push(gate, camera_at(Pose<T>{{0, 0, 1}}), eye_lens<T>()) == 0);
  std::array<Vec3<T>, surface_vertices(MouthShape::rectangle)> room;
  CHECK(surface_mesh(gate, 1, room).size() == room.size());
  const auto flat = surface_mesh(gate, 0, room, 4, Winding::clockwise);
  REQUIRE(flat.size() == 6);
  CHECK(glm::cross(flat[1] - flat[0], flat[2] - flat[0]) == Vec3<T>(0, 0, -2));
  CHECK(surface_mesh(gate, 0, std::span(room).first(6)).empty());
  CHECK(surface_mesh(gate, not_a_number<T>, room).empty());
}

REAL_TEST("a surface covers its opening once, and its cup is closed and lies behind it") {
  using T = TestType;
  for_all([] {
    Portal<T> portal = any_portal<T>();
    portal.a = {};
    const Gate<T> gate = *gate_of(portal);
    const T push = any_real<T>(0.05, 0.5);
    const T area = (gate.shape == MouthShape::ellipse ? half_turn<T> : T(4)) * gate.half_size.x * gate.half_size.y;
    std::array<Vec3<T>, surface_vertices(MouthShape::ellipse)> room;
    const auto mesh = surface_mesh(gate, push, room);
    Vec3<T> opening(0);
    Vec3<T> cup(0);
    for (std::size_t i = 0; i < mesh.size(); i += 3) {
      const bool flat = mesh[i].z == 0 && mesh[i + 1].z == 0 && mesh[i + 2].z == 0;
      (flat ? opening : cup) += glm::cross(mesh[i + 1] - mesh[i], mesh[i + 2] - mesh[i]) / T(2);
    }
    RC_ASSERT(apart(opening, Vec3<T>(0, 0, area)) < area * T(0.004));
    RC_ASSERT(apart(cup, opening) < T(1e-4));
    RC_ASSERT(std::ranges::all_of(mesh, [&](Vec3<T> v) { return v.z == 0 || apart(v.z, -push) < rounding<T>; }));
  });
}

REAL_TEST("each point of an object that straddles an opening is drawn once, by it or by its twin") {
  using T = TestType;
  for_all([] {
    const std::array portals{any_portal<T>()};
    const auto at = [&](Vec3<T> local) { return Pose<T>{map_point(frame_of(portals[0].a), local), any_rotation<T>()}; };
    const Pose<T> pose = at({T(0.1), T(0.1), any_real<T>(0, 0.2)});
    const Twin<T> twin = *twin_of(portals, pose, T(0.5));
    const Vec3<T> part = any_vector<T>(0.3);
    const T own = glm::dot(twin.own_clip, ClipPlane<T>(map_point(pose, part), 1));
    const T other = glm::dot(twin.twin_clip, ClipPlane<T>(map_point(twin.pose, part * twin.scale), 1));
    RC_ASSERT(apart(own, -other / twin.scale) < 50 * rounding<T>);
    RC_ASSERT(!twin_of(portals, at({0, 0, T(1.1)}), T(0.5)));
    RC_ASSERT(!twin_of(portals, at({0, 0, T(-0.1)}), T(0.5)));
    RC_ASSERT(!twin_of(portals, at({T(2.1), 0, T(0.1)}), T(0.5)));
  });
}

}  // namespace footwork::test
