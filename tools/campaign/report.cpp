#include "tools/campaign/report.h"

#include <algorithm>
#include <numeric>
#include <set>

#include "core/error.h"
#include "tools/campaign/reading.h"

namespace sharkfuzz {
namespace {

// How far each shard of one numbered sequence of cases has got.
using ShardPositions = std::map<Shard, std::uint64_t>;

// Shards of one count are disjoint, so their amounts add up. This gives the largest such sum, for
// when it is not known what shards of different counts share.
std::uint64_t largest_total(const ShardPositions& reach) {
  std::map<std::uint64_t, std::uint64_t> total_by_count;
  std::uint64_t most = 0;
  for (const auto& [shard, amount] : reach)
    most = std::max(most, total_by_count[shard.count] += amount);
  return most;
}

// The number of indexes that any shard has covered. Shards of different counts overlap, in a
// pattern that repeats after the least common multiple of those counts.
std::uint64_t distinct_cases(const ShardPositions& reach) {
  constexpr std::uint64_t kLongestPattern = 1'000'000;
  std::uint64_t period = 1;
  std::set<std::uint64_t> counts;
  for (const auto& [shard, cases] : reach) {
    period = std::min(std::lcm(period, shard.count), kLongestPattern + 1);
    counts.insert(shard.count);
  }
  if (counts.size() == 1 || period > kLongestPattern) return largest_total(reach);
  std::vector<std::uint64_t> covered(period);
  for (const auto& [shard, cases] : reach) {
    const std::uint64_t places = period / shard.count;
    for (std::uint64_t place = 0; place < places; ++place) {
      std::uint64_t& laps = covered[place * shard.count + shard.number - 1];
      laps = std::max(laps, (cases + places - 1 - place) / places);
    }
  }
  return std::accumulate(covered.begin(), covered.end(), std::uint64_t{0});
}

// Adds up tallies without counting a case twice. Shards with the same target and seed share their
// fresh cases, and exhaustive cases are the same for any seed. Mutated cases are never shared.
class TallyMerger {
 public:
  void add(const Progress& progress, const Tally& tally) {
    const auto raise = [&](ShardPositions& reach, std::uint64_t value) {
      reach[progress.shard] = std::max(reach[progress.shard], value);
    };
    raise(fresh_[{progress.target, progress.seed}], tally.fresh);
    raise(exhaustive_[progress.target], tally.exhaustive);
    mutated_ += tally.mutated;
  }

  Tally total(std::uint64_t (*distinct)(const ShardPositions&)) const {
    Tally tally{.mutated = mutated_};
    for (const auto& [key, reach] : fresh_) tally.fresh += distinct(reach);
    for (const auto& [key, reach] : exhaustive_) tally.exhaustive += distinct(reach);
    return tally;
  }

