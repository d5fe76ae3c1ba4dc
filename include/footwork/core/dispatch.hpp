// Runs a kernel, written once, on the best instruction set of the processor, whatever flags the program was built with.
//
// Each instruction set has one entry function with a `target` attribute, and the kernel is inlined into it. No file
// needs `-m` flags, and what is not inlined keeps the build's own instruction set. So the linker has no faster copy of
// a shared inline function that it could hand to an older processor.
#pragma once

#include <concepts>
#include <cstddef>
#include <type_traits>

#include "footwork/core/compiler.hpp"

#define FOOTWORK_HAS_VECTORS FOOTWORK_GNU

#if FOOTWORK_HAS_VECTORS && defined(__x86_64__) && !defined(_MSC_VER)
#define FOOTWORK_HAS_DISPATCH 1
#else
#define FOOTWORK_HAS_DISPATCH 0
#endif

// A fused multiply-add rounds once instead of twice, and only some instruction sets have it. GCC fuses after inlining,
// so the entry function forbids it. Clang fuses within an expression, so each function that has `a * b + c` in one
// expression starts with FOOTWORK_UNFUSED. Some of glm's functions, such as `cross`, have that and cannot be marked.
#if FOOTWORK_GNU && defined(__clang__)
#define FOOTWORK_UNFUSED _Pragma("clang fp contract(off)")
#define FOOTWORK_ENTRY FOOTWORK_FLATTEN
#elif FOOTWORK_GNU
#define FOOTWORK_UNFUSED
#define FOOTWORK_ENTRY \
  __attribute__((flatten, optimize("fp-contract=off", "tree-vectorize", "vect-cost-model=dynamic")))
#else
#define FOOTWORK_UNFUSED
#define FOOTWORK_ENTRY
#endif

namespace footwork {

/// Each includes those before it. `portable` is whatever the program was built for.
enum class InstructionSet : unsigned char { portable, sse2, sse4_1, avx2, avx512 };

/// The best instruction set, up to `limit`, that this processor and this compiler can run.
[[nodiscard]] inline InstructionSet best_instruction_set(
    [[maybe_unused]] InstructionSet limit = InstructionSet::avx512) noexcept {
#if FOOTWORK_HAS_DISPATCH
#if defined(__clang__) || !defined(_WIN32)  // On Windows, GCC does not align the stack for registers over 16 bytes.
  if (limit >= InstructionSet::avx512 && __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512bw") &&
      __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512vl")) {
    return InstructionSet::avx512;
  }
  if (limit >= InstructionSet::avx2 && __builtin_cpu_supports("avx2")) {
    return InstructionSet::avx2;
  }
#endif
  if (limit >= InstructionSet::sse4_1 && __builtin_cpu_supports("sse4.1")) {
    return InstructionSet::sse4_1;
  }
  if (limit >= InstructionSet::sse2) {
    return InstructionSet::sse2;
  }
#endif
  return InstructionSet::portable;
}

/// Tells a kernel how many `float`s a register holds. A kernel of plain loops can ignore it.
template <std::size_t N>
using LaneCount = std::integral_constant<std::size_t, N>;

namespace detail {

/// Where dispatch is missing but vectors are not, as on ARM and WebAssembly, registers hold four.
inline constexpr std::size_t portable_lanes = FOOTWORK_HAS_VECTORS && !FOOTWORK_HAS_DISPATCH ? 4 : 1;

template <std::size_t N, class Kernel>
FOOTWORK_ENTRY auto run_as_built(const Kernel& kernel) {
  return kernel(LaneCount<N>{});
}

#if FOOTWORK_HAS_DISPATCH
template <class Kernel>
FOOTWORK_ENTRY __attribute__((target("sse4.1"))) auto run_sse4_1(const Kernel& kernel) {
  return kernel(LaneCount<4>{});
}

template <class Kernel>
FOOTWORK_ENTRY __attribute__((target("avx2"))) auto run_avx2(const Kernel& kernel) {
  return kernel(LaneCount<8>{});
}

template <class Kernel>
FOOTWORK_ENTRY __attribute__((target("avx512f,avx512bw,avx512dq,avx512vl"))) auto run_avx512(const Kernel& kernel) {
  return kernel(LaneCount<16>{});
}
#endif

}  // namespace detail

/// Returns `kernel(LaneCount<N>{})`, compiled for `best_instruction_set(limit)`. Every instruction set gives the same
/// bits, unless the program is built with -ffast-math or with Clang's -ffp-contract=fast.
///
///     dispatch([&](auto /*lanes*/) FOOTWORK_KERNEL { FOOTWORK_UNFUSED for (float& x : xs) { x = x * a + b; } });
template <std::invocable<LaneCount<1>> Kernel>
auto dispatch(const Kernel& kernel, [[maybe_unused]] InstructionSet limit = InstructionSet::avx512) {
#if FOOTWORK_HAS_DISPATCH
  switch (best_instruction_set(limit)) {
    case InstructionSet::avx512:
      return detail::run_avx512(kernel);
    case InstructionSet::avx2:
      return detail::run_avx2(kernel);
    case InstructionSet::sse4_1:
      return detail::run_sse4_1(kernel);
    case InstructionSet::sse2:
      return detail::run_as_built<4>(kernel);
    case InstructionSet::portable:
      break;
  }
#endif
  return detail::run_as_built<detail::portable_lanes>(kernel);
}

}  // namespace footwork
