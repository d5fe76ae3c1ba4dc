// Terrain and whole replays, against the answers that the x86-64 build has recorded.
#include <filesystem>
#include <fstream>

#include "builds/game.hpp"
#include "footwork/terrain/mesh.hpp"
#include "replay/run/run.hpp"

namespace footwork::test {
namespace {

/// That of the scenarios in conformance/README.md, and in its measure.
constexpr double replay_tolerance = 2e-3;

#ifdef __FAST_MATH__
constexpr double terrain_tolerance = 1e-4;
#else
constexpr double terrain_tolerance = 0;
#endif

/// With no `tolerance`, the bits must be the same. With FOOTWORK_RECORD in the environment it writes the answers first.
void check_agreement(const std::string& name, const std::vector<double>& numbers, double tolerance) {
  if (std::string_view(FOOTWORK_ANSWERS).empty()) {
    WARN("Skipped: this build has no answers to compare " << name << " with.");
    return;
  }
  const auto file = std::filesystem::path(FOOTWORK_ANSWERS) / name;
  const std::size_t size = numbers.size() * sizeof(double);
  if (std::getenv("FOOTWORK_RECORD") != nullptr) {
    std::filesystem::create_directories(FOOTWORK_ANSWERS);
    std::ofstream(file, std::ios::binary).write(reinterpret_cast<const char*>(numbers.data()), std::streamsize(size));
  }
  std::vector<double> answers(numbers.size());
  REQUIRE(std::filesystem::file_size(file) == size);
  REQUIRE(std::ifstream(file, std::ios::binary).read(reinterpret_cast<char*>(answers.data()), std::streamsize(size)));

  double worst = 0;
  for (std::size_t i = 0; i < numbers.size(); ++i) {
    const double error = std::abs(numbers[i] - answers[i]) / std::max(1.0, std::abs(answers[i]));
    worst = std::max(worst, is_finite(error) ? error : 1);
  }
  CAPTURE(name);
  CHECK(worst <= tolerance);
  if (tolerance == 0) {
    CHECK(same_bits(numbers, answers));
  }
}

void append(std::vector<double>& numbers, const Vec3<double>& v) { numbers.insert(numbers.end(), {v.x, v.y, v.z}); }

TEST_CASE("terrain blocks and their meshes have the same bits in every build") {
  const std::array<std::pair<TerrainSettings, GridIndex>, 3> blocks{{
      {{}, {0, 0}},
      {{.seed = -7, .amplitude = 900, .frequency = 0.003, .octaves = 16, .samples = 65}, {-3, 1'000'000'000'000}},
      {{.seed = 1, .roughness = 0.63, .lacunarity = 2.17, .samples = 18, .spacing = 0.3}, {12, -5}},
  }};
  std::vector<double> numbers;
  for (const auto& [settings, block] : blocks) {
    const Patch patch = rimmed_patch(block, settings.samples);
    std::vector<float> heights(sample_count(patch));
    REQUIRE_FALSE(Noise(settings).fill(patch, heights));
    std::vector<Vec3<float>> positions(vertex_count(MeshGrid{.samples = settings.samples}));
    std::vector<Vec3<float>> normals(positions.size());
    REQUIRE_FALSE(write_vertices({heights, settings.samples}, settings.spacing, {positions, normals}));
    for (std::size_t i = 0; i < positions.size(); ++i) {
      append(numbers, Vec3<double>(positions[i]));
      append(numbers, Vec3<double>(normals[i]));
    }
  }
  check_agreement("terrain", numbers, terrain_tolerance);
}

REAL_TEST("whole replays agree in every build, at every tick") {
  const std::filesystem::path file =
      GENERATE("examples/replay/scenarios/tour.json", "examples/replay/scenarios/portals.json",
               "examples/replay/scenarios/hills.json", "tests/builds/ways.json");
  std::vector<double> numbers;
  const auto note = [&numbers](const replay::Row& row) {
    for (const Vec3<double>& v :
         {row.origin.translation, row.origin.rotation * Vec3<double>(1, 0, 0), row.head, row.feet,
          yaw_direction(row.body_yaw), Vec3<double>(row.fade, row.vignette, row.origin.scale),
          Vec3<double>(row.grounded, row.relocated, row.crossings)}) {
      append(numbers, v);
    }
    for (const replay::PropRow& prop : row.props) {
      append(numbers, prop.position);
      numbers.push_back(prop.held ? 1 : 0);
    }
  };
  replay::run<TestType>(replay::load_scenario((FOOTWORK_SOURCE / file).string(), replay::known_settings()), "box",
                        note);
  check_agreement(file.stem().string() + std::to_string(sizeof(TestType) * 8), numbers, replay_tolerance);
}

}  // namespace
}  // namespace footwork::test
