// Poses, relocations and conversions. The peer `glm` is the tutorials' formula for the same job.
#include <array>
#include <cstdint>

#include "footwork/core/conversions.hpp"
#include "footwork/core/engine_types.hpp"
#include "footwork/core/matrix.hpp"
#include "harness/tutorial.hpp"

namespace footwork::bench {
namespace {

template <class T>
struct Places {
  Pose<T> a;
  Pose<T> b;
  Vec3<T> point;
  T share;
  Relocation<T> by;
  Relocation<T> then;
  Mat4<T> matrix;

  static Places any(RandomOf<T>& random) {
    const auto relocation = [&] { return Relocation<T>{random.rotation(), random.vector(10), random.real(0.5, 2)}; };
    const Relocation<T> by = relocation();
    return {random.pose(10), random.pose(10), random.vector(10), random.real(0, 1), by, relocation(), matrix_of(by)};
  }
};

template <class T>
void add_poses() {
  using F = Formulas<Places, T>;
  using In = const Places<T>&;
  F::time(
      "core/pose/map_point", [](In p) { return map_point(p.a, p.point); },
      [](In p) { return p.a.orientation * p.point + p.a.position; });
  F::time(
      "core/pose/unmap_point", [](In p) { return unmap_point(p.a, p.point); },
      [](In p) { return glm::conjugate(p.a.orientation) * (p.point - p.a.position); });
  F::time(
      "core/pose/compose", [](In p) { return p.a * p.b; },
      [](In p) { return Pose<T>{p.a.orientation * p.b.position + p.a.position, p.a.orientation * p.b.orientation}; });
  F::time(
      "core/pose/inverse", [](In p) { return inverse(p.a); },
      [](In p) {
        const Quat<T> back = glm::conjugate(p.a.orientation);
        return Pose<T>{back * -p.a.position, back};
      });
  F::time(
      "core/pose/blend", [](In p) { return blend(p.a, p.b, p.share); },
      [](In p) {
        return Pose<T>{glm::mix(p.a.position, p.b.position, p.share),
                       glm::slerp(p.a.orientation, p.b.orientation, p.share)};
      },
      "from unit length after 2,000 small blends",
      [](auto f, Places<T> p) {
        p.share = T(0.001);
        return length_drift([&] { return (p.a = f(p)).orientation; });
      });
  F::time("core/pose/tracked", [](In p) { return tracked<T>(p.a); });
}

template <class T>
void add_relocations() {
  using F = Formulas<Places, T>;
  using In = const Places<T>&;
  F::time(
      "core/relocation/map_point", [](In p) { return map_point(p.by, p.point); },
      [](In p) { return p.by.rotation * (p.point * p.by.scale) + p.by.translation; });
  F::time(
      "core/relocation/unmap_point", [](In p) { return unmap_point(p.by, p.point); },
      [](In p) { return glm::conjugate(p.by.rotation) * (p.point - p.by.translation) / p.by.scale; });
  F::time(
      "core/relocation/between", [](In p) { return relocation_between(p.a, p.b); },
      [](In p) {
        const Quat<T> turn = p.b.orientation * glm::conjugate(p.a.orientation);
        return Relocation<T>{turn, p.b.position - turn * p.a.position};
      });
  F::time(
      "core/relocation/compose", [](In p) { return p.then * p.by; },
      [](In p) {
        return Relocation<T>{p.then.rotation * p.by.rotation,
                             p.then.rotation * (p.by.translation * p.then.scale) + p.then.translation,
                             p.then.scale * p.by.scale};
      },
      "from unit length after 2,000 turns",
      [](auto f, Places<T> p) {
        p.then.scale = 1;
        return length_drift([&] { return (p.by = f(p)).rotation; });
      });
  F::time("core/relocation/inverse", [](In p) { return inverse(p.by); }, [](In p) { return glm::inverse(p.matrix); });
  F::time(
      "core/matrix_of", [](In p) { return matrix_of(p.by); },
      [](In p) { return model_matrix(p.by.translation, p.by.rotation, p.by.scale); });
  F::time(
      "core/relocation_of", [](In p) { return relocation_of(p.matrix); },
      [](In p) {
        const T scale = glm::length(Vec3<T>(p.matrix[0]));
        return std::optional(
            Relocation<T>{glm::quat_cast(glm::mat<3, 3, T>(p.matrix) / scale), Vec3<T>(p.matrix[3]), scale});
      },
      "answers for a mirror, which has none",
      [](auto f, Places<T> p) {
        p.matrix[0] = -p.matrix[0];
        return f(p).has_value();
      });
}

struct EnginePoint {
  double x, y, z;
};

template <class T>
void add_conversions() {
  using F = Formulas<Places, T>;
  using In = const Places<T>&;
  F::time(
      "core/convert/pose_to", [](In p) { return pose_to(unreal, p.a); },
      [](In p) {
        const auto& [v, q] = p.a;
        return Pose<T>{Vec3<T>(-v.z, v.x, v.y) * T(100), Quat<T>(-q.w, Vec3<T>(-q.z, q.x, q.y))};
      });
  F::time(
      "core/convert/pose_from", [](In p) { return pose_from(unreal, p.a); },
      [](In p) {
        const auto& [v, q] = p.a;
        return Pose<T>{Vec3<T>(v.y, v.z, -v.x) / T(100), Quat<T>(-q.w, Vec3<T>(q.y, q.z, -q.x))};
      });
  const auto mirrored = [](In p) {
    const Mat4<T> mirror = glm::scale(Mat4<T>(1), Vec3<T>(1, 1, -1));
    return mirror * p.matrix * mirror;
  };
  F::time("core/convert/matrix_to", [](In p) { return matrix_to(unity, p.matrix); }, mirrored);
  F::time("core/convert/matrix_from", [](In p) { return matrix_from(unity, p.matrix); }, mirrored);
  F::time(
      "core/convert/stick", [](In p) { return stick_from(webxr, Vec2<T>(p.point)); },
      [](In p) { return Vec2<T>(p.point.x, -p.point.y); });
  F::time(
      "core/convert/engine_type", [](In p) { return point_to<EnginePoint>(unreal, p.point); },
      [](In p) { return EnginePoint{-p.point.z * 100, p.point.x * 100, p.point.y * 100}; });
}

Body rewinding(auto rewind) {
  return [rewind](benchmark::State& state) {
    std::vector<std::uint16_t> indices(3000);
    for (auto _ : state) {
      benchmark::DoNotOptimize(indices);
      rewind(std::span(indices));
    }
  };
}

const bool spaces_added = [] {
  add_poses<float>();
  add_poses<double>();
  add_relocations<float>();
  add_relocations<double>();
  add_conversions<float>();
  add_conversions<double>();
  const char* const name = "core/convert/winding/1000";
  add(name, rewinding([](auto indices) { benchmark::DoNotOptimize(convert_winding(unity, indices)); }));
  const auto swapped = [](auto indices) {
    for (std::size_t i = 0; i < indices.size(); i += 3) {
      std::swap(indices[i + 1], indices[i + 2]);
    }
  };
  return add(name, rewinding(swapped), "glm");
}();

}  // namespace
}  // namespace footwork::bench
