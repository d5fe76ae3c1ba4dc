// From a file's bytes to a JSON value, within limits.
#pragma once

#include <iosfwd>

#include "replay/scenario/field.hpp"

namespace footwork::replay {

inline constexpr std::size_t deepest_nesting = 64;

/// Allows comments and a byte order mark. Throws an `InputError` that names `file`, for a repeated key too.
/// A list that the root has under a name in `lists` is left empty: each element goes to that reader as it ends,
/// since a tree of a long recording would take five times the file's size.
[[nodiscard]] nlohmann::json parse_document(std::streambuf& bytes, const std::string& file,
                                            std::span<const Field::Member> lists);

}  // namespace footwork::replay
