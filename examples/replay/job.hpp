// One use of the replay tool, from its files to its files.
#pragma once

#include <optional>
#include <string>

#include "replay/scenario/input_file.hpp"

namespace footwork::replay {

/// The command line's options. docs/replay.md describes them.
struct Job {
  std::string scenario;
  std::optional<std::string> head{};
  std::optional<double> rate{};
  std::string world = "box";
  bool in_double = false;
  std::optional<std::string> csv{};
  std::optional<std::string> svg{};
};

/// Writes the outputs and returns the summary, which is empty if an output is standard output.
/// `reading` hears of each piece of an input file, and `running` of each row.
/// Bad input throws `std::invalid_argument`. After any failure, existing files are as they were.
[[nodiscard]] std::string do_job(const Job& job, const Progress& reading, const Progress& running);

}  // namespace footwork::replay
