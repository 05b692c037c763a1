#include "tools/data/candidates.h"

#include <algorithm>

#include "core/sha256.h"
#include "tools/engine/corpus.h"
#include "tools/problem/schedule.h"
#include "tools/runner/built_in_target.h"
#include "tools/search/coverage.h"
#include "tools/support/durations.h"
#include "tools/toolchain/language.h"

namespace sharkfuzz {
namespace {

// Local search takes as many steps as fit in this many bytes of input, as a stand-in for time.
constexpr std::size_t kClimbBytes = 2'000'000;

constexpr int kMostLargeOfAGenerator = 8;
constexpr int kOfEachSubtaskProfile = 8;
constexpr int kVaryingRounds = 80;
constexpr int kVaryingRoundsOfAScript = 20;
// After this many rounds, only a case with a new kind of answer becomes a candidate.
constexpr int kRoundsKeptWhole = 4;
constexpr int kVariedInARound = 50;
constexpr std::size_t kAnswerStartBytes = 200;

std::vector<Candidate> labelled(const std::vector<Case>& inputs, const Candidate& label) {
  std::vector<Candidate> candidates(inputs.size(), label);
  for (std::size_t i = 0; i < inputs.size(); ++i) candidates[i].input = inputs[i];
  return candidates;
}

bool answers_natively(const Problem& problem) {
  const ProblemFiles& files = problem.info.files;
  const Language* language = language_of(files.reference.value_or(files.fast.value_or(Path())));
  return language == nullptr || language->warm_run.empty();
}

}  // namespace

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

void Candidates::evaluate(Candidate& candidate) {
  const Case& input = candidate.input;
  const Survey survey = problem_.insight.survey(input);
  candidate.met = survey.met;
  candidate.decisive = problem_.insight.decisive_events(input, survey);
  candidate.measures = survey.measures;
  const bool is_generated = candidate.derivation || candidate.is_made_up;
  const TrustedAnswer expected =
      oracle_->answer(input, {.patience = is_generated ? Patience::thrifty : Patience::patient});
  candidate.answered = expected.solver.has_value();
  candidate.answer_start = expected.text.substr(0, kAnswerStartBytes);
  candidate.is_costly = candidate.text.size() > problem_.effort.cheap_bytes;
  candidate.subtasks = subtasks_.holding(candidate.text);
  candidate.is_set_aside = !subtasks_.all.empty() && candidate.subtasks.empty();
  const std::vector<Solver> solvers = problem_.wrong_solvers();
  candidate.verdicts.assign(solvers.size(), std::nullopt);
  // The case will not be a test, so it does not matter which programs it would catch.
  if (is_generated && !candidate.answered) return;
  const std::optional<std::string> answer =
      candidate.answered ? std::optional(expected.text) : candidate.stored_answer;
  for (std::size_t s = 0; s < solvers.size(); ++s)
    candidate.verdicts[s] = verdict_of(s, solvers[s], input, answer);
  listener_.cancellation.throw_if_requested();
}

std::vector<std::size_t> Candidates::admit(const std::vector<Candidate>& newcomers) {
  const std::size_t first = all_.size();
  std::vector<std::size_t> places;
  for (Candidate candidate : newcomers) {
    candidate.text = problem_.inputs->write(candidate.input);
    const auto [entry, is_new] = place_by_hash_.emplace(sha256(candidate.text), all_.size());
    if (is_new) all_.push_back(std::move(candidate));
    places.push_back(entry->second);
  }
  const std::size_t count = all_.size() - first;
  pool_.for_each(count, [&](int /*worker*/, std::size_t i) {
    listener_.cancellation.throw_if_requested();
    listener_.progress(
        phrase({"trying every mistake on the candidates", "후보마다 모든 실수를 실행하는 중"}),
        static_cast<double>(i) / static_cast<double>(count));
    evaluate(all_[first + i]);
  });
  return places;
}

std::vector<std::size_t> Candidates::add(const std::vector<Case>& inputs,
                                         const std::string& source) {
  return admit(labelled(inputs, {.source = source}));
}

std::vector<std::size_t> Candidates::add_made_up(const std::vector<Case>& inputs,
                                                 const std::string& source) {
  return admit(labelled(inputs, {.source = source, .is_made_up = true}));
}

void Candidates::generate(std::uint64_t seed, std::size_t at_least) {
  generate_first(seed, std::max(problem_.effort.candidates, 2 * at_least), kOfEachSubtaskProfile);
}

void Candidates::generate_few(std::uint64_t seed) {
  generate_first(seed, Schedule(problem_, {.seed = seed}).opening(), 2);
}

void Candidates::generate_first(std::uint64_t seed, std::size_t count,
                                int of_each_subtask_profile) {
  const Schedule schedule(problem_, {.seed = seed});
  std::vector<Candidate> inputs;
  std::vector<int> large_ones(problem_.info.profiles.size());
  for (std::size_t i = 0; i < count; ++i) {
    const int place = schedule.profile_at(i);
    const ProfileInfo& profile = problem_.info.profiles[place];
    // The opening holds every recipe of the expensive profiles, and more of them would double the
    // time.
    if (profile.cost >= Cost::large && i >= 2 * schedule.opening()) continue;
    // A generator's cost is not known beforehand, so stop once it has given enough large cases.
    if (large_ones[place] == kMostLargeOfAGenerator) continue;
    inputs.push_back({.input = schedule.at(i),
                      .source = std::string(profile.name),
                      .derivation = Derivation{place, i}});
    if (!problem_.effort.knows_costs && profile.cost == Cost::small &&
        problem_.inputs->is_large(inputs.back().input))
      ++large_ones[place];
  }
  for (const auto& [input, source] : subtasks_.generate(seed, of_each_subtask_profile))
    inputs.push_back({.input = input, .source = source, .is_made_up = true});
  admit(inputs);
}

void Candidates::vary_rare_ones(std::uint64_t seed) {
  if (!problem_.info.can_change_inputs()) return;
  Corpus corpus(problem_);
  for (const Candidate& each : all_) {
    if (each.answered) corpus.offer_answer(each.input, each.answer_start, each.met);
  }
  Rng rng(seed);
  std::vector<Case> kept;
  const Deadline deadline(durations::kLongestVarying);
  const int rounds = answers_natively(problem_) ? kVaryingRounds : kVaryingRoundsOfAScript;
  for (int round = 0; round < rounds && !deadline.passed(); ++round) {
    listener_.progress(phrase({"looking for rare answers", "드문 답을 찾는 중"}),
                       static_cast<double>(round) / rounds);
    std::vector<Case> inputs;
    for (int i = 0; i < kVariedInARound; ++i) {
      if (const std::optional<Case> input = corpus.pick_rare(rng))
        inputs.push_back(problem_.inputs->mutate(*input, rng));
    }
    std::vector<TrustedAnswer> answers(inputs.size());
    pool_.for_each(inputs.size(), [&](int /*worker*/, std::size_t i) {
      answers[i] = oracle_->answer(inputs[i], {.patience = Patience::thrifty});
    });
    listener_.cancellation.throw_if_requested();
    for (std::size_t i = 0; i < inputs.size(); ++i) {
      if (!answers[i].solver) continue;
      const bool is_new =
          corpus.offer_answer(inputs[i], answers[i].text, problem_.insight.survey(inputs[i]).met);
      if (is_new || round < kRoundsKeptWhole) kept.push_back(inputs[i]);
    }
  }
  add_made_up(kept, "a rare case, changed");
}

void Candidates::mark_the_usual_answer() {
  constexpr std::size_t kOneIn = 5;
  if (all_.empty()) return;
  std::map<std::string, std::size_t> counts;
  for (const Candidate& each : all_) counts[each.answer_start] += each.answered ? 1 : 0;
  const auto& [usual, count] =
      *std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; });
  for (Candidate& each : all_)
    each.has_the_usual_answer = each.answer_start == usual && count * kOneIn > all_.size();
}

