// Each event that the tour's captions promise, and the picture of them in the README.
#include <cctype>
#include <fstream>

#include "replay/output/picture.hpp"
#include "replay/tests/rows.hpp"

namespace footwork::replay {
namespace {

constexpr double unmoved = 1e-4;  // Metres or radians.
constexpr double wall_face = -2.99;

template <std::floating_point T>
const std::vector<Row>& tour() {
  static const std::vector<Row> rows = rows_of<T>(bundled("tour.json"));
  return rows;
}

double origin_motion(std::span<const Row> rows) {
  return most(rows, [&](const Row& row) { return test::apart(row.origin, rows.front().origin); });
}

double head_motion(std::span<const Row> rows) {
  return most(rows, [&](const Row& row) { return test::apart(row.head, rows.front().head); });
}

REAL_TEST("The tour steps aside, and only the body moves") {
  const auto rows = during(tour<TestType>(), 0, 2);
  CHECK(test::apart(rows.back().feet, {0.8, 0, 0}) < unmoved);
  CHECK(origin_motion(rows) < unmoved);
  CHECK(most(rows, &Row::vignette) == 0);
}

REAL_TEST("The tour looks straight up, and the heading holds") {
  const Vec3<double> gaze = pose_at<double>(bundled("tour.json").head, 3)->orientation * local_forward<double>();
  CHECK(test::apart(gaze, local_up<double>()) < unmoved);
  CHECK(most(during(tour<TestType>(), 2, 4), [](const Row& row) { return std::abs(row.body_yaw); }) < unmoved);
}

REAL_TEST("The tour walks into a wall and slides along it, in clear sight") {
  const auto rows = during(tour<TestType>(), 4, 8);
  CHECK(-most(rows, [](const Row& row) { return -row.feet.z; }) == Approx(wall_face + 0.25).margin(0.01));
  CHECK(rows.back().feet.x > 1.7);
  CHECK(most(rows, &Row::fade) == 0);
  CHECK(most(rows, &Row::vignette) > 0.5);
}

REAL_TEST("The tour leans through the wall in the dark, and is not pushed back") {
  const Row& through = row_at(tour<TestType>(), 9.2);
  CHECK(through.head.z < wall_face - 0.3);
  CHECK(through.feet.z > wall_face + 0.24);
  CHECK(through.fade == 1);
  CHECK(origin_motion(during(tour<TestType>(), 8.2, 11)) < unmoved);
  CHECK(row_at(tour<TestType>(), 11).fade == 0);
}

REAL_TEST("The tour turns off-centre, about the head") {
  const auto rows = during(tour<TestType>(), 11, 13);
  CHECK(rows.back().head_yaw == Approx(-half_turn<double> / 2));
  CHECK(std::ranges::count_if(rows, &Row::relocated) == 3);
  CHECK(head_motion(rows) < unmoved);
  CHECK(test::apart(rows.back().origin.translation, rows.front().origin.translation) > 1);
}

REAL_TEST("The tour calibrates seated twice, and the second changes nothing") {
  const Scenario scenario = bundled("tour.json");
  CHECK(keys_between(scenario.actions, 15, 16).size() == 1);
  CHECK(row_at(tour<TestType>(), 14.4).head.y == Approx(1.15));
  const auto rows = during(tour<TestType>(), 14.6, 16);
  CHECK(rows.front().head.y == Approx(1.6));
  CHECK(origin_motion(rows) < unmoved);
  CHECK(std::ranges::none_of(rows, &Row::relocated));
}

REAL_TEST("The tour climbs and descends the stairs, on the ground throughout") {
  const auto rows = during(tour<TestType>(), 16, 21.5);
  CHECK(most(rows, [](const Row& row) { return row.feet.y; }) == Approx(0.72).margin(unmoved));
  CHECK(most(rows, [](const Row& row) { return row.head.y; }) == Approx(0.72 + 1.6).margin(0.001));
  CHECK(std::abs(rows.back().feet.y) < unmoved);
  CHECK(rows.back().feet.x > 7.3);
  CHECK(std::ranges::all_of(rows, &Row::grounded));
}

REAL_TEST("The tour walks off a ledge, falls freely and lands") {
  const auto rows = during(tour<TestType>(), 21.5, 25);
  const auto airborne = static_cast<double>(std::ranges::count(rows, false, &Row::grounded));
  CHECK(airborne / 90 == Approx(std::sqrt(2 * 1.2 / 9.81)).margin(0.03));
  CHECK(rows.back().grounded);
  CHECK(rows.back().feet.y == Approx(-1.2));
}

/// A picture's text without its numbers, and its numbers.
std::pair<std::string, std::vector<double>> words_and_numbers(const std::string& text) {
  std::pair<std::string, std::vector<double>> parts;
  for (const char* at = text.c_str(); *at != 0;) {
    if (std::isdigit(static_cast<unsigned char>(at[*at == '-' ? 1 : 0])) != 0) {
      char* end = nullptr;
      parts.second.push_back(std::strtod(at, &end));
      at = end;
    } else if (const char letter = *at++; letter != '\r') {
      parts.first += letter;
    }
  }
  return parts;
}

TEST_CASE("The README's picture is the tour as it runs today") {
  INFO("To remake it: ./dev demo && cp build/tour.svg docs/images/");
  const Scenario scenario = bundled("tour.json");
  Digest digest(tour<float>().size() - 1, scenario.notes);
  for (const Row& row : tour<float>()) {
    digest.add(row);
  }
  const auto now = words_and_numbers(picture_of(digest, scenario.boxes));
  std::ifstream file(FOOTWORK_SOURCE "/docs/images/tour.svg");
  const auto kept = words_and_numbers((std::ostringstream() << file.rdbuf()).str());
  CHECK((now.first == kept.first));
  CHECK(std::ranges::equal(now.second, kept.second, [](double a, double b) { return std::abs(a - b) < 0.5; }));
}

}  // namespace
}  // namespace footwork::replay
