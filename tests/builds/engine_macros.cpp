// Every header, after the macros that engines and systems define. Any use of one is an error.
#ifdef _WIN32
#include <windows.h>
#endif

// Unreal's.
#define check(...) static_assert(false)
#define verify(...) static_assert(false)
#define ensure(...) static_assert(false)
#define PI static_assert(false)

// X11's.
#define None static_assert(false)
#define Bool static_assert(false)
#define True static_assert(false)
#define Status static_assert(false)

// Windows's come after these. glm removes `min` and `max`, and lives with Windows's empty `near` and `far`.
#include <array>
#include <glm/ext/quaternion_float.hpp>
#include <glm/glm.hpp>
#include <optional>
#include <span>
#include <string_view>

#undef near
#undef far
#define near static_assert(false)
#define far static_assert(false)
#define min(...) static_assert(false)
#define max(...) static_assert(false)

#include "footwork/collision/conformance.hpp"
#include "footwork/footwork.hpp"
