// A file or a pipe, read a piece at a time and within a limit.
#pragma once

#include <cstdint>
#include <fstream>
#include <functional>
#include <string>
#include <vector>

namespace footwork::replay {

inline constexpr std::size_t most_megabytes = 512;

/// Hears the share of a task that is done. It may throw to stop the task.
using Progress = std::function<void(double share)>;

/// Throws `InputError` if it is too large or cannot be read.
class InputFile : public std::streambuf {
 public:
  /// A pipe has no size, so its `progress` is never called.
  InputFile(const std::string& name, Progress progress);

 private:
  int_type underflow() override;
  void refuse_over_limit(std::uintmax_t size) const;

  std::string name_;
  Progress progress_;
  std::uintmax_t size_ = 0;
  std::uintmax_t read_ = 0;
  std::vector<char> piece_ = std::vector<char>(1U << 16U);
  std::ifstream in_;
};

}  // namespace footwork::replay
