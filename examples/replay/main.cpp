// The replay tool's command line.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <CLI/CLI.hpp>
#include <chrono>
#include <csignal>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

#include "replay/job.hpp"
#include "replay/output/settings_page.hpp"
#include "replay/run/run.hpp"
#include "replay/worlds.hpp"

namespace footwork::replay {
namespace {

constexpr int bad_input_status = 2;

#ifdef _WIN32
constexpr std::array stop_signals{SIGINT, SIGTERM};
bool is_watched() { return _isatty(_fileno(stderr)) != 0; }
#else
constexpr std::array stop_signals{SIGINT, SIGTERM, SIGHUP, SIGPIPE};
bool is_watched() { return isatty(STDERR_FILENO) != 0; }
#endif

volatile std::sig_atomic_t stop_signal = 0;

/// From now on a signal only sets `stop_signal`, so that the run can remove its drafts.
void defer_signals() {
  for (const int signal : stop_signals) {
    if (std::signal(signal, [](int number) { stop_signal = number; }) == SIG_IGN) {
      std::signal(signal, SIG_IGN);  // As under nohup.
    }
  }
}

/// Shows a long job's progress on a terminal, and clears it at the end.
class ProgressLine {
 public:
  ProgressLine() = default;
  ProgressLine(const ProgressLine&) = delete;
  ProgressLine& operator=(const ProgressLine&) = delete;
  ~ProgressLine() {
    if (shown_) {
      std::fprintf(stderr, "\r%*s\r", width, "");
    }
  }

  void show(std::string_view task, double share) {
    constexpr std::chrono::milliseconds patience(500);
    const int percent = static_cast<int>(share * 100);
    if (std::exchange(percent_, percent) != percent && std::chrono::steady_clock::now() - start_ > patience &&
        is_watched()) {
      fmt::print(stderr, "\r{:{}}", fmt::format("{}: {}%", task, percent), width);
      shown_ = true;
    }
  }

 private:
  static constexpr int width = 15;

  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  int percent_ = -1;
  bool shown_ = false;
};

std::string watch_job(const Job& job) {
  ProgressLine line;
  bool started = false;
  const auto running = [&](double share) {
    if (!std::exchange(started, true)) {
      defer_signals();
    }
    if (stop_signal != 0) {
      throw std::runtime_error("stopped");
    }
    line.show("Replaying", share);
  };
  return do_job(job, [&line](double share) { line.show("Reading", share); }, running);
}

int run_command(int argc, char** argv) {
  Job job;
  bool list_settings = false;
  CLI::App app("Replays a scenario. docs/replay.md describes the files.", "footwork-replay");
  const CLI::Option* scenario = app.add_option("SCENARIO", job.scenario, "The scenario's JSON file");
  app.add_option("--head", job.head, "Take the head, rate and duration from another scenario")->type_name("TRACE");
  app.add_option("--rate", job.rate, "Tick at this rate, whatever the files say")
      ->check(CLI::Number.description(""))
      ->type_name("HZ");
  app.add_option("--world", job.world,
                 fmt::format("Who answers the collision queries: {}", fmt::join(world_names(), ", ")))
      ->type_name("NAME");
  app.add_flag("--double", job.in_double, "Run in double, not in float");
  app.add_option("--csv", job.csv, "Write a row for each tick; - is standard output")->type_name("OUT");
  app.add_option("--svg", job.svg, "Write a picture of the run")->type_name("OUT");
  app.add_flag("--list-settings", list_settings, "Print every setting with its default and range, and stop");
  try {
    app.parse(argc, argv);
    if (!list_settings && scenario->empty()) {
      throw CLI::RequiredError("SCENARIO");
    }
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? 0 : bad_input_status;
  }

  fmt::print("{}", list_settings ? settings_page(listed_settings()) : watch_job(job));
  return 0;
}

}  // namespace
}  // namespace footwork::replay

int main(int argc, char** argv) {
  using namespace footwork::replay;
  try {
    return run_command(argc, argv);
  } catch (const std::exception& error) {
    if (stop_signal != 0) {
      std::signal(stop_signal, SIG_DFL);
      std::raise(stop_signal);
    }
    std::fprintf(stderr, "%s\n", error.what());
    return dynamic_cast<const std::invalid_argument*>(&error) != nullptr ? bad_input_status : 1;
  }
}
