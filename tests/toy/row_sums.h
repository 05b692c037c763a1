#pragma once

// The problem that docs/adding-a-problem.md builds: print the sum of each row of a table.
// Its answer has several lines, and it has none of the optional parts.

#include "core/grid.h"
#include "generators/shape/tuning.h"
#include "tools/problem/bind.h"

namespace sharkfuzz::row_sums {

inline constexpr std::string_view kShape = R"(N:1..30
value[N][N]:0..99
)";

struct Instance {
  Grid<int> table;

  template <class Reader>
  static Instance read(Reader& in) {
    const int side = in.number();
    Instance instance{Grid<int>(side, side)};
    for (int& value : instance.table.cells()) value = in.number();
    return instance;
  }

  std::vector<long long> numbers() const {
    std::vector<long long> all = {table.rows()};
    for (const int value : table.cells()) all.push_back(value);
    return all;
  }
};

inline std::string solve(const Case& input) {
  const auto& instance = instance_in<Instance>(input);
  std::vector<int> sums(instance.table.rows());
  for (const Point p : instance.table.points()) sums[p.row] += instance.table[p];
  std::string text;
  for (const int sum : sums) text += std::to_string(sum) + "\n";
  return text;
}

inline BuiltInParts parts() {
  return {
      .statement = {.name = "row-sums",
                    .number = "1",
                    .title = {"Row Sums", "행의 합"},
                    .story = {"Add up each row of a table.", "표의 각 행을 더한다."},
                    .input = {"N, then N rows of N values.", "N, 그리고 값이 N개인 행 N개."},
                    .output = {"The sum of each row, one to a line.", "한 줄에 하나씩 각 행의 합."},
                    .time_limit = std::chrono::seconds(1),
                    .memory_megabytes = 256},
      .reference = solve,
      .domain = domain_of<Instance>(kShape),
  };
}

}  // namespace sharkfuzz::row_sums
