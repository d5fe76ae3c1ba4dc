#include "footwork/core/setting.hpp"

#include <array>
#include <string>

#include "support/test.hpp"

namespace footwork::test {
namespace {

enum class Gait : unsigned char { walk, run };
constexpr std::array<const char*, 2> gait_names{"walk", "run"};

struct PaceSettings {
  float speed = 0.1F;
  int steps = 3;
  bool enabled = true;
  Gait gait = Gait::run;

  static constexpr void describe(auto& self, auto&& visit) {
    visit(self.speed, Setting{"pace.speed", "m/s", 0.1, 0.7, "How fast."});
    visit(self.steps, Setting{"pace.steps", "", 1, 5, "How many."});
    visit(self.enabled, toggle_setting("pace.enabled", "Whether."));
    visit(self.gait, choice_setting("pace.gait", gait_names, "How."));
  }
};

std::string refused_field(const PaceSettings& settings) {
  const auto error = validate(settings);
  return error ? error->setting.name : "";
}

}  // namespace

TEST_CASE("validate accepts both ends of a range, as the field's own type rounds them") {
  STATIC_REQUIRE(!validate(PaceSettings{}));
  CHECK(refused_field({0.7F, 5, false, Gait::walk}).empty());
}

TEST_CASE("validate names the first field that is out of range, with its range and value") {
  CHECK(refused_field({.speed = 0.71F, .steps = 0}) == "pace.speed");
  CHECK(refused_field({.speed = not_a_number<float>}) == "pace.speed");
  CHECK(refused_field({.speed = infinite<float>}) == "pace.speed");
  CHECK(refused_field({.gait = std::bit_cast<Gait>(std::uint8_t{2})}) == "pace.gait");
  const auto error = validate(PaceSettings{.steps = 6});
  REQUIRE(error);
  CHECK((error->value == 6 && error->setting.low == 1 && error->setting.high == 5));
}

TEST_CASE("validate accepts a number of any size and sign exactly when it is within its range") {
  for (std::uint32_t high_bits = 0; high_bits <= 0xFFFFU; ++high_bits) {
    const auto speed = std::bit_cast<float>(high_bits << 16U);
    const bool within = is_finite(speed) && speed >= 0.1F && speed <= 0.7F;
    if (refused_field({.speed = speed}).empty() != within) {
      FAIL(speed);
    }
  }
}

TEST_CASE("for_each_setting reaches every field of every group, and can write it") {
  PaceSettings a;
  PaceSettings b;
  std::string names;
  for_each_setting(
      [&]<class Field>(Field& field, const Setting& setting) {
        names += setting.name[5];
        field = Field{};
      },
      a, b);
  CHECK(names == "ssegsseg");
  CHECK((a.speed == 0 && b.gait == Gait::walk));
}

}  // namespace footwork::test
