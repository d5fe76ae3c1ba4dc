// Errors, the version check, the values that every part shares, and settings.
#ifndef FOOTWORK_BASE_H
#define FOOTWORK_BASE_H

#include <stdbool.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#if defined(_WIN32) && defined(FW_BUILDING)
#define FW_API __declspec(dllexport)
#elif defined(__GNUC__)
#define FW_API __attribute__((visibility("default")))
#else
#define FW_API
#endif

// Marks a pointer that may be null.
#define FW_OPTIONAL

// A checksum of every declaration. The build refuses a stale one.
#define FW_VERSION 282520601

// Define FW_DOUBLE for the library footwork_c_double.
#ifdef FW_DOUBLE
typedef double fw_real;
#else
typedef float fw_real;
#endif

/// After any status but ok, nothing has changed, and fw_last_error names the cause.
typedef int32_t fw_status;
enum {
  FW_STATUS_OK,
  FW_STATUS_NULL_POINTER,
  FW_STATUS_SHORT_BUFFER,
  FW_STATUS_BAD_SETTING,
  FW_STATUS_BAD_ARGUMENT,
  FW_STATUS_NOT_INITIALISED,
  FW_STATUS_WRONG_VERSION
};

/// The message of this thread's last failed call. It stays until the next one.
FW_API const char* fw_last_error(void);

/// Call it once, with FW_VERSION and the size of fw_real. It fails if the library was built from other declarations.
FW_API fw_status fw_check_version(uint32_t version, uint32_t real_size);

/// The size of a struct such as "fw_pose", or the offset of a field such as "fw_pose.orientation", in bytes.
FW_API fw_status fw_layout(const char* name, uint32_t* out);

typedef struct fw_vec2 {
  fw_real x;
  fw_real y;
} fw_vec2;

typedef struct fw_vec3 {
  fw_real x;
  fw_real y;
  fw_real z;
} fw_vec3;

typedef struct fw_vec4 {
  fw_real x;
  fw_real y;
  fw_real z;
  fw_real w;
} fw_vec4;

/// Unit length. No rotation is 0, 0, 0, 1.
typedef struct fw_quat {
  fw_real x;
  fw_real y;
  fw_real z;
  fw_real w;
} fw_quat;

/// Multiplies column vectors. The translation is numbers 12 to 14.
typedef struct fw_mat4 {
  fw_real m[16];
} fw_mat4;

/// Takes a thing's own space to its parent's space.
typedef struct fw_pose {
  fw_vec3 position;
  fw_quat orientation;
} fw_pose;

/// Scales about zero, then rotates about zero, then translates.
typedef struct fw_relocation {
  fw_quat rotation;
  fw_vec3 translation;
  fw_real scale;  ///< Positive.
} fw_relocation;

typedef struct fw_rigid_velocity {
  fw_vec3 linear;   ///< m/s.
  fw_vec3 angular;  ///< rad/s.
} fw_rigid_velocity;

/// Every point within the radius of the segment from a to b.
typedef struct fw_capsule {
  fw_vec3 a;
  fw_vec3 b;
  fw_real radius;
} fw_capsule;

/// Whose axes and units.
typedef uint8_t fw_engine;
enum { FW_ENGINE_OPENXR, FW_ENGINE_WEBXR, FW_ENGINE_GODOT, FW_ENGINE_UNITY, FW_ENGINE_UNREAL, FW_ENGINE_BABYLON };

typedef uint8_t fw_winding;
enum { FW_WINDING_COUNTER_CLOCKWISE, FW_WINDING_CLOCKWISE };

/// Every setting of every part. A parameter such as walk_settings names the one group that its function reads.
typedef struct fw_settings {
  uint64_t tag;
  fw_real opaque[256];
} fw_settings;

typedef uint8_t fw_comfort_preset;
enum { FW_COMFORT_PRESET_GENTLE, FW_COMFORT_PRESET_STANDARD, FW_COMFORT_PRESET_INTENSE };

typedef uint8_t fw_setting_kind;
enum { FW_SETTING_KIND_REAL, FW_SETTING_KIND_WHOLE, FW_SETTING_KIND_TOGGLE, FW_SETTING_KIND_CHOICE };

/// What a menu needs to show a setting. The strings last as long as the library is loaded.
typedef struct fw_setting_info {
  const char* name;  ///< Dotted, such as "walk.speed".
  const char* unit;
  const char* meaning;
  const char* choices[8];  ///< The names of a choice's values from 0 to high. The rest are null.
  double low;
  double high;
  double initial;
  fw_setting_kind kind;
} fw_setting_info;

/// The standard preset is the defaults.
FW_API fw_status fw_settings_init(fw_comfort_preset preset, fw_settings* out);  // C++: preset_settings
/// A toggle is 0 or 1, and a choice is its place in the list. A value out of range is refused.
FW_API fw_status fw_settings_set(fw_settings* settings, const char* name, double value);  // C++: validate
FW_API fw_status fw_settings_get(const fw_settings* settings, const char* name, double* out);
FW_API fw_status fw_setting_count(uint32_t* out);
FW_API fw_status fw_describe_setting(uint32_t index, fw_setting_info* out);

#ifdef __cplusplus
}
#endif

#endif
