#include "replay/output/settings_page.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

namespace footwork::replay {
namespace {

constexpr std::string_view settings_introduction = R"(# Settings

Each setting is described once, beside its field. `validate`, [scenario files](replay.md) and this page all read that
description. A scenario gives those of the [terrain](terrain.md) under its key `terrain`, without the prefix.
The groups after `terrain` are for functions that `step()` does not call, so a scenario cannot give them.
Numbers are rounded here to six digits. To remake the page:

```sh
./dev replay --list-settings > docs/settings.md
```
)";

std::string number_text(double value) {
  return value == std::floor(value) ? fmt::format("{}", value) : fmt::format("{:g}", value);
}

/// The cells of the default and of the range.
std::string value_cells(const KnownSetting& known) {
  const Setting& setting = known.setting;
  if (known.kind == SettingKind::toggle) {
    return fmt::format("`{}` | `true`, `false`", known.initial != 0);
  }
  if (known.kind == SettingKind::choice) {
    return fmt::format("`{}` | `{}`", setting.choices[static_cast<std::size_t>(known.initial)],
                       fmt::join(setting.choices, "`, `"));
  }
  return fmt::format("{} | {} to {}", number_text(known.initial), number_text(setting.low), number_text(setting.high));
}

}  // namespace

std::string settings_page(std::span<const KnownSetting> settings) {
  std::vector<std::pair<std::string_view, std::string>> tables;
  for (const KnownSetting& known : settings) {
    const std::string_view name = known.setting.name;
    const std::string_view group = name.substr(0, name.find('.'));
    auto table = std::ranges::find(tables, group, [](const auto& other) { return other.first; });
    if (table == tables.end()) {
      table = tables.emplace(table, group, "");
    }
    table->second +=
        fmt::format("| `{}` | {} | {} | {} |\n", name, value_cells(known), known.setting.unit, known.setting.meaning);
  }
  std::string page(settings_introduction);
  for (const auto& [group, rows] : tables) {
    page += fmt::format("\n## {}\n\n| Name | Default | Range | Unit | Meaning |\n| --- | --- | --- | --- | --- |\n{}",
                        group, rows);
  }
  return page;
}

}  // namespace footwork::replay
