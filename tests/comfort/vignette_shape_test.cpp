#include "footwork/comfort/vignette_shape.hpp"

#include <array>
#include <glm/ext/matrix_clip_space.hpp>
#include <vector>

#include "support/test.hpp"

namespace footwork::test {
namespace {

template <class T>
Vec2<T> drawn_at(const Mat4<T>& projection, Vec3<T> direction) {
  const auto clip = projection * glm::vec<4, T>(direction, 0);
  return Vec2<T>(clip) / clip.w;
}

template <class T>
Mat4<T> projection_of_fov(T left, T right, T up, T down) {
  return glm::frustumRH_ZO(std::tan(left), std::tan(right), std::tan(down), std::tan(up), T(1), T(100));
}

template <class T>
T eyes_apart(const VignetteEye<T>& a, const VignetteEye<T>& b) {
  return glm::length(a.centre - b.centre) + glm::length(a.scale - b.scale);
}

template <class T>
T twice_signed_area(Vec2<T> a, Vec2<T> b, Vec2<T> c) {
  return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

}  // namespace

REAL_TEST("the vignette is not seen double: both eyes darken each distant point alike") {
  using T = TestType;
  const T outward = degrees<T>(52);
  const T inward = degrees<T>(42);
  const T up = degrees<T>(44);
  const T down = degrees<T>(-55);
  const Mat4<T> left = projection_of_fov(-outward, inward, up, down);
  const Mat4<T> right = projection_of_fov(-inward, outward, up, down);
  const VignetteEye<T> left_eye = vignette_eye(left).value();
  const VignetteEye<T> right_eye = vignette_eye(-inward, outward, up, down).value();
  CHECK(glm::length(left_eye.centre - drawn_at(left, local_forward<T>())) < rounding<T>);
  CHECK(glm::length(right_eye.centre - drawn_at(right, local_forward<T>())) < rounding<T>);
  for_all([&] {
    const auto radii = vignette_radii(any_real<T>(0, 1), open_radius(left_eye), VignetteSettings<T>{});
    const Vec3<T> point(any_real<T>(-0.9, 0.9), any_real<T>(-0.9, 0.9), -1);
    RC_ASSERT(apart(vignette_opacity(radii, left_eye, drawn_at(left, point)),
                    vignette_opacity(radii, right_eye, drawn_at(right, point))) < rounding<T>);
  });
}

REAL_TEST("fully open, the ring covers no corner of a lopsided picture, and is no larger than it must be") {
  using T = TestType;
  for_all([] {
    const auto angle = [] { return any_real<T>(0.3, 1.2); };
    const VignetteEye<T> eye = vignette_eye(-angle(), angle(), angle(), -angle()).value();
    const auto segments = any_real<std::size_t>(3, 40);
    std::array<Vec3<T>, 80> rim{};
    std::array<int, 240> indices{};
    RC_ASSERT(write_ring_mesh(std::span(rim), std::span(indices), segments) == RingResult::written);
    const auto radii = vignette_radii(0, open_radius(eye, segments), VignetteSettings<T>{});
    T farthest = 0;
    for (const Vec2<T>& corner : {Vec2<T>(-1, -1), Vec2<T>(1, -1), Vec2<T>(-1, 1), Vec2<T>(1, 1)}) {
      RC_ASSERT(vignette_opacity(radii, eye, corner) == T(0));
      const Vec2<T> at = (corner - eye.centre) / eye.scale / radii.clear;
      farthest = greater(farthest, glm::length(at));
      for (std::size_t i = 0; i < segments; ++i) {
        RC_ASSERT(twice_signed_area(Vec2<T>(rim[2 * i]), Vec2<T>(rim[2 * ((i + 1) % segments)]), at) > -rounding<T>);
      }
    }
    RC_ASSERT(apart(farthest, glm::length(rim[0] + rim[2]) / 2) < rounding<T>);
  });
}

REAL_TEST("an eye is the same from its field of view and from any kind of projection, canted or not") {
  using T = TestType;
  for_all([] {
    const Vec2<T> low(any_real<T>(-1.2, -0.3), any_real<T>(-1.2, -0.3));
    const Vec2<T> high(any_real<T>(0.3, 1.2), any_real<T>(0.3, 1.2));
    const Vec3<T> ahead = rotation_from_vector(any_vector<T>(0.2)) * local_forward<T>();
    const VignetteEye<T> eye = vignette_eye(low.x, high.x, high.y, low.y, ahead).value();
    Mat4<T> projection = projection_of_fov(low.x, high.x, high.y, low.y);
    RC_ASSERT(glm::length(eye.centre - drawn_at(projection, ahead)) < rounding<T>);
    RC_ASSERT(eyes_apart(vignette_eye(projection * T(3), ahead).value(), eye) < rounding<T>);

    projection[2] = -projection[2];  // Left-handed.
    RC_ASSERT(eyes_apart(vignette_eye(projection, direction_to(unity, ahead)).value(), eye) < rounding<T>);

    const Vec2<T> flip(1, -1);
    projection[1].y = -projection[1].y;
    projection[2].y = -projection[2].y;
    const VignetteEye<T> flipped = vignette_eye(projection, direction_to(unity, ahead)).value();
    RC_ASSERT(eyes_apart(flipped, {eye.centre * flip, eye.scale * flip}) < rounding<T>);
    RC_ASSERT(apart(open_radius(flipped), open_radius(eye)) < rounding<T>);
  });
}

REAL_TEST("an orthographic, empty, too wide or NaN view gives no eye") {
  using T = TestType;
  CHECK_FALSE(vignette_eye(glm::ortho<T>(-1, 1, -1, 1)));
  CHECK_FALSE(vignette_eye(Mat4<T>(0)));
  CHECK_FALSE(vignette_eye(T(0), 0, 0, 0));
  CHECK_FALSE(vignette_eye(T(-52), 42, 44, -55));
  CHECK_FALSE(vignette_eye(T(-1), 1, not_a_number<T>, -1));
}

REAL_TEST("a field of view gives an eye only while every angle is under a quarter turn") {
  using T = TestType;
  for (std::size_t wide = 0; wide < 4; ++wide) {
    const auto eye_with = [wide](double angle) {
      std::array<T, 4> angles{1, 1, 1, 1};
      angles[wide] = degrees<T>(angle);
      return vignette_eye(-angles[0], angles[1], angles[2], -angles[3]);
    };
    CHECK(eye_with(89));
    CHECK_FALSE((eye_with(91) || eye_with(135)));
  }
}

REAL_TEST("the opening shrinks steadily from fully open to its setting, with a soft edge of its setting") {
  using T = TestType;
  for_all([] {
    const VignetteSettings<T> settings{.opening = any_real<T>(0, 1.5), .soft_edge = any_real<T>(0, 1)};
    const T open = any_real<T>(0.5, 5);
    T last = std::atan(open);
    for (int i = 0; i <= 120; ++i) {
      const auto radii = vignette_radii(T(i) / 100, open, settings);
      const T angle = std::atan(radii.clear);
      RC_ASSERT(angle <= last + rounding<T> && angle > last - T(0.02));
      RC_ASSERT(radii.clear >= T(0) && radii.clear <= radii.dark && radii.clear <= radii.open && radii.open == open);
      RC_ASSERT(i == 0 || apart(std::atan(radii.dark), lesser(angle + settings.soft_edge, T(1.57))) < rounding<T>);
      last = angle;
    }
    RC_ASSERT(apart(last, lesser(settings.opening, std::atan(open))) < rounding<T>);
  });
  CHECK(vignette_radii(not_a_number<T>, 2, VignetteSettings<T>{}).clear == 2);
}

TEMPLATE_TEST_CASE("the ring's triangles tile it once, all wound as asked", "", std::uint16_t, std::uint32_t) {
  STATIC_REQUIRE((ring_vertex_count(32) == 64 && ring_index_count(32) == 192));
  for (const std::size_t segments : {3U, 32U, 1001U}) {
    for (const Winding winding : {Winding::counter_clockwise, Winding::clockwise}) {
      std::vector<Vec3<double>> vertices(ring_vertex_count(segments));
      std::vector<TestType> indices(ring_index_count(segments));
      REQUIRE(write_ring_mesh(std::span(vertices), std::span(indices), segments, winding) == RingResult::written);
      const auto at = [&](std::size_t i) {
        return Vec2<double>(vertices.at(indices[i])) * (1 + vertices[indices[i]].z);
      };
      double least = 1;
      double area = 0;
      for (std::size_t i = 0; i < indices.size(); i += 3) {
        const double part = twice_signed_area(at(i), at(i + 1), at(i + 2)) / (winding == Winding::clockwise ? -2 : 2);
        least = lesser(least, part);
        area += part;
      }
      const auto sides = static_cast<double>(segments);
      CHECK(least > 0);
      CHECK(apart(area, (4 - 1) * sides / 2 * std::sin(2 * half_turn<double> / sides)) < 1e-10);
    }
  }
}

TEST_CASE("a ring that does not fit is refused with its reason, and nothing is written") {
  std::array<Vec3<float>, 64> vertices{};
  std::array<std::uint16_t, 192> indices{};
  const std::span v(vertices);
  const std::span i(indices);
  CHECK(write_ring_mesh(v, i, 2) == RingResult::too_few_segments);
  CHECK(write_ring_mesh(v, i, 32'768) == RingResult::too_many_segments);
  CHECK(write_ring_mesh(v, i, 32'767) == RingResult::vertices_too_short);
  CHECK(write_ring_mesh(v.first(63), i) == RingResult::vertices_too_short);
  CHECK(write_ring_mesh(v, i.first(191)) == RingResult::indices_too_short);
  CHECK((vertices[0] == Vec3<float>(0) && indices[1] == 0));
}

TEST_CASE("the example of drawing the vignette") {
  const Mat4<float> left_projection = projection_of_fov(-0.9F, 0.7F, 0.8F, -0.9F);
  const Mat4<float> right_projection = projection_of_fov(-0.7F, 0.9F, 0.8F, -0.9F);
  const VignetteSettings<float> settings;
  const float speed = 2;
  const float turn_rate = 0;
  const float dt = 0.25F;
  float vignette = 0;

  std::array<Vec3<float>, ring_vertex_count(32)> vertices{};
  std::array<std::uint16_t, ring_index_count(32)> indices{};
  const RingResult result = write_ring_mesh(std::span(vertices), std::span(indices), 32, godot.front_face);

  vignette = ease_vignette(vignette, vignette_target(speed, turn_rate, settings), settings, dt);

  const VignetteEye<float> left = vignette_eye(left_projection).value();
  const VignetteEye<float> right = vignette_eye(right_projection).value();
  const VignetteRadii<float> radii = vignette_radii(vignette, greater(open_radius(left), open_radius(right)), settings);

  CHECK(result == RingResult::written);
  CHECK(vignette_opacity(radii, left, left.centre) == 0);
  CHECK(vignette_opacity(radii, right, Vec2<float>(1, 0)) == 1);
}

}  // namespace footwork::test
