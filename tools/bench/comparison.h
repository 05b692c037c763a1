#pragma once

#include <benchmark/benchmark.h>

#include <functional>
#include <string>

namespace sharkfuzz {

// Each iteration does, or reports the time of, one unit of work: a case, a file or a start.
using Measurement = std::function<void(benchmark::State&)>;

enum class Timing { automatic, reported_once };

// Registers both measurements, and adds a line for them to the final table of ratios.
void compare(const std::string& name, const Measurement& baseline, const Measurement& ours,
             Timing timing = Timing::automatic);

void add_solver_comparisons();
void add_shape_comparisons();
void add_harness_comparisons();
void add_waiting_comparisons();

}  // namespace sharkfuzz
