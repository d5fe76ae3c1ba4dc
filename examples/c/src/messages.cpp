// The message of the last failure.
#include <cstdio>
#include <string_view>

#include "checks.hpp"

#ifdef FW_JAVASCRIPT_HOST
extern "C" [[clang::import_module("host"), clang::import_name("number")]] void fw_write_number(double value, char* text,
                                                                                               uint32_t size);
#endif

namespace footwork::c {
namespace {

thread_local std::array<char, 256> message{};

/// A number as text.
class Digits {
 public:
  explicit Digits(double value) {
#ifdef FW_JAVASCRIPT_HOST
    fw_write_number(value, text_.data(), text_.size());
#else
    std::snprintf(text_.data(), text_.size(), value == std::floor(value) ? "%.12g" : "%g", value);
#endif
  }

  [[nodiscard]] const char* text() const { return text_.data(); }

 private:
  std::array<char, 32> text_{};
};

void say(std::initializer_list<const char*> parts) {
  std::size_t length = 0;
  for (const std::string_view part : parts) {
    length += part.copy(&message[length], lesser(message.size() - 1 - length, 160));
  }
  message[length] = 0;
}

}  // namespace

fw_status fail(fw_status status, const char* subject, const char* problem) {
  say({subject, " ", problem});
  return status;
}

fw_status refuse(const SettingError& error) {
  const Setting& setting = error.setting;
  const Digits value(error.value);
  const Digits low(setting.low);
  if (std::string_view(setting.unit) == "elements") {
    say({setting.name, " has ", value.text(), " elements, and needs ", low.text()});
    return FW_STATUS_SHORT_BUFFER;
  }
  say({setting.name, " cannot be ", value.text(), ". Its range is ", low.text(), " to ", Digits(setting.high).text(),
       *setting.unit != 0 ? " " : "", setting.unit, ". ", setting.meaning});
  return FW_STATUS_BAD_SETTING;
}

}  // namespace footwork::c

const char* fw_last_error() { return footwork::c::message.data(); }