 private:
  std::map<std::pair<std::string, std::uint64_t>, ShardPositions> fresh_;
  std::map<std::string, ShardPositions> exhaustive_;
  std::uint64_t mutated_ = 0;
};

// The first release stored only the target's name, so its kind has to be told from that.
Words arguments_from_name(const Problem& problem, const std::string& name) {
  try {
    problem.solver_named(name);
    return {"--solver", name};
  } catch (const UserError&) {
    return contains(name, " ") ? Words{"--cmd", name} : Words{name};
  }
}

std::optional<Subject> subject_of(const Progress& progress) {
  if (progress.target.empty()) return std::nullopt;
  return Subject{progress.target,
                 progress.arguments.empty()
                     ? arguments_from_name(*progress.problem, progress.target)
                     : progress.arguments,
                 progress.seed,
                 progress.started,
                 progress.updated,
                 progress.checked > 0,
                 progress.last_new_behaviour,
                 progress.unrun_lines};
}

void add_subject(std::vector<Subject>& subjects, const Subject& subject) {
  const auto same = std::ranges::find_if(subjects, [&](const Subject& known) {
    return known.arguments == subject.arguments && known.seed == subject.seed;
  });
  if (same == subjects.end()) return subjects.push_back(subject);
  // An unknown date compares as the earliest.
  same->started = std::min(same->started, subject.started);
  same->updated = std::max(same->updated, subject.updated);
  same->is_checked = same->is_checked || subject.is_checked;
  same->last_new_behaviour = std::max(same->last_new_behaviour, subject.last_new_behaviour);
  if (!same->unrun_lines) same->unrun_lines = subject.unrun_lines;
  if (same->unrun_lines && subject.unrun_lines)
    std::erase_if(*same->unrun_lines,
                  [&](int line) { return !subject.unrun_lines->contains(line); });
}

ReportedGroup reported(const Progress& progress, const Group& group) {
  ReportedGroup result{group, subject_of(progress)};
  result.replay = progress.problem->command(
      "check", result.subject ? result.subject->arguments : Words{"TARGET"});
  result.replay.insert(result.replay.end(),
                       {"--input", std::filesystem::absolute(group.finding.file)});
  return result;
}

ProblemReport merge_problem(const Problem& problem, const std::vector<Progress>& all_progress) {
  ProblemReport report{.problem = &problem};
  TallyMerger cases;
  std::map<std::string, std::pair<ReportedGroup, TallyMerger>> groups;
  const auto rank = [&](const Group& group) {
    return std::pair(group.state, problem.inputs->size(group.finding.input));
  };
  const Progress* newest = nullptr;
  for (const Progress& progress : all_progress) {
    if (progress.problem != &problem) continue;
    // An older copy of a folder adds no counts, but it may have run on and found another failure.
    const bool is_copy = newest != nullptr && newest->id == progress.id;
    if (!is_copy) {
      newest = &progress;
      cases.add(progress, progress.cases);
      report.unchecked += progress.unchecked;
    }
    if (const std::optional<Subject> subject = subject_of(progress))
      add_subject(report.subjects, *subject);
    for (const auto& [name, record] : progress.records) {
      report.records[name] = {std::max(report.records[name].best, record.best),
                              std::max(report.records[name].fresh, record.fresh)};
    }
    for (const auto& [name, group] : progress.groups) {
      if (is_copy && newest->groups.contains(name)) continue;
      auto& [best, count] =
          groups.try_emplace(name, reported(progress, group), TallyMerger()).first->second;
      if (rank(group) < rank(best)) best = reported(progress, group);
      count.add(progress, group.count);
    }
  }
  report.cases = cases.total(distinct_cases);
  for (auto& [name, merged] : groups) {
    Group& group = report.groups.emplace_back(std::move(merged.first));
    group.count = merged.second.total(largest_total);
    // A kill can come between saving a group and saving its count.
    if (group.count.total() == 0) group.count.fresh = 1;
  }
  std::ranges::stable_sort(report.groups, {}, [](const Group& group) {
    return std::pair(group.state, ~group.count.total());
  });
  return report;
}

}  // namespace

std::uint64_t Report::cases() const {
  std::uint64_t total = 0;
  for (const ProblemReport& part : problems) total += part.cases.total();
  return total;
}

long Report::count(Group::State state) const {
  long groups = 0;
  for (const ProblemReport& part : problems)
    groups += std::ranges::count(part.groups, state, &Group::state);
  return groups;
}

const ProblemReport* Report::unchecked_problem() const {
  // A short run over many problems need not reach them all.
  const auto found = std::ranges::find_if(problems, [&](const ProblemReport& part) {
    return cases() == 0 ||
           (part.cases.total() > 0 && !std::ranges::all_of(part.subjects, &Subject::is_checked));
  });
  return found != problems.end() ? &*found : nullptr;
}

Report::Result Report::result() const {
  if (count(Group::State::open) > 0) return Result::failed;
  if (!damage.empty()) return Result::incomplete;
  return count(Group::State::unjudged) > 0 || unchecked_problem() != nullptr ? Result::inconclusive
                                                                             : Result::passed;
}

Report merge_progress(std::vector<Progress> all_progress) {
  // Problems are told apart by their address in memory, since two folders may have one name.
  std::vector<const Problem*> problems;
  for (const Progress& progress : all_progress) {
    if (std::ranges::count(problems, progress.problem) == 0) problems.push_back(progress.problem);
  }
  std::ranges::stable_sort(problems, {}, &Problem::filed_name);
  // Puts the copies of one folder side by side, with the newest first.
  std::ranges::stable_sort(all_progress, {}, [](const Progress& progress) {
    return std::pair(progress.id, ~progress.revision);
  });
  Report report;
  for (const Problem* problem : problems)
    report.problems.push_back(merge_problem(*problem, all_progress));
  return report;
}

Report report_on(Catalog catalog, const std::vector<Path>& folders) {
  std::vector<Progress> all_progress;
  std::vector<Damage> damage;
  KnownProblems known(std::move(catalog));
  for (const Path& folder : folders) {
    CampaignReading campaign = read_campaign(known, folder);
    std::ranges::move(campaign.all_progress, std::back_inserter(all_progress));
    std::ranges::move(campaign.damage, std::back_inserter(damage));
  }
  Report report = merge_progress(std::move(all_progress));
  report.damage = std::move(damage);
  report.catalog = std::move(known.catalog);
  return report;
}

}  // namespace sharkfuzz
