#include "tools/data/candidates.h"

#include <fmt/core.h>

#include <algorithm>
#include <unordered_set>

#include "core/sha256.h"
#include "tools/problem/schedule.h"
#include "tools/runner/built_in_target.h"
#include "tools/search/coverage.h"

namespace sharkfuzz {
namespace {

// Local search takes as many steps as fit in this many bytes of input, as a stand-in for time.
constexpr std::size_t kClimbBytes = 2'000'000;
// For the same reason, the plain and the hard profiles give no more large cases after these bytes.
constexpr std::size_t kBytesOfPlainRecipes = 60'000'000;
constexpr std::size_t kBytesOfHardRecipes = 200'000'000;
// The order of a plain profile's recipes. Those that put every value at a bound come early.
constexpr std::array kLargeRecipes = {0, 1, 7, 5, 2, 3, 4, 6};

constexpr std::size_t kMostLargeOfAGenerator = 8;
constexpr int kOfEachSubtaskProfile = 8;
constexpr std::size_t kAnswerStartBytes = 200;

// If no input has more values than this, size is not what makes an input hard.
constexpr long long kMostValuesOfShortInputs = 40;

std::vector<Newcomer> newcomers_of(const std::vector<Case>& inputs, const Pedigree& pedigree) {
  std::vector<Newcomer> newcomers;
  newcomers.reserve(inputs.size());
  for (const Case& input : inputs) newcomers.push_back({[input] { return input; }, pedigree});
  return newcomers;
}

Newcomer scheduled(const Schedule& schedule, std::uint64_t position) {
  const int profile = schedule.profile_at(position);
  return {
      [schedule, position] { return schedule.at(position); },
      {std::string(schedule.problem().info.profiles[profile].name), Derivation{profile, position}}};
}

AnswerFacts facts_of_answer(const std::string& answer) {
  const std::vector<std::string_view> words = words_of(answer);
  return {answer.substr(0, kAnswerStartBytes), sha256(answer), answer.size(), words.size(),
          std::unordered_set(words.begin(), words.end()).size()};
}

}  // namespace

std::size_t largest_test_among(const std::vector<Candidate>& all) {
  const auto values = [](const Candidate& each) { return each.can_be_a_test() ? each.values : 0; };
  return std::ranges::max_element(all, {}, values) - all.begin();
}

Places varied(const std::vector<Candidate>& all, std::size_t most,
              const std::function<bool(const Candidate&)>& is_wanted) {
  std::map<std::string, int> seen;
  std::multimap<int, std::size_t> by_turn;
  for (std::size_t c = 0; c < all.size(); ++c) {
    if (all[c].can_be_a_test() && is_wanted(all[c]))
      by_turn.emplace(seen[all[c].pedigree.source]++, c);
  }
  Places places;
  for (const auto& [turn, place] : by_turn) places.push_back(place);
  places.resize(std::min(places.size(), most));
  return places;
}

Candidates::Candidates(const Problem& problem, Pool& pool, Listener& listener,
                       std::shared_ptr<Oracle> oracle, std::shared_ptr<Memo> memo)
    : problem_(problem),
      pool_(pool),
      listener_(listener),
      oracle_(oracle ? std::move(oracle) : make_oracle(problem, listener.cancellation)),
      memo_(std::move(memo)),
      time_outs_(problem.wrong_solvers().size()),
      identities_(time_outs_.size()) {
  problem.solvers->require_one();
  problem.programs.prepare();
  if (!problem.solvers->are_programs()) return;
  const std::vector<Solver> solvers = problem.wrong_solvers();
  const std::string checker = problem.checker.identity();
  pool.for_each(solvers.size(), [&](int /*worker*/, std::size_t s) {
    identities_[s] = problem.solvers->identity_of(solvers[s]) + checker;
  });
}

Case Candidates::input_of(std::size_t place) const {
  const Candidate& candidate = all_[place];
  return candidate.held.instance ? candidate.held : problem_.inputs->restored(candidate.text.str());
}

std::optional<std::string> Candidates::answer_of(std::size_t place, Patience patience) const {
  if (const std::optional<StoredText>& stored = all_[place].pedigree.stored_answer;
      !all_[place].answered)
    return stored ? std::optional(stored->str()) : std::nullopt;
  const Case input = input_of(place);
  TrustedAnswer answer = oracle_->answer(input, {.patience = Patience::steady});
  if (!answer.solver && patience == Patience::patient)
    answer = oracle_->answer(input, {.patience = patience});
  return answer.solver ? std::optional(std::move(answer.text)) : std::nullopt;
}

std::optional<Verdict> Candidates::verdict_of(std::size_t place, Solver solver, const Case& input,
                                              const std::optional<std::string>& answer) {
  const std::optional<Seconds> wait = time_outs_[place].short_wait({});
  const std::optional<Solution> solution = problem_.solvers->attempt(
      solver, input, {wait.value_or(Seconds::max()), listener_.cancellation});
  if (!solution && wait) return std::nullopt;
  if (!solution) time_outs_[place].note(Verdict::time_limit);
  const Outcome outcome = outcome_of(solution.value_or(Solution{Ending::looped}));
  if (outcome.verdict != Verdict::passed) return outcome.verdict;
  if (!answer) return std::nullopt;
  return problem_.checker.accepts(input, *answer, outcome.output) ? Verdict::passed
                                                                  : Verdict::wrong_answer;
}

void Candidates::evaluate(Candidate& candidate, const Case& input) {
  const Survey survey = problem_.insight.survey(input);
  candidate.met = survey.met;
  candidate.decisive = problem_.insight.decisive_events(input, survey);
  candidate.measures = survey.measures;
  const bool is_generated = candidate.pedigree.derivation || candidate.pedigree.is_made_up;
  // Large cases are few and hard to replace, so whether one is answered must not hang on a moment.
  const Patience if_large = problem_.info.has_fast ? Patience::steady : Patience::patient;
  const TrustedAnswer expected =
      oracle_->answer(input, {.patience = !is_generated        ? Patience::patient
                                          : candidate.is_large ? if_large
                                                               : Patience::thrifty});
  candidate.answered = expected.solver.has_value();
  candidate.is_costly = candidate.text.size() > problem_.effort.cheap_bytes;
  candidate.subtasks = subtasks_.holding(candidate.text.str());
  candidate.is_set_aside = !subtasks_.all.empty() && candidate.subtasks.empty();
  const std::vector<Solver> solvers = problem_.wrong_solvers();

  // The case will not be a test, so it does not matter which programs it would catch.
  if (is_generated && !candidate.answered) return;
  std::optional<std::string> answer;
  if (candidate.answered)
    answer = expected.text;
  else if (candidate.pedigree.stored_answer)
    answer = candidate.pedigree.stored_answer->str();
  if (answer) candidate.answer = facts_of_answer(*answer);
  for (std::size_t s = 0; s < solvers.size(); ++s) {
    std::optional<Verdict>& verdict = candidate.verdicts[s];
    const Memo::Key key =
        identities_[s].empty()
            ? ""
            : Memo::key_of({identities_[s], candidate.hash, candidate.answer.hash});
    if (!key.empty()) verdict = memo_->find_as<Verdict>(key);
    if (!verdict) verdict = verdict_of(s, solvers[s], input, answer);
    // A time-out depends on the machine, so it is not remembered.
    if (!key.empty() && verdict && verdict != Verdict::time_limit) memo_->keep_as(key, *verdict);
  }
  listener_.cancellation.throw_if_requested();
}

std::vector<std::optional<std::size_t>> Candidates::enter(const std::vector<Newcomer>& newcomers) {
  std::vector<std::optional<Candidate>> made(newcomers.size());
  pool_.for_each(newcomers.size(), [&](int /*worker*/, std::size_t i) {
    listener_.cancellation.throw_if_requested();
    std::optional<Case> input;
    disputes_.spare([&] { input = newcomers[i].make(); });
    if (!input) return;
    std::string text = problem_.inputs->write(*input);
    Candidate& candidate =
        made[i].emplace(Candidate{.pedigree = newcomers[i].pedigree,
                                  .hash = sha256(text),
                                  .values = problem_.inputs->size(*input).extent,
                                  .is_large = problem_.inputs->is_large(*input)});
    candidate.text = std::move(text);
    if (!candidate.text.is_on_disk()) candidate.held = *input;
  });
  std::vector<std::optional<std::size_t>> places;
  for (std::optional<Candidate>& candidate : made) {
    std::optional<std::size_t>& place = places.emplace_back();
    if (!candidate) continue;
    const auto [entry, is_new] = place_by_hash_.emplace(candidate->hash, all_.size());
    if (is_new) all_.push_back(std::move(*candidate));
    place = entry->second;
  }
  return places;
}

void Candidates::evaluate_the_new() {
  const std::size_t first = evaluated_;
  const std::size_t count = all_.size() - first;
  pool_.for_each(count, [&](int /*worker*/, std::size_t i) {
    listener_.cancellation.throw_if_requested();
    listener_.progress(phrase({"answering the candidates", "후보의 답을 구하는 중"}),
                       static_cast<double>(i) / static_cast<double>(count));
    Candidate& candidate = all_[first + i];
    candidate.verdicts.resize(time_outs_.size());
    disputes_.spare([&] { evaluate(candidate, input_of(first + i)); });
  });
  evaluated_ = all_.size();
  set_aside_the_disputed();
}

void Candidates::set_aside_the_disputed() {
  for (Candidate& each : all_) each.is_set_aside |= disputes_.is_about(each.hash);
}

Places Candidates::admit(const std::vector<Newcomer>& newcomers) {
  Places places;
  for (const std::optional<std::size_t> place : enter(newcomers)) {
    if (place) places.push_back(*place);
  }
  evaluate_the_new();
  return places;
}

Places Candidates::add(const std::vector<Case>& inputs, const std::string& source) {
  return admit(newcomers_of(inputs, {.source = source}));
}

Places Candidates::add_made_up(const std::vector<Case>& inputs, const std::string& source) {
  return admit(newcomers_of(inputs, {.source = source, .is_made_up = true}));
}

void Candidates::generate(std::uint64_t seed, std::size_t at_least) {
  const bool takes_recipes_in_turn = !problem_.effort.knows_costs;
  enter_scheduled(seed, std::max(problem_.effort.candidates, 2 * at_least), takes_recipes_in_turn);
  if (takes_recipes_in_turn) enter_large_recipes(seed);
  enter_for_subtasks(seed, kOfEachSubtaskProfile);
  evaluate_the_new();
}

void Candidates::generate_few(std::uint64_t seed) {
  enter_scheduled(seed, Schedule(problem_, {.seed = seed}).opening(), false);
  enter_for_subtasks(seed, 2);
  evaluate_the_new();
}

void Candidates::enter_scheduled(std::uint64_t seed, std::size_t count, bool skips_large_profiles) {
  const Schedule schedule(problem_, {.seed = seed});
  std::vector<std::size_t> large_ones(problem_.info.profiles.size());
  for (std::size_t first = 0; first < count; first += kMostLargeOfAGenerator) {
    listener_.progress(phrase({"making candidates for the tests", "테스트 후보를 만드는 중"}),
                       static_cast<double>(first) / static_cast<double>(count));
    std::vector<Newcomer> batch;
    for (std::size_t i = first; i < std::min(count, first + kMostLargeOfAGenerator); ++i) {
      const int place = schedule.profile_at(i);
      // The opening holds every recipe of the expensive profiles, and more would double the time.
      const bool is_too_dear = problem_.info.profiles[place].cost >= Cost::large &&
                               (skips_large_profiles || i >= 2 * schedule.opening());
      // A generator's cost is not known beforehand, so stop once it has given enough large cases.
      if (!is_too_dear && large_ones[place] < kMostLargeOfAGenerator)
        batch.push_back(scheduled(schedule, i));
    }
    const auto places = enter(batch);
    for (std::size_t i = 0; i < places.size() && !problem_.effort.knows_costs; ++i) {
      if (!places[i]) continue;
      const int profile = batch[i].pedigree.derivation.value().profile;
      if (problem_.info.profiles[profile].cost == Cost::small && all_[*places[i]].is_large)
        ++large_ones[profile];
    }
  }
}

// A hard profile has another family in each recipe, so it gives more cases in each round.
void Candidates::enter_large_recipes(std::uint64_t seed) {
  const std::vector<ProfileInfo>& profiles = problem_.info.profiles;
  constexpr int kRounds = kLargeRecipes.size();
  std::size_t plain_bytes = 0;
  std::size_t hard_bytes = 0;
  for (int round = 0; round < kRounds; ++round) {
    listener_.progress(phrase({"making large candidates", "큰 테스트 후보를 만드는 중"}),
                       static_cast<double>(round) / kRounds);
    std::vector<Newcomer> batch;
    for (int profile = 0; profile < std::ssize(profiles); ++profile) {
      const bool is_hard = profiles[profile].is_hard;
      const bool has_room =
          is_hard ? hard_bytes < kBytesOfHardRecipes : plain_bytes < kBytesOfPlainRecipes;
      if (!has_room || profiles[profile].cost < (is_hard ? Cost::medium : Cost::large)) continue;
      const Schedule schedule(problem_, {.seed = seed, .profile = profile});
      if (!is_hard) batch.push_back(scheduled(schedule, kLargeRecipes[round]));
      for (int i = 0; is_hard && i < kRecipes / kRounds; ++i)
        batch.push_back(scheduled(schedule, round * kRecipes / kRounds + i));
    }
    const auto places = enter(batch);
    for (std::size_t i = 0; i < places.size(); ++i) {
      if (!places[i]) continue;
      const bool is_hard = profiles[batch[i].pedigree.derivation.value().profile].is_hard;
      (is_hard ? hard_bytes : plain_bytes) += all_[*places[i]].text.size();
    }
  }
}

void Candidates::enter_for_subtasks(std::uint64_t seed, int of_each_profile) {
  subtasks_.generate(seed, of_each_profile, [&](const SubtaskCase& made) {
    enter(newcomers_of({made.input}, {.source = made.source, .is_made_up = true}));
  });
}

void Candidates::study() {
  const std::size_t first = std::exchange(studied_, all_.size());
  const std::string identity = identity_of_inputs(problem_);
  pool_.for_each(all_.size() - first, [&](int /*worker*/, std::size_t i) {
    listener_.cancellation.throw_if_requested();
    listener_.progress(phrase({"looking for hard forms", "까다로운 꼴을 찾는 중"}),
                       static_cast<double>(i) / static_cast<double>(all_.size() - first));
    Candidate& candidate = all_[first + i];
    if (!candidate.can_be_a_test()) return;
    candidate.families =
        HardFamilies(memo_->result_of(Memo::key_of({"families", identity, candidate.hash}), [&] {
          return families_of(problem_.inputs->columns_of(input_of(first + i))).text();
        }));
  });
  rank_by_bulk();
  mark_the_usual_answer();
}

void Candidates::rank_by_bulk() {
  // The last entry is for the whole problem.
  std::vector<long long> greatest(subtasks_.all.size() + 1);
  for (const Candidate& each : all_) {
    if (!each.can_be_a_test()) continue;
    for (const std::size_t subtask : each.subtasks)
      greatest[subtask] = std::max(greatest[subtask], each.values);
    greatest.back() = std::max(greatest.back(), each.values);
  }
  for (Candidate& each : all_) {
    // A tree has half the values of the densest graph on as many vertices, and is near enough.
    const auto is_near = [&](std::size_t subtask) {
      return 5 * each.values >= 2 * greatest[subtask];
    };
    using enum Candidate::Bulk;
    each.bulk = greatest.back() <= kMostValuesOfShortInputs ? middling
                : is_near(subtasks_.all.size())             ? near_greatest
                : each.values <= kMostValuesIfTiny && std::ranges::none_of(each.subtasks, is_near)
                    ? tiny
                    : middling;
  }
}

void Candidates::mark_the_usual_answer() {
  constexpr std::size_t kOneIn = 5;
  if (all_.empty()) return;
  std::map<std::string, std::size_t> counts;
  for (const Candidate& each : all_) counts[each.answer.start] += each.answered ? 1 : 0;
  const auto& [usual, count] =
      *std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; });
  for (Candidate& each : all_)
    each.answer.is_usual = each.answer.start == usual && count * kOneIn > all_.size();
}

