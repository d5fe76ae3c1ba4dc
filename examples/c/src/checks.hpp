// What every exported function checks before it acts, and how it reports a failure.
#pragma once

#include "types.hpp"

namespace footwork::c {

// To spare its download, the npm package's JavaScript passes no null pointer, writes the numbers of messages, and
// calls each function by its place in the headers.
#ifdef FW_JAVASCRIPT_HOST
inline constexpr bool javascript_host = true;
#define FW_NUMBERED(number) [[clang::export_name(number)]]
#else
inline constexpr bool javascript_host = false;
#define FW_NUMBERED(number)
#endif

/// Sets the thread's message to "`subject` `problem`", and returns `status`.
fw_status fail(fw_status status, const char* subject, const char* problem);
/// A setting out of range, or a short buffer, which the library reports in the same way.
fw_status refuse(const SettingError& error);

[[nodiscard]] inline fw_status status_of(const std::optional<SettingError>& error) {
  return error ? refuse(*error) : FW_STATUS_OK;
}

[[nodiscard]] inline fw_status check_size(const char* name, std::size_t size, std::size_t needed) {
  return status_of(detail::check_size(name, size, needed));
}

[[nodiscard]] inline fw_status check_out(const char* name, const void* pointer) {
  return pointer != nullptr || javascript_host ? FW_STATUS_OK : fail(FW_STATUS_NULL_POINTER, name, "is null");
}

[[nodiscard]] inline fw_status check(const char* name, const void* pointer) { return check_out(name, pointer); }

/// An empty array may be null.
[[nodiscard]] inline fw_status check(const char* name, const void* items, std::uint32_t count) {
  return count == 0 ? FW_STATUS_OK : check(name, items);
}

[[nodiscard]] inline fw_status check(const char* name, std::uint8_t choice, int choices) {
  return choice < choices ? FW_STATUS_OK : fail(FW_STATUS_BAD_ARGUMENT, name, "is none of its enum's values");
}

template <Opaque C>
[[nodiscard]] fw_status check(const char* name, const C* c) {
  if (const fw_status status = check_out(name, c)) {
    return status;
  }
  return c->tag == tag_of<C> ? FW_STATUS_OK
                             : fail(FW_STATUS_NOT_INITIALISED, name, "was not initialised by this library");
}

[[nodiscard]] fw_status check(const char* name, const fw_world* world);

[[nodiscard]] inline fw_status check_side(std::uint32_t side) {
  return side <= right_side ? FW_STATUS_OK : fail(FW_STATUS_BAD_ARGUMENT, "side", "is neither 0 nor 1");
}

[[nodiscard]] inline fw_status unless_done(bool done, const char* argument) {
  return done ? FW_STATUS_OK
              : fail(FW_STATUS_BAD_ARGUMENT, argument,
                     "is not finite, has a rotation of zero, or is far too large or small");
}

/// For a C++ function with no output in C. What it returns is an error, or the new value of its first argument.
template <class First, std::invocable Call>
[[nodiscard]] fw_status apply(First&& first, const Call& call) {
  if constexpr (std::is_void_v<decltype(call())>) {
    call();
  } else if constexpr (std::same_as<decltype(call())&, First>) {
    first = call();
  } else {
    return status_of(call());
  }
  return FW_STATUS_OK;
}

/// Writes all of `items`, or nothing.
template <class C, class Item, std::size_t Count>
[[nodiscard]] fw_status put_all(const char* name, std::span<C> out, const std::array<Item, Count>& items) {
  const fw_status status = check_size(name, out.size(), Count);
  for (std::size_t i = 0; status == FW_STATUS_OK && i < Count; ++i) {
    put(out[i], items[i]);
  }
  return status;
}

struct Layout {
  const char* name;
  std::uint32_t bytes;
};

/// The size of every struct and the offset of every field.
[[nodiscard]] std::span<const Layout> layouts();

}  // namespace footwork::c
