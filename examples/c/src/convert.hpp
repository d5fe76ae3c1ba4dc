// Copies numbers, arrays and optionals: `get` from C to C++, and `put` back. glue.hpp includes this, and adds structs.
#pragma once

// NOLINTBEGIN(modernize-avoid-c-arrays): they are fields of the C structs.
namespace footwork::c {

/// Taking the bytes as they lie is the least code. Field by field is faster, since the fields were just written so.
template <class C, class X>
inline constexpr bool copied_whole =
#ifdef __OPTIMIZE_SIZE__
    lies_as<C, X>;
#else
    false;
#endif

template <class To, class From>
FW_INLINE void copy_bytes(To& to, const From& from) {
  std::memcpy(static_cast<void*>(&to), &from, sizeof to);
}

template <class To, class From>
  requires std::is_arithmetic_v<From>
FW_INLINE void get(To& cpp, From c) {
  cpp = static_cast<To>(c);
}

template <class To, class From>
  requires std::is_arithmetic_v<To>
FW_INLINE void put(To& c, const From& cpp) {
  c = static_cast<To>(cpp);
}

inline void get(Mat4<Real>& cpp, const fw_mat4& c) {
  for (int i = 0; i < 16; ++i) {
    cpp[i / 4][i % 4] = c.m[i];
  }
}

inline void put(fw_mat4& c, const Mat4<Real>& cpp) {
  for (int i = 0; i < 16; ++i) {
    c.m[i] = cpp[i / 4][i % 4];
  }
}

template <class To, class From>
FW_INLINE void get(std::optional<To>& cpp, bool has, const From& c) {
  if (has) {
    get(cpp.emplace(), c);
  } else {
    cpp.reset();
  }
}

/// Without a value, `c` is zeroed.
template <class To, class From>
FW_INLINE void put(bool& has, To& c, const std::optional<From>& cpp) {
  has = cpp.has_value();
  if (cpp) {
    put(c, *cpp);
  } else {
    c = {};
  }
}

template <class To, class From, std::size_t Count>
FW_INLINE void get(std::array<To, Count>& cpp, const From (&c)[Count]) {
  for (std::size_t i = 0; i < Count; ++i) {
    get(cpp[i], c[i]);
  }
}

template <class To, class From, std::size_t Count>
FW_INLINE void put(To (&c)[Count], const std::array<From, Count>& cpp) {
  for (std::size_t i = 0; i < Count; ++i) {
    put(c[i], cpp[i]);
  }
}

template <class To, class From, std::size_t Count>
void get(std::array<To, Count>& cpp, const bool (&has)[Count], const From (&c)[Count]) {
  for (std::size_t i = 0; i < Count; ++i) {
    get(cpp[i], has[i], c[i]);
  }
}

template <class To, class From, std::size_t Count>
void put(bool (&has)[Count], To (&c)[Count], const std::array<From, Count>& cpp) {
  for (std::size_t i = 0; i < Count; ++i) {
    put(has[i], c[i], cpp[i]);
  }
}

template <std::same_as<Touches<Real>> To>
void get(To& cpp, const fw_touches& c) {
  cpp.count = lesser(std::size_t{c.count}, cpp.items.size());
  for (std::size_t i = 0; i < cpp.count; ++i) {
    get(cpp.items[i], c.items[i]);
  }
}

template <std::same_as<Touches<Real>> From>
FW_INLINE void put(fw_touches& c, const From& cpp) {
  static_assert(std::extent_v<decltype(c.items)> == std::tuple_size_v<decltype(cpp.items)>);
  put(c.count, cpp.count);
  for (std::size_t i = 0; i < cpp.count; ++i) {
    put(c.items[i], cpp.items[i]);
  }
}

/// A C struct as its C++ namesake: where it lies, or else a copy.
template <class C>
  requires copied_whole<C, Cpp<C>>
[[nodiscard]] FW_INLINE const Cpp<C>& in(const C& c) {
  return reinterpret_cast<const Cpp<C>&>(c);
}

template <class C>
  requires(!copied_whole<C, Cpp<C>>)
[[nodiscard]] FW_INLINE Cpp<C> in(const C& c) {
  Cpp<C> cpp;
  get(cpp, c);
  return cpp;
}

template <class C>
[[nodiscard]] std::optional<Cpp<C>> in(const C* c) {
  return c != nullptr ? std::optional(in(*c)) : std::nullopt;
}

}  // namespace footwork::c
// NOLINTEND(modernize-avoid-c-arrays)
