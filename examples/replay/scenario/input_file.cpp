#include "replay/scenario/input_file.hpp"

#include <fmt/format.h>

#include <cerrno>
#include <cstring>
#include <filesystem>

#include "replay/scenario/input_error.hpp"

namespace footwork::replay {

InputFile::InputFile(const std::string& name, Progress progress) : name_(name), progress_(std::move(progress)) {
  if (std::error_code error; std::filesystem::is_regular_file(name, error)) {
    size_ = std::filesystem::file_size(name);
    refuse_over_limit(size_);
  }
  in_.open(name, std::ios::binary);
}

InputFile::int_type InputFile::underflow() {
  in_.read(piece_.data(), static_cast<std::streamsize>(piece_.size()));
  if (!in_ && !in_.eof()) {
    throw InputError(name_, "", fmt::format("expected a file that can be read: {}", std::strerror(errno)));
  }
  read_ += static_cast<std::uintmax_t>(in_.gcount());
  refuse_over_limit(read_);
  if (progress_ && size_ > 0) {
    progress_(static_cast<double>(read_) / static_cast<double>(size_));
  }
  setg(piece_.data(), piece_.data(), piece_.data() + in_.gcount());
  return in_.gcount() > 0 ? traits_type::to_int_type(piece_.front()) : traits_type::eof();
}

void InputFile::refuse_over_limit(std::uintmax_t size) const {
  if (size > most_megabytes << 20U) {
    throw InputError(name_, "", fmt::format("expected a file of at most {} MB", most_megabytes));
  }
}

}  // namespace footwork::replay
