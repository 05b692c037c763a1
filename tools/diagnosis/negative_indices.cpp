#include "tools/diagnosis/negative_indices.h"

#include "tools/process/keeper.h"
#include "tools/support/durations.h"

namespace sharkfuzz {

std::vector<int> lines_with_negative_indices(const Blueprint& blueprint, const std::string& input,
                                             const Cancellation& cancellation) {
  constexpr std::string_view kMark = "sharkfuzz-negative-index ";
  Launch launch = blueprint.launch;
  launch.files.push_back(probe_file("negative_indices.py"));
  launch.command.insert(launch.command.end() - 1, launch.files.back().name);
  launch.error_bytes = std::size_t{1} << 20U;
  const Outcome outcome =
      Keeper(launch)
          .run({input, durations::kInstrumentedRun}, Keeper::Start::cold, cancellation)
          .value();
  cancellation.throw_if_requested();
  std::vector<int> lines;
  for (const std::string_view text : lines_of(outcome.errors)) {
    if (text.starts_with(kMark)) lines.push_back(std::stoi(std::string(text.substr(kMark.size()))));
  }
  return lines;
}

}  // namespace sharkfuzz
