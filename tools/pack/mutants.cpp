#include "tools/pack/mutants.h"

#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <numeric>
#include <set>
#include <utility>

#include "tools/edits/mutations.h"
#include "tools/edits/schema.h"
#include "tools/pack/right_solutions.h"
#include "tools/process/confinement.h"
#include "tools/support/durations.h"

namespace sharkfuzz {
namespace {

constexpr std::size_t kMostOriginals = 3;
// A script is several times slower than a native program, so it gets this many times fewer mutants.
constexpr std::size_t kScriptDivisor = 2;
// A mutant that one of the first few candidates kills needs no goal, as most tests will kill it.
constexpr std::size_t kScreeningCases = 3;
constexpr std::size_t kSearchedCases = 200;
constexpr std::size_t kSearchedInASubtask = 40;
// Finding several killers for each mutant lets a few tests be chosen that kill many.
constexpr int kKillersWanted = 4;
constexpr int kMutationRounds = 3;
constexpr std::size_t kMostPromisingCases = 12;
constexpr std::size_t kChangesInARound = 100;
// One mutation seldom makes a difference to a case with more values than this.
constexpr long long kMostValuesToMutate = 150;

Places within(Places places, const std::vector<Candidate>& all, std::size_t subtask) {
  std::erase_if(places, [&](std::size_t c) { return !all[c].is_in(subtask); });
  return places;
}

}  // namespace

Places Mutants::Mutant::killers() const {
  Places places;
  for (const auto& [place, result] : results) {
    if (result >= Result::killed) places.push_back(place);
  }
  return places;
}

bool Mutants::Mutant::survived(std::size_t place) const {
  const auto found = results.find(place);
  return found != results.end() && found->second == Result::survived;
}

bool Mutants::Mutant::is_due_on(std::size_t place) const {
  return !results.contains(place) && family->original->limits.at(place);
}

Mutants::Mutants(const Problem& problem, Candidates& candidates, std::size_t most, Pool& pool,
                 Listener& listener)
    : problem_(problem), candidates_(candidates), pool_(pool), listener_(listener) {
  if (!problem.solvers->are_programs() || most == 0) return;
  obstacle_ = confinement_obstacle();
  if (obstacle_) return;
  listener.progress(phrase({"building the mutants", "변형 풀이를 만드는 중"}), -1);
  const std::vector<Path> files = right_solutions_of(problem.info.files, kMostOriginals);
  for (const Path& file : files)
    add_mutants_of(originals_.emplace_back(problem, file, listener),
                   std::max<std::size_t>(most / files.size(), 1));
}

// Many a mutant fills a list for ever, and need not be let run to a generous memory limit.
void Mutants::limit_memory(Original& original) const {
  constexpr long kLeastKilobytes = 384L << 10U;
  const std::size_t largest = largest_test_among(candidates_.all());
  Blueprint& blueprint = original.blueprint.value();
  if (!blueprint.language->is_c_or_cpp() || !candidates_.all()[largest].can_be_a_test()) return;
  const Outcome own = original.program.run(candidates_.input_of(largest), {});
  if (own.verdict == Verdict::passed && 4 * own.peak_kilobytes < kLeastKilobytes)
    blueprint.launch.memory_kilobytes =
        std::min(blueprint.launch.memory_kilobytes, kLeastKilobytes);
}

void Mutants::add_mutants_of(Original& original, std::size_t most) {
  original.blueprint = original.program.built().blueprint();
  if (!original.blueprint || original.blueprint->text.size() > kLongestOutlinedSource) return;
  if (!candidates_.all().empty()) limit_memory(original);
  const Blueprint& blueprint = *original.blueprint;
  original.identity = original.program.built().fingerprint + problem_.checker.identity() +
                      std::to_string(blueprint.launch.memory_kilobytes);
  const SourceOutline code(blueprint.text, blueprint.language->syntax.value());
  const std::vector<VariantsBuild> builds = plan_variants(
      blueprint, mutations_of(code, code.is_native() ? most : (most + 1) / kScriptDivisor),
      Optimising::yes);
  std::vector<Variants> built(builds.size());
  pool_.for_each(builds.size(),
                 [&](int /*worker*/, std::size_t i) { built[i] = builds[i](listener_); });
  for (Variants& variants : built) {
    Family& family = families_.emplace_back(Family{&original, std::move(variants)});
    family.may_hide_faults =
        code.is_native() && switching_schema(code, family.variants.edits).edits.empty();
    family.runners.resize(pool_.size());
    const std::size_t first = mutants_.size();
    for (std::size_t edit = 0; edit < family.variants.edits.size(); ++edit)
      mutants_.push_back({&family, edit});
    if (!family.may_hide_faults || family.variants.edits.size() < 2 || make_room_for(family))
      continue;
    std::vector<Mutant*> too_heavy;
    for (std::size_t m = first; m < mutants_.size(); ++m) too_heavy.push_back(&mutants_[m]);
    build_alone(too_heavy);
  }
}

// A program that holds many mutants may have a copy of the global arrays for each, and fills them
// all on every run. Its memory tells how long that takes, and is the same on a busy machine.
bool Mutants::make_room_for(Family& family) const {
  constexpr long kMostKilobytesOfCopies = 512L << 10U;
  constexpr long kKilobytesOfAnyProgram = 12'000;
  constexpr Seconds kForAKilobyte{0.6e-6};
  const Words light = light_texts(candidates_);
  if (light.empty() || !family.original->program.built().is_c_or_cpp()) return true;
  long& limit = family.variants.program.launch.memory_kilobytes;
  const long of_one_mutant = std::exchange(limit, kMostKilobytesOfCopies);
  const Outcome outcome =
      VariantRunner(family.variants)
          .run(0, light[0], durations::kCostlyForMutants, listener_.cancellation);
  // The count of pages varies a little, so only its order of magnitude is used.
  const auto kilobytes = static_cast<long>(std::bit_ceil<std::size_t>(outcome.peak_kilobytes));
  limit = of_one_mutant + kilobytes;
  if (outcome.peak_kilobytes > kKilobytesOfAnyProgram)
    family.time_to_start = kForAKilobyte * static_cast<double>(kilobytes);
  return outcome.verdict != Verdict::memory_limit;
}

void Mutants::build_alone(const std::vector<Mutant*>& mutants) {
  std::vector<Variants> built(mutants.size());
  pool_.for_each(mutants.size(), [&](int /*worker*/, std::size_t m) {
    const Family& family = *mutants[m]->family;
    const Blueprint& blueprint = family.original->blueprint.value();
    const SourceEdit& edit = family.variants.edits[mutants[m]->edit];
    // The probe choice.c stops a run that is over its time.
    std::variant<Remade, Complaints> result =
        remake(blueprint, {edit.applied_to(blueprint.text), {}, {"choice.c"}}, listener_);
    if (auto* program = std::get_if<Remade>(&result))
      built[m] = {std::move(*program), {edit}, {{"0"}}};
  });
  for (std::size_t m = 0; m < mutants.size(); ++m) {
    Mutant& mutant = *mutants[m];
    mutant.is_invalid = built[m].edits.empty();
    if (mutant.is_invalid) continue;
    mutant.family = &families_.emplace_back(Family{mutant.family->original, std::move(built[m])});
    mutant.family->runners.resize(pool_.size());
    mutant.edit = 0;
    std::erase_if(mutant.results, [](const auto& entry) { return entry.second < Result::killed; });
  }
  std::erase_if(mutants_, [](const Mutant& mutant) { return mutant.is_invalid; });
}

void Mutants::prepare(const Places& places, Patience patience) {
  // Every entry is made first, so that the threads only fill them in.
  std::set<std::size_t> wanted;
  for (const std::size_t place : places) {
    const bool is_new = answers_.try_emplace(place).second;
    const bool is_first_wait = patience == Patience::patient && waited_for_.insert(place).second;
    for (Original& original : originals_) {
      if (!original.limits[place] && (is_new || is_first_wait)) wanted.insert(place);
    }
  }
  const Places fresh(wanted.begin(), wanted.end());
  pool_.for_each(fresh.size(), [&](int /*worker*/, std::size_t i) {
    const Case input = candidates_.input_of(fresh[i]);
    const std::optional<std::string> answer = candidates_.answer_of(fresh[i], patience);
    if (!answer) return;
    answers_.at(fresh[i]) = *answer;
    for (Original& original : originals_) {
      const Target& target = original.program.built();
      const Outcome own = original.program.run(
          input, {.budget = patience == Patience::patient
                                ? std::max(durations::kCostlyForMutants, target.limits.time)
                                : durations::kCostlyForMutants});
      if (is_right(problem_, input, *answer, own))
        original.limits.at(fresh[i]) = durations::kMutantSlack + variant_limit(target, own.cpu);
    }
  });
}

Mutants::Result Mutants::result_on(int worker, Mutant& mutant, std::size_t place) {
  const Family& family = *mutant.family;
  const SourceEdit& edit = family.variants.edits[mutant.edit];
  const Candidate& candidate = candidates_.all()[place];
  const Memo::Key key =
      Memo::key_of({family.original->identity, std::to_string(edit.line),
                    edit.line_after(family.original->blueprint.value().text),
                    family.may_hide_faults ? "shared" : "", candidate.hash, candidate.answer.hash});
  if (const std::optional<Result> known = candidates_.memo().find_as<Result>(key)) return *known;
  const Result result = run(worker, mutant, place);
  // A time-out depends on the machine, so it is not remembered.
  if (!mutant.is_invalid && (result == Result::survived || result == Result::killed))
    candidates_.memo().keep_as(key, result);
  return result;
}

Seconds Mutants::cost_of(const Mutant& mutant, std::size_t place) const {
  const Candidate& candidate = candidates_.all()[place];
  // A program that holds many mutants asks at each of their places whether its own is on.
  constexpr std::uint64_t kSlowdownOfSwitches = 4;
  // The checker is asked about any output that is not the answer, and may well be a script.
  const double with_checker = problem_.info.has_checker() ? 1.5 : 1;
  return mutant.family->time_to_start +
         with_checker * counted_time(mutant.family->original->program.built(),
                                     candidate.text.size(), kSlowdownOfSwitches * candidate.steps);
}

Mutants::Result Mutants::run(int worker, Mutant& mutant, std::size_t place) {
  Family& family = *mutant.family;
  std::unique_ptr<VariantRunner>& runner = family.runners[worker];
  if (!runner) runner = std::make_unique<VariantRunner>(family.variants);
  const Candidate& candidate = candidates_.all()[place];
  const Outcome outcome =
      runner->run(mutant.edit, candidate.text.str(), family.original->limits.at(place).value(),
                  listener_.cancellation);
  listener_.cancellation.throw_if_requested();
  mutant.is_invalid =
      contains(outcome.errors, "SyntaxError") || contains(outcome.errors, "IndentationError");
  if (outcome.abandoned) return Result::unjudged;
  if (outcome.verdict == Verdict::time_limit) return Result::timed_out;
  if (outcome.verdict != Verdict::passed) return Result::killed;
  const std::string answer = answers_.at(place).str();
  try {
    const bool is_accepted =
        outcome.output == answer ||
        problem_.checker.accepts(candidates_.input_of(place), answer, outcome.output);
    return is_accepted ? Result::survived : Result::killed;
  } catch (const CheckerFault&) {
    return Result::unjudged;
  } catch (const ProblemFault& fault) {
    if (!candidates_.disputes().take(fault)) throw;
    return Result::unjudged;
  }
}

// Each mutant's share of the time is fixed beforehand, so it does not depend on the order of runs.
std::vector<Seconds> Mutants::shares_of(Seconds allowance, Sharing sharing, const Places& places,
                                        const KillsWanted& kills_wanted) const {
  const auto active =
      std::ranges::count_if(mutants_, [&](const Mutant& each) { return kills_wanted(each) > 0; });
  std::vector<Seconds> shares(mutants_.size());
  Seconds left = allowance;
  for (std::size_t m = 0; m < mutants_.size() && left > Seconds(0); ++m) {
    if (kills_wanted(mutants_[m]) <= 0) continue;
    if (sharing == Sharing::even) {
      shares[m] = allowance / active;
      continue;
    }
    shares[m] = Seconds::max();
    for (const std::size_t place : places)
      left -= mutants_[m].is_due_on(place) ? cost_of(mutants_[m], place) : Seconds(0);
  }
  return shares;
}

Seconds Mutants::try_on(const Places& places, const KillsWanted& kills_wanted, Seconds allowance,
                        Sharing sharing, Patience patience) {
  if (allowance <= Seconds(0) ||
      std::ranges::none_of(mutants_, [&](const Mutant& each) { return kills_wanted(each) > 0; }))
    return {};
  prepare(places, patience);
  const std::vector<Seconds> shares = shares_of(allowance, sharing, places, kills_wanted);
  const Deadline deadline(durations::kLongestSearchForTests);
  std::vector<Seconds> spent(mutants_.size());
  pool_.for_each(mutants_.size(), [&](int worker, std::size_t m) {
    listener_.progress(phrase({"running the mutants", "변형 풀이를 실행하는 중"}),
                       static_cast<double>(m) / static_cast<double>(mutants_.size()));
    Mutant& mutant = mutants_[m];
    int wanted = kills_wanted(mutant);
    for (const std::size_t place : places) {
      if (wanted <= 0 || mutant.is_invalid || spent[m] >= shares[m] || deadline.passed()) return;
      if (!mutant.is_due_on(place)) continue;
      const Result result = mutant.results[place] = result_on(worker, mutant, place);
      spent[m] += cost_of(mutant, place);
      wanted -= result >= Result::killed ? 1 : 0;
    }
  });
  std::erase_if(mutants_, [](const Mutant& mutant) { return mutant.is_invalid; });
  return std::accumulate(spent.begin(), spent.end(), Seconds(0));
}

Places Mutants::promising_cases() const {
  const auto line_of = [](const Mutant& mutant) {
    return std::pair(mutant.family->original, mutant.family->variants.edits[mutant.edit].line);
  };
  std::set<std::pair<Original*, int>> lines;
  for (const Mutant& mutant : mutants_) {
    if (mutant.killers().empty()) lines.insert(line_of(mutant));
  }
  // A case that kills a mutant has reached its line.
  std::multimap<std::size_t, std::size_t, std::greater<>> by_rarity;
  for (const Mutant& mutant : mutants_) {
    if (!lines.contains(line_of(mutant))) continue;
    const Places killers = mutant.killers();
    for (const std::size_t place : killers) {
      if (candidates_.all()[place].values <= kMostValuesToMutate)
        by_rarity.emplace(mutant.results.size() / killers.size(), place);
    }
  }
  Places places;
  for (const auto& [rarity, place] : by_rarity) {
    if (places.size() < kMostPromisingCases && std::ranges::count(places, place) == 0)
      places.push_back(place);
  }
  return places;
}

void Mutants::mutate_promising_cases(std::uint64_t seed, Seconds allowance) {
  if (!problem_.info.can_change_inputs()) return;
  Rng rng(seed);
  for (int round = 0; round < kMutationRounds; ++round) {
    const Places starts = promising_cases();
    if (starts.empty()) return;
    std::vector<Case> inputs;
    for (std::size_t i = 0; i < kChangesInARound; ++i)
      inputs.push_back(
          problem_.inputs->mutate(candidates_.input_of(starts[i % starts.size()]), rng));
    Places places = candidates_.add_made_up(inputs, "a case that kills a mutant, changed");
    std::erase_if(places, [&](std::size_t c) {
      return !candidates_.all()[c].can_be_a_test() || candidates_.all()[c].is_large;
    });
    try_on(
        places, [](const Mutant& mutant) { return mutant.killers().empty() ? kKillersWanted : 0; },
        allowance / kMutationRounds);
  }
}

void Mutants::search(const Places& large, std::uint64_t seed) {
  const Seconds allowance = durations::kCountedSearchOnLightCases;
  const std::vector<Candidate>& all = candidates_.all();
  const auto is_light = [](const Candidate& each) { return !each.is_large; };
  const Places light = varied(all, kSearchedCases, is_light);
  const auto a_first_kill = [](const Mutant& mutant) { return mutant.killers().empty() ? 1 : 0; };
  try_on(varied(all, kScreeningCases, is_light), a_first_kill, allowance);
  for (Mutant& mutant : mutants_) mutant.needs_a_goal = mutant.killers().empty();
  const auto several_kills = [](const Mutant& mutant) {
    return mutant.needs_a_goal ? kKillersWanted : 0;
  };
  const Seconds spent = try_on(light, several_kills, allowance);
  mutate_promising_cases(seed, std::clamp(allowance - spent, allowance / 4, allowance / 2));
  try_on(large, a_first_kill, durations::kCountedSearchOnLargeCases);

  for (std::size_t subtask = 0; subtask < problem_.info.files.subtasks.size(); ++subtask) {
    Places places = varied(all, kSearchedInASubtask, [&](const Candidate& each) {
      return each.is_in(subtask) && is_light(each);
    });
    std::ranges::copy(within(large, all, subtask), std::back_inserter(places));
    const auto one_here = [&](const Mutant& mutant) {
      const Places killers = mutant.killers();
      return mutant.needs_a_goal && !killers.empty() && within(killers, all, subtask).empty() ? 1
                                                                                              : 0;
    };
    try_on(places, one_here, allowance / 2 / problem_.info.files.subtasks.size());
  }
}

std::vector<Goal> Mutants::goals() const {
  std::vector<Goal> goals;
  std::set<Places> known;
  const std::size_t subtasks = problem_.info.files.subtasks.size();
  for (const Mutant& mutant : mutants_) {
    const auto add = [&](const Places& killers) {
      if (!mutant.needs_a_goal || killers.empty() || !known.insert(killers).second) return;
      goals.push_back({.aim = {Aim::Kind::kills_a_mutant, mutant.family->original->program.name(),
                               std::to_string(mutant.family->variants.edits[mutant.edit].line)},
                       .served_by = killers,
                       .is_reported_elsewhere = true});
    };
    // Whether a mutant runs out of time on a large case depends on the machine.
    Places killers = mutant.killers();
    std::erase_if(killers, [&](std::size_t c) {
      return mutant.results.at(c) == Result::timed_out && candidates_.all()[c].is_large;
    });
    add(killers);
    for (std::size_t subtask = 0; subtask < subtasks; ++subtask)
      add(within(killers, candidates_.all(), subtask));
  }
  return goals;
}

MutantScore Mutants::score(Places tests) {
  std::ranges::stable_sort(tests, {},
                           [&](std::size_t c) { return candidates_.all()[c].text.size(); });
  const auto is_killed = [&](const Mutant& mutant) {
    return std::ranges::find_first_of(tests, mutant.killers()) != tests.end();
  };
  const auto survived_all = [&](const Mutant& mutant) {
    return std::ranges::all_of(tests, [&](std::size_t c) { return mutant.survived(c); });
  };
  const auto try_on_the_tests = [&] {
    const auto a_kill = [&](const Mutant& mutant) { return is_killed(mutant) ? 0 : 1; };
    Places light = tests;
    std::erase_if(light, [&](std::size_t c) { return candidates_.all()[c].is_large; });
    try_on(light, a_kill, durations::kCountedMutantScoring, Sharing::even, Patience::patient);
    // A mutant that is killed early leaves some of its share, which then goes to the next ones.
    for (Seconds spent(1); spent > Seconds(0); scoring_time_left_ -= spent)
      spent = try_on(tests, a_kill, scoring_time_left_, Sharing::first_come, Patience::patient);
  };
  try_on_the_tests();
  std::vector<Mutant*> doubtful;
  for (Mutant& mutant : mutants_) {
    if (mutant.family->may_hide_faults && survived_all(mutant)) doubtful.push_back(&mutant);
  }
  if (!doubtful.empty()) {
    build_alone(doubtful);
    scoring_time_left_ = std::max(scoring_time_left_, durations::kCountedMutantScoring / 4);
    try_on_the_tests();
  }

  MutantScore score{.obstacle = obstacle_};
  for (Mutant& mutant : mutants_) {
    if (is_killed(mutant)) {
      ++score.killed;
      continue;
    }
    if (!survived_all(mutant)) {
      ++score.untried;
      continue;
    }
    mutant.needs_a_goal = true;
    const Original& original = *mutant.family->original;
    const std::string& text = original.blueprint.value().text;
    const SourceEdit& edit = mutant.family->variants.edits[mutant.edit];
    const bool can_be_killed = std::ranges::any_of(
        mutant.killers(), [&](std::size_t c) { return candidates_.all()[c].can_be_a_test(); });
    score.alive.push_back({original.program.name(), edit.line, edit.line_before(text),
                           edit.line_after(text), can_be_killed});
  }
  std::ranges::stable_sort(score.alive, {},
                           [](const LiveMutant& each) { return std::tie(each.file, each.line); });
  return score;
}

}  // namespace sharkfuzz