void Candidates::improve_records(std::uint64_t seed) {
  const std::vector<Situation>& measures = problem_.info.situations.measures;
  std::vector<Candidate> inputs(measures.size());
  pool_.for_each(measures.size(), [&](int /*worker*/, std::size_t measure) {
    listener_.progress(phrase({"improving the worst cases", "최악의 경우를 더 어렵게 만드는 중"}),
                       static_cast<double>(measure) / static_cast<double>(measures.size()));
    const Candidate& best = *std::ranges::max_element(
        all_, {}, [&](const Candidate& c) { return c.measures[measure]; });
    Rng rng = climbing_rng(seed, measure);
    const auto steps = static_cast<int>(std::clamp<std::size_t>(
        kClimbBytes / std::max<std::size_t>(best.text.size(), 1), 20, 3000));
    const Case higher = climb(problem_, best.input, measure, steps, rng, listener_.cancellation);
    const bool gained = problem_.insight.survey(higher).measures[measure] > best.measures[measure];
    inputs[measure] = {.input = gained ? higher : best.input,
                       .source = best.source + " and local search"};
    if (const std::optional<Derivation>& start = best.derivation)
      inputs[measure].derivation = Derivation{start->profile, start->index, steps, measure};
  });
  listener_.cancellation.throw_if_requested();
  admit(inputs);
}

}  // namespace sharkfuzz
