// Any bytes are either refused as damaged or newer, or read as something that can be stored and
// merged.

#include <cstdlib>

#include "core/error.h"
#include "tools/campaign/format.h"
#include "tools/campaign/report.h"
#include "tools/problem/built_in.h"

namespace sharkfuzz {
namespace {

bool is_accepted(const std::function<void()>& parse) {
  try {
    parse();
    return true;
  } catch (const DamagedFile&) {
    return false;
  } catch (const UserError&) {
    return false;
  }
}

}  // namespace
}  // namespace sharkfuzz

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace sharkfuzz;
  static const Catalog kProblems = built_in_problems();
  const Problem& problem = *kProblems[0];
  const std::string bytes(data, data + size);
  parse_shard_folder_name(bytes);
  verdict_of_group(bytes);
  is_accepted([&] { parse_campaign_file(bytes); });

  Progress progress{.problem = &problem};
  if (is_accepted([&] { parse_progress_file(bytes, progress); })) {
    const std::string stored = progress_file_text(progress);
    parse_progress_file(stored, progress);
    if (progress_file_text(progress) != stored) std::abort();
  }
  Group group;
  if (is_accepted([&] { group = parse_group_file(problem, bytes); })) {
    group = parse_group_file(problem, group_file_text(problem, group));
    group.finding.file = "saved.in";
    progress.adopt(group_name(problem, group.finding), group);
  }
  Progress other = progress;
  other.id ^= 1U;
  other.shard = {2, 3};
  if (merge_progress({progress, other}).cases() < progress.cases.total()) std::abort();
  return 0;
}
