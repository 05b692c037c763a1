// Runs every comparison, and prints their ratios as a Markdown table.

#include <fmt/core.h>

#include <algorithm>
#include <iostream>
#include <map>
#include <vector>

#include "tools/bench/comparison.h"
#include "tools/problem/built_in.h"
#include "tools/runner/solver_worker.h"

namespace sharkfuzz {
namespace {

constexpr int kRepetitions = 3;

std::vector<std::string>& comparison_names() {
  static std::vector<std::string> names;
  return names;
}

std::string time_text(double seconds) {
  // A value that rounds up to 1,000 takes the next unit.
  if (seconds < 0.9995e-3) return fmt::format("{:.3g} µs", seconds * 1e6);
  if (seconds < 0.9995) return fmt::format("{:.3g} ms", seconds * 1e3);
  return fmt::format("{:.3g} s", seconds);
}

class RatioReporter final : public benchmark::BenchmarkReporter {
 public:
  bool ReportContext(const Context& context) override {
    PrintBasicContext(&std::cerr, context);
    return true;
  }

  void ReportRuns(const std::vector<Run>& runs) override {
    for (const Run& run : runs) {
      if (run.aggregate_name != "median") continue;
      seconds_[run.run_name.function_name] =
          run.GetAdjustedRealTime() / benchmark::GetTimeUnitMultiplier(run.time_unit);
      std::cerr << run.run_name.function_name << '\n';
    }
  }

  void Finalize() override {
    fmt::print("| Comparison | Baseline | sharkfuzz | Ratio |\n|---|--:|--:|--:|\n");
    for (const std::string& name : comparison_names()) {
      const double baseline = seconds_[name + " (baseline)"];
      const double ours = seconds_[name];
      if (baseline > 0 && ours > 0)
        fmt::print("| {} | {} | {} | {:.{}f}× |\n", name, time_text(baseline), time_text(ours),
                   baseline / ours, baseline < 3 * ours ? 2 : 1);
    }
  }

 private:
  std::map<std::string, double> seconds_;
};

}  // namespace

void compare(const std::string& name, const Measurement& baseline, const Measurement& ours,
             Timing timing) {
  comparison_names().push_back(name);
  for (const auto& [label, measurement] :
       {std::pair(name + " (baseline)", baseline), std::pair(name, ours)}) {
    auto* registered =
        benchmark::RegisterBenchmark(label.c_str(), measurement)->Repetitions(kRepetitions);
    if (timing == Timing::automatic) registered->MinTime(0.1)->UseRealTime();
    if (timing == Timing::reported_once) registered->Iterations(1)->UseManualTime();
  }
}

}  // namespace sharkfuzz

int main(int argc, char** argv) {
  sharkfuzz::become_worker_if_asked(argc, argv, sharkfuzz::built_in_index);
  benchmark::Initialize(&argc, argv);
  if (benchmark::ReportUnrecognizedArguments(argc, argv)) return 2;
  sharkfuzz::add_solver_comparisons();
  sharkfuzz::add_shape_comparisons();
  sharkfuzz::add_harness_comparisons();
  sharkfuzz::add_waiting_comparisons();
  sharkfuzz::RatioReporter reporter;
  benchmark::RunSpecifiedBenchmarks(&reporter);
}
