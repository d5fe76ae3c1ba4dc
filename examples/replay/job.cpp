#include "replay/job.hpp"

#include <fmt/format.h>

#include "replay/output/csv.hpp"
#include "replay/output/output_file.hpp"
#include "replay/output/picture.hpp"
#include "replay/run/run.hpp"
#include "replay/scenario/input_error.hpp"
#include "replay/scenario/ticks.hpp"

namespace footwork::replay {
namespace {

Scenario scenario_of(const Job& job, const Progress& reading) {
  const std::vector<KnownSetting> known = known_settings();
  Scenario scenario = load_scenario(job.scenario, known, reading);
  if (job.head) {
    scenario = with_head(std::move(scenario), load_scenario(*job.head, known, reading));
  }
  if (job.rate) {
    if (!is_finite(*job.rate) || *job.rate < slowest_rate || *job.rate > fastest_rate) {
      throw InputError(
          "--rate", "",
          fmt::format("expected a number from {} to {} Hz, found {}", slowest_rate, fastest_rate, *job.rate));
    }
    scenario.timing.rate = job.rate;
  }
  return scenario;
}

/// An output that took the place of an input or of the other output would lose it.
void refuse_shared_files(const Job& job) {
  const auto path_of = [](const std::string& name) {
    std::error_code error;
    const auto path = std::filesystem::weakly_canonical(std::filesystem::current_path() / name, error);
    return error ? std::filesystem::path(name) : path;
  };
  std::vector<std::filesystem::path> used{path_of(job.scenario), path_of(job.head.value_or(job.scenario))};
  for (const auto& [option, name] : {std::pair("--csv", job.csv), std::pair("--svg", job.svg)}) {
    if (!name) {
      continue;
    }
    if (name->empty() || std::ranges::count(used, path_of(*name)) > 0) {
      throw InputError(option, "", fmt::format("expected a file of its own, found \"{}\"", *name));
    }
    used.push_back(path_of(*name));
  }
}

std::string late_actions_remark(const Scenario& scenario, double end) {
  const std::size_t late = scenario.actions.size() - keys_between(scenario.actions, 0, end).size();
  return late == 0 ? "" : fmt::format("Left    {} of the actions untaken; they need a longer \"duration\"\n", late);
}

}  // namespace

std::string do_job(const Job& job, const Progress& reading, const Progress& running) {
  const Scenario scenario = scenario_of(job, reading);
  Digest digest(Ticks(scenario).count(), scenario.notes);
  refuse_shared_files(job);
  std::optional<OutputFile> csv_file(job.csv);
  std::optional<OutputFile> svg_file(job.svg);
  auto csv = csv_file ? std::optional<CsvWriter>(csv_file->stream()) : std::nullopt;

  (job.in_double ? run<double> : run<float>)(scenario, job.world, [&](const Row& row) {
    if (csv) {
      csv->add(row);
      csv_file->confirm();
    }
    digest.add(row);
    running(static_cast<double>(digest.rows) / static_cast<double>(digest.ticks + 1));
  });

  if (svg_file) {
    svg_file->stream() << picture_of(digest, scenario.boxes, scenario.portals, scenario.terrain);
  }
  std::string summary = summary_of(digest) + late_actions_remark(scenario, digest.last.time);
  std::vector<OutputFile*> files;
  for (std::optional<OutputFile>* file : {&csv_file, &svg_file}) {
    if (*file) {
      (*file)->finish();
      files.push_back(&**file);
    }
  }
  for (OutputFile* file : files) {
    file->keep();
    summary += fmt::format("Wrote   {}\n", file->name());
  }
  return std::ranges::any_of(files, &OutputFile::is_standard_output) ? "" : summary;
}

}  // namespace footwork::replay