void Candidates::improve_records(std::uint64_t seed) {
  const std::vector<Situation>& measures = problem_.info.situations.measures;
  const std::size_t most_steps = problem_.effort.has_costly_inputs ? 60 : 3000;
  std::vector<Newcomer> newcomers;
  for (std::size_t measure = 0; measure < measures.size(); ++measure) {
    const auto best =
        std::ranges::max_element(all_, {}, [&](const Candidate& c) { return c.measures[measure]; });
    // A folder's measures are sizes, which no mutation of an input so large would raise.
    if (!problem_.effort.knows_costs && best->text.is_on_disk()) continue;
    const auto steps = static_cast<int>(std::clamp<std::size_t>(
        kClimbBytes / std::max<std::size_t>(best->text.size(), 1), 20, most_steps));
    const auto higher = [this, seed, measure, steps,
                         place = best - all_.begin()]() -> std::optional<Case> {
      listener_.progress(phrase({"improving the worst cases", "최악의 경우를 더 어렵게 만드는 중"}),
                         -1);
      Rng rng = climbing_rng(seed, measure);
      const Case input =
          climb(problem_, input_of(place), measure, steps, rng, listener_.cancellation);
      if (problem_.insight.survey(input).measures[measure] > all_[place].measures[measure])
        return input;
      return std::nullopt;
    };
    Pedigree& pedigree =
        newcomers.emplace_back(Newcomer{higher, {best->pedigree.source + " and local search"}})
            .pedigree;
    if (const std::optional<Derivation>& start = best->pedigree.derivation)
      pedigree.derivation = Derivation{start->profile, start->index, steps, measure};
  }
  admit(newcomers);
  listener_.cancellation.throw_if_requested();
}

}  // namespace sharkfuzz
