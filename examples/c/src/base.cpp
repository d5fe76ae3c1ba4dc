// The version check, and settings by name.
#include <string_view>

#include "checks.hpp"

namespace footwork::c {
namespace {

/// A setting as it is at run time, so that the code that serves it exists once and not once for each field.
struct Field {
  Setting setting;
  SettingKind kind = SettingKind::real;
  const void* initial = nullptr;  ///< Its place in `defaults`.
  double (*read)(const std::byte*) = nullptr;
  bool (*write)(std::byte*, double, const Setting&) = nullptr;
};

template <class Value>
[[nodiscard]] constexpr Field field_of(const Value& initial, const Setting& setting) {
  constexpr SettingKind kind = std::is_enum_v<Value>       ? SettingKind::choice
                               : std::same_as<Value, bool> ? SettingKind::toggle
                               : std::integral<Value>      ? SettingKind::whole
                                                           : SettingKind::real;
  const auto read = [](const std::byte* at) { return static_cast<double>(*reinterpret_cast<const Value*>(at)); };
  const auto write = [](std::byte* at, double value, const Setting& range) {
    // A real is rounded first, so that what was read can be written back.
    const bool fits = kind == SettingKind::real ? std::abs(value) < 1e30 && in_range(static_cast<Value>(value), range)
                                                : in_range(value, range) && value == std::floor(value);
    if (fits) {
      *reinterpret_cast<Value*>(at) = static_cast<Value>(value);
    }
    return fits;
  };
  return {setting, kind, &initial, read, write};
}

constexpr Settings defaults;

constexpr std::size_t field_count = [] {
  std::size_t count = 0;
  for_each_setting([&count](const auto&, const Setting&) { ++count; }, defaults);
  return count;
}();

constexpr std::array<Field, field_count> fields = [] {
  std::array<Field, field_count> found;
  std::size_t next = 0;
  for_each_setting([&](const auto& value, const Setting& setting) { found.at(next++) = field_of(value, setting); },
                   defaults);
  return found;
}();

[[nodiscard]] const std::byte* bytes_of(const void* value) { return static_cast<const std::byte*>(value); }

[[nodiscard]] std::ptrdiff_t offset_of(const Field& field) { return bytes_of(field.initial) - bytes_of(&defaults); }

[[nodiscard]] const Field* field_named(std::string_view name) {
  const auto found = std::ranges::find(fields, name, [](const Field& field) { return field.setting.name; });
  return found != fields.end() ? &*found : nullptr;
}

}  // namespace

fw_status own::check_version(uint32_t version, uint32_t real_size) {
  if (real_size != sizeof(fw_real)) {
    return fail(FW_STATUS_WRONG_VERSION, "fw_real", "has another size in this library. See FW_DOUBLE");
  }
  return version == FW_VERSION ? FW_STATUS_OK
                               : fail(FW_STATUS_WRONG_VERSION, "FW_VERSION", "is not that of this library");
}

fw_status own::layout(const char* name, uint32_t& out) {
  const auto found = std::ranges::find(layouts(), std::string_view(name), &Layout::name);
  if (found == layouts().end()) {
    return fail(FW_STATUS_BAD_ARGUMENT, name, "is no struct or field");
  }
  out = found->bytes;
  return FW_STATUS_OK;
}

fw_status own::settings_init(fw_comfort_preset preset, fw_settings& out) {
  initialise(out, defaults);
  open(out).rig.player = preset_settings<Real>(static_cast<ComfortPreset>(preset));
  return FW_STATUS_OK;
}

fw_status own::settings_set(fw_settings& settings, const char* name, double value) {
  const Field* const field = field_named(name);
  if (field == nullptr) {
    return fail(FW_STATUS_BAD_SETTING, name, "is no setting");
  }
  Settings changed = open(settings);
  if (!field->write(reinterpret_cast<std::byte*>(&changed) + offset_of(*field), value, field->setting)) {
    return refuse({field->setting, value});
  }
  if (const auto error = validate(changed.terrain)) {  // It has a rule beyond its ranges.
    return refuse(*error);
  }
  open(settings) = changed;
  return FW_STATUS_OK;
}

fw_status own::settings_get(const fw_settings& settings, const char* name, double& out) {
  const Field* const field = field_named(name);
  if (field == nullptr) {
    return fail(FW_STATUS_BAD_SETTING, name, "is no setting");
  }
  out = field->read(bytes_of(&open(settings)) + offset_of(*field));
  return FW_STATUS_OK;
}

fw_status own::in_range(fw_real value, double low, double high, bool& out) {
  out = footwork::in_range(value, {.low = low, .high = high});
  return FW_STATUS_OK;
}

fw_status own::setting_count(uint32_t& out) {
  out = field_count;
  return FW_STATUS_OK;
}

fw_status own::describe_setting(uint32_t index, fw_setting_info& out) {
  if (index >= field_count) {
    return fail(FW_STATUS_BAD_ARGUMENT, "index", "is beyond the last setting");
  }
  const Field& field = fields[index];
  const Setting& setting = field.setting;
  const double initial = field.read(bytes_of(field.initial));
  out = {setting.name, setting.unit, setting.meaning, {}, setting.low, setting.high, initial, {}};
  put(out.kind, field.kind);
  std::copy_n(setting.choices.begin(), lesser(setting.choices.size(), std::size(out.choices)), out.choices);
  return FW_STATUS_OK;
}

}  // namespace footwork::c
