// The C++ values behind the C structs.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <new>
#include <optional>
#include <span>

#include "footwork.h"
#include "footwork/footwork.hpp"
#include "opaque.hpp"

// A tick copies about a hundred small fields, and compilers stop inlining long before the last.
#if defined(__GNUC__) && !defined(__OPTIMIZE_SIZE__)
#define FW_INLINE [[gnu::always_inline]] inline
#else
#define FW_INLINE inline
#endif

namespace footwork::c {

using Vec4 = glm::vec<4, Real>;
using VectorSpring = Spring<Vec3<Real>>;
using FarPoint = Vec3<double>;
enum class SettingKind : unsigned char { real, whole, toggle, choice };
enum class Engine : unsigned char { openxr, webxr, godot, unity, unreal, babylon };
inline constexpr std::array conventions{openxr, webxr, godot, unity, unreal, babylon};

/// `decltype(instance<X>())` is `X<Real>` for a template, and otherwise `X`.
template <template <class> class X>
X<Real> instance();
template <class X>
X instance();

/// `Type` is the C++ type that the C struct stands for.
template <class C>
struct Namesake;

// NOLINTBEGIN(modernize-avoid-c-arrays): they are fields of the C structs.
/// Whether the bytes of a C value are those of a C++ `X`. glue.hpp adds the structs.
template <class C, class X>
inline constexpr bool lies_as = std::is_arithmetic_v<C> && sizeof(C) == sizeof(X) &&
                                (std::same_as<C, X> || (std::integral<C> && (std::is_enum_v<X> || std::integral<X>)));
template <class C, class X, std::size_t Count>
inline constexpr bool lies_as<C[Count], std::array<X, Count>> = lies_as<C, X>;
// NOLINTEND(modernize-avoid-c-arrays)

template <>
struct Namesake<fw_settings> {
  using Type = Settings;
};
template <>
struct Namesake<fw_rig> {
  using Type = Rig;
};
template <>
struct Namesake<fw_terrain> {
  using Type = Terrain;
};
template <>
struct Namesake<fw_pose_window> {
  using Type = PoseWindow<Real>;
};
template <>
struct Namesake<fw_block_job> {
  using Type = BlockJob;
};
template <>
struct Namesake<fw_box_node> {
  using Type = BoxNode<Real>;
};
template <>
struct Namesake<fw_prop_slot> {
  using Type = Prop<Real>;
};
template <>
struct Namesake<fw_touches> {
  using Type = Touches<Real>;
};
template <>
struct Namesake<fw_mat4> {
  using Type = Mat4<Real>;
};

/// The namesake, `const` if the C type is.
template <class C>
using Cpp = std::conditional_t<std::is_const_v<C>, const typename Namesake<std::remove_const_t<C>>::Type,
                               typename Namesake<std::remove_const_t<C>>::Type>;

/// A C struct whose bytes are a C++ value, once its `tag` says so.
template <class C>
concept Opaque = requires(C& c) { c.tag; };

/// Bytes that were never initialised, or were saved by a build with another layout, have some other tag.
template <Opaque C>
inline constexpr std::uint64_t tag_of = std::uint64_t{FW_VERSION} << 32U | sizeof(Cpp<C>);

template <Opaque C>
[[nodiscard]] Cpp<C>& open(C& c) {
  static_assert(sizeof(Cpp<C>) <= sizeof c.opaque, "Enlarge the C struct's `opaque`");
  static_assert(std::is_trivially_copyable_v<Cpp<C>>);
  return *std::launder(reinterpret_cast<Cpp<C>*>(c.opaque));
}

template <Opaque C>
void initialise(C& c, const Cpp<C>& value) {
  c = {tag_of<C>, {}};
  new (c.opaque) Cpp<C>(value);
}

/// The caller's array as C++ values, with no copy. glue.cpp asserts that the layouts agree, unless they are opaque.
template <class C>
[[nodiscard]] std::span<Cpp<C>> in_place(std::span<C> items) {
  static_assert(sizeof(Cpp<C>) <= sizeof(C) && alignof(Cpp<C>) <= alignof(C));
  return {reinterpret_cast<Cpp<C>*>(items.data()), items.size()};
}

}  // namespace footwork::c

#include "glue.hpp"
