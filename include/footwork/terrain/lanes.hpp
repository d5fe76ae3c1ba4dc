// N numbers that are worked on at once: a register where the compiler has vectors, and with N = 1 a plain number.
#pragma once

#include <cstdint>
#include <cstring>

#include "footwork/core/dispatch.hpp"

namespace footwork::detail {

template <class Number, std::size_t N>
struct Register {
#if FOOTWORK_HAS_VECTORS
  using Type [[gnu::vector_size(sizeof(Number) * N)]] = Number;
#endif
};

template <class Number>
struct Register<Number, 1> {
  using Type = Number;
};

/// A struct that is passed by reference, because how a bare vector is passed depends on the instruction set.
/// Each operation is a function of its own, so Clang has no expression in which to fuse two.
/// An operand with one lane counts for every lane. It is spread only there, as GCC would store a spread lane by lane.
template <class Number, std::size_t N>
struct Lanes {
  typename Register<Number, N>::Type all;

  [[nodiscard]] FOOTWORK_KERNEL static Lanes load(const Number* from) noexcept {
    Lanes lanes;
    std::memcpy(&lanes.all, from, sizeof(Number) * N);
    return lanes;
  }
  FOOTWORK_KERNEL void store(Number* to) const noexcept { std::memcpy(to, &all, sizeof(Number) * N); }

  template <std::size_t M>
  [[nodiscard]] FOOTWORK_KERNEL Lanes<Number, (M > N ? M : N)> operator+(const Lanes<Number, M>& other) const noexcept {
    return {all + other.all};
  }
  template <std::size_t M>
  [[nodiscard]] FOOTWORK_KERNEL Lanes<Number, (M > N ? M : N)> operator-(const Lanes<Number, M>& other) const noexcept {
    return {all - other.all};
  }
  template <std::size_t M>
  [[nodiscard]] FOOTWORK_KERNEL Lanes<Number, (M > N ? M : N)> operator*(const Lanes<Number, M>& other) const noexcept {
    return {all * other.all};
  }
  [[nodiscard]] FOOTWORK_KERNEL Lanes operator<<(int bits) const noexcept { return {all << bits}; }
  [[nodiscard]] FOOTWORK_KERNEL Lanes operator>>(int bits) const noexcept { return {all >> bits}; }
};

template <std::size_t N>
using Floats = Lanes<float, N>;

template <std::size_t N>
using Words = Lanes<std::uint32_t, N>;

template <std::size_t N>
using Longs = Lanes<std::uint64_t, N>;

template <std::size_t N>
[[nodiscard]] FOOTWORK_KERNEL inline Words<N> low_words(const Longs<N>& longs) noexcept {
  if constexpr (N == 1) {
    return {static_cast<std::uint32_t>(longs.all)};
  } else {
#if FOOTWORK_HAS_VECTORS
    return {__builtin_convertvector(longs.all, typename Register<std::uint32_t, N>::Type)};
#endif
  }
}

/// Each word read as a signed number.
template <std::size_t N>
[[nodiscard]] FOOTWORK_KERNEL inline Floats<N> signed_value(const Words<N>& words) noexcept {
  if constexpr (N == 1) {
    return {static_cast<float>(static_cast<std::int32_t>(words.all))};
  } else {
#if FOOTWORK_HAS_VECTORS
    using Signed = typename Register<std::int32_t, N>::Type;
    return {__builtin_convertvector(reinterpret_cast<Signed>(words.all), typename Register<float, N>::Type)};
#endif
  }
}

/// Multiplies the high halves and the low halves apart, each modulo 2^16. It is one instruction even in SSE2.
template <std::size_t N, std::size_t M>
[[nodiscard]] FOOTWORK_KERNEL inline Words<(M > N ? M : N)> multiply_halves(const Words<N>& a,
                                                                            const Words<M>& b) noexcept {
  if constexpr (M > N) {
    return multiply_halves(b, a);
  } else if constexpr (N == 1) {
    return {(a.all & 0xFFFF0000U) * (b.all >> 16U) | (a.all * b.all & 0xFFFFU)};
  } else {
    using Halves = typename Register<std::uint16_t, 2 * N>::Type;
    using Whole = decltype(a.all);
    return {reinterpret_cast<Whole>(reinterpret_cast<Halves>(a.all) * reinterpret_cast<Halves>(b.all + Whole{}))};
  }
}

}  // namespace footwork::detail
