// Runs the benchmarks and their peers in turns, and reports each one's best processor time as a ratio.
#include <fmt/core.h>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <cmath>
#include <fstream>
#include <limits>
#include <map>
#include <nlohmann/json.hpp>

#include "harness/bench.hpp"

namespace footwork::bench {
namespace {

struct Timing {
  Body body{};
  Clock clock = Clock::processor;
  double ns = std::numeric_limits<double>::infinity();
  std::string notes{};
  benchmark::IterationCount iterations = 0;  ///< Of one round. The first round finds it.
  double spent = 0;                          ///< Seconds, in all rounds so far.
  const char* error_unit = nullptr;
  std::function<Errors()> errors{};
};

/// By benchmark, then by peer. The library's own has the empty name.
using Timings = std::map<std::string, std::map<std::string, Timing>>;

Timings& timings() {
  static Timings all;
  return all;
}

class BestTime : public benchmark::BenchmarkReporter {
 public:
  std::map<std::string, Timing*> by_label;
  bool failed = false;

  bool ReportContext(const Context& /*context*/) override { return true; }

  void ReportRuns(const std::vector<Run>& runs) override {
    for (const Run& run : runs) {
      if (run.error_occurred) {
        fmt::print(stderr, "{}: {}\n", run.run_name.function_name, run.error_message);
        failed = true;
        continue;
      }
      Timing& timing = *by_label.at(run.run_name.function_name);
      timing.ns =
          std::min(timing.ns, timing.clock == Clock::wall ? run.GetAdjustedRealTime() : run.GetAdjustedCPUTime());
      timing.iterations = run.iterations;
      timing.spent += run.real_accumulated_time;
      timing.notes.clear();
      for (const auto& [name, counter] : run.counters) {
        timing.notes += fmt::format("  {} {:.3g}", name, counter.value);
      }
    }
  }
};

bool run_round(double seconds) {
  const double enough = 200 * seconds;  // What is as slow as a compiler gets fewer rounds.
  BestTime reporter;
  benchmark::ClearRegisteredBenchmarks();
  for (auto& [name, peers] : timings()) {
    for (auto& [peer, timing] : peers) {
      if (!timing.body || timing.spent > enough) {
        continue;
      }
      const std::string label = peer.empty() ? name : fmt::format("{} ({})", name, peer);
      reporter.by_label[label] = &timing;
      auto* const added = benchmark::RegisterBenchmark(label.c_str(), timing.body);
      timing.iterations > 0 ? added->Iterations(timing.iterations) : added->MinTime(seconds);
      if (timing.clock == Clock::wall) {
        added->UseRealTime();
      }
    }
  }
  if (!reporter.by_label.empty()) {
    benchmark::RunSpecifiedBenchmarks(&reporter, ".");
  }
  return !reporter.failed;
}

/// Works out the errors that benchmarks state, as notes. Returns whether the library's are all the smaller.
bool note_errors() {
  bool smaller = true;
  for (auto& [name, peers] : timings()) {
    if (Timing& timing = peers.at(""); timing.errors) {
      const auto [ours, theirs] = timing.errors();
      timing.notes += fmt::format("\n    error {:.2g} against {:.2g} {}", ours, theirs, timing.error_unit);
      if (std::isnan(ours) || ours >= theirs) {
        fmt::print(stderr, "{}: no nearer than its peer:{}\n", name, timing.notes);
        smaller = false;
      }
    }
  }
  return smaller;
}

/// Takes in what another program has timed, as the rows that `report` returns.
void add_rows(const std::string& file) {
  for (const nlohmann::json& row : nlohmann::json::parse(std::ifstream(file))) {
    auto& peers = timings()[row.at("name")];
    peers[""].ns = row.at("ns");
    if (!row.at("peer").is_null()) {
      peers[row.at("peer")].ns = row.at("peer_ns");
    }
  }
}

/// Prints the table and returns its rows.
nlohmann::ordered_json report() {
  auto rows = nlohmann::ordered_json::array();
  fmt::print("{:<40}{:>12}  {:<18}{:>12}{:>8}\n", "benchmark", "ns", "peer", "peer ns", "ratio");
  for (const auto& [name, peers] : timings()) {
    const Timing& ours = peers.at("");
    if (peers.size() == 1) {
      fmt::print("{:<40}{:>12.1f}{:>40}{}\n", name, ours.ns, "", ours.notes);
      rows.push_back({{"name", name}, {"ns", ours.ns}, {"peer", nullptr}, {"peer_ns", nullptr}});
    }
    for (const auto& [peer, theirs] : peers) {
      if (!peer.empty()) {
        fmt::print("{:<40}{:>12.1f}  {:<18}{:>12.1f}{:>7.2f}x{}\n", name, ours.ns, peer, theirs.ns, theirs.ns / ours.ns,
                   ours.notes);
        rows.push_back({{"name", name}, {"ns", ours.ns}, {"peer", peer}, {"peer_ns", theirs.ns}});
      }
    }
  }
  return rows;
}

int run(int argc, char** argv) {
  CLI::App app{"Benchmarks beside their peers. A ratio above 1 means that footwork is faster.", "./dev bench"};
  std::string filter;
  std::string json;
  std::vector<std::string> row_files;
  int rounds = 9;
  double seconds = 0.005;
  app.add_option("filter", filter, "Run only the benchmarks whose names start with this");
  app.add_option("--json", json, "Write the table to this file too");
  app.add_option("--rows", row_files, "Add the rows of another program's JSON file")->check(CLI::ExistingFile);
  app.add_option("--rounds", rounds, "The best of this many rounds counts")->check(CLI::Range(1, 1000));
  app.add_option("--seconds", seconds, "The least time for one round of one benchmark")->check(CLI::Range(1e-6, 60.0));
  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? 0 : 2;
  }

  std::ranges::for_each(row_files, add_rows);
  std::erase_if(timings(), [&](const auto& entry) { return !entry.first.starts_with(filter); });
  if (timings().empty()) {
    fmt::print(stderr, "No benchmark's name starts with \"{}\".\n", filter);
    return 2;
  }
  for (int round = 0; round < rounds; ++round) {
    if (!run_round(seconds)) {
      return 1;
    }
  }
  const bool errors_smaller = note_errors();
  const auto rows = report();
  if (!json.empty() && !(std::ofstream(json) << rows.dump(2) << std::endl)) {  // NOLINT(performance-avoid-endl)
    fmt::print(stderr, "{}: cannot be written.\n", json);
    return 2;
  }
  return errors_smaller ? 0 : 1;
}

}  // namespace

bool add(const std::string& name, Body body, const std::string& peer, Clock clock) {
  Timing& timing = timings()[name][peer];
  timing.body = std::move(body);
  timing.clock = clock;
  return true;
}

void add_errors(const std::string& name, const char* what, std::function<Errors()> measure) {
  Timing& timing = timings()[name][""];
  timing.error_unit = what;
  timing.errors = std::move(measure);
}

}  // namespace footwork::bench

int main(int argc, char** argv) try { return footwork::bench::run(argc, argv); } catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
