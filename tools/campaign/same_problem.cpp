#include "tools/campaign/same_problem.h"

#include <fmt/core.h>

#include "core/error.h"
#include "tools/campaign/layout.h"
#include "tools/campaign/reading.h"
#include "tools/campaign/retrial.h"
#include "tools/folder/description.h"

namespace sharkfuzz {
namespace {

// An older record names no reference, but the folder that it names may still be there.
Lineage completed(Lineage lineage, const Path& folder) {
  try {
    if (lineage.references.empty()) lineage.add(lineage_of(describe_folder(folder).files));
  } catch (const std::runtime_error&) {
    // The folder is gone, so only the saved answers can tell whether the problem is the same.
    return lineage;
  }
  return lineage;
}

class ProblemMatcher {
 public:
  ProblemMatcher(const Path& campaign, const Problem& problem, const Cancellation& cancellation)
      : campaign_(campaign), problem_(problem), oracle_(make_oracle(problem, cancellation)) {}

  Lineage run(Shard own, std::vector<Damage>& damage) {
    Lineage now = lineage_of(problem_.info.files);
    const std::vector<Shard> shards = shards_to_ask(own);
    Lineage past;
    for (const Shard shard : shards) {
      const Path file = campaign_ / part_of(shard, problem_) / kProblemFile;
      try {
        past.add(recorded_in(file));
      } catch (const DamagedFile& error) {
        if (problem_.info.is_built_in) refuse_other_inputs();
        if (shard == own) damage.push_back({Damage::Kind::damaged, file, error.what()});
      }
    }
    if (!past.folders.empty() && !now.shares_a_folder_with(past)) {
      if (!now.may_be_that_of(past)) refuse_other_folder(past);
      for (const Shard shard : shards) {
        if (has_outdated_answer(*oracle_, read_progress(campaign_, shard, problem_).progress))
          refuse_other_folder(past);
      }
    }
    now.add(past);
    return now;
  }

 private:
  // A shard that has begun is checked against its own record, and a new one against the others'.
  std::vector<Shard> shards_to_ask(Shard own) const {
    if (std::filesystem::exists(campaign_ / part_of(own, problem_) / kProblemFile)) return {own};
    std::vector<Shard> shards;
    for (const Path& part : parts_found_in(campaign_)) {
      if (part.filename() == problem_.filed_name())
        shards.push_back(parse_shard_folder_name(part.parent_path().native()).value());
    }
    return shards;
  }

  Lineage recorded_in(const Path& file) const {
    // A built-in problem has no record.
    if (!std::filesystem::exists(file)) {
      if (!problem_.info.is_built_in) refuse_other_inputs();
      return {};
    }
    const ProblemRecord record = parse_problem_record(problem_.name(), read_file(file));
    if (!have_the_same_inputs(problem_.single(), *record.problem)) refuse_other_inputs();
    return completed(record.lineage, record.problem->address());
  }

  [[noreturn]] void refuse_other_inputs() const {
    throw UserError(
        fmt::format("{} holds a campaign on another problem called {}, or on this one before its "
                    "shape changed: use another folder",
                    campaign_.string(), problem_.name()));
  }

  [[noreturn]] void refuse_other_folder(const Lineage& past) const {
    throw UserError(fmt::format(
        "{} holds a campaign on another problem called {}, which was in {} and has another "
        "reference: use another folder. If this is that problem, moved and then changed, first "
        "resume once with its old reference",
        campaign_.string(), problem_.name(), past.folders.begin()->string()));
  }

  const Path& campaign_;
  const Problem& problem_;
  const std::shared_ptr<Oracle> oracle_;
};

}  // namespace

Lineage require_same_problem(const Path& campaign, Shard shard, const Problem& problem,
                             std::vector<Damage>& damage, const Cancellation& cancellation) {
  return ProblemMatcher(campaign, problem, cancellation).run(shard, damage);
}

}  // namespace sharkfuzz
