#include "tools/pack/audit.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/shape/input_error.h"
#include "tools/data/goals.h"
#include "tools/data/test_data.h"
#include "tools/pack/bundle.h"
#include "tools/pack/hard_search.h"
#include "tools/pack/suite.h"

namespace sharkfuzz {
namespace {

constexpr std::uint64_t kSeed = 1;

// An input with only untidy formatting is reported as invalid, but what it catches still counts.
std::optional<Case> read_stored(const Problem& problem, const StoredTest& test, Audit& result) {
  for (const Strictness strictness : {Strictness::strict, Strictness::lenient}) {
    try {
      return problem.inputs->read(test.input, strictness).input;
    } catch (const InputError& error) {
      if (strictness == Strictness::strict)
        result.invalid_inputs.push_back(test.file + ":" + error.what());
    }
  }
  return std::nullopt;
}

void find_gaps(const Candidates& candidates, const Places& tests, Audit& result) {
  const Problem& problem = candidates.problem();
  std::vector<Scorecard> cards = blank_scorecards(problem, std::nullopt);
  std::erase_if(cards,
                [](const Scorecard& card) { return card.kind == Scorecard::Kind::accepted; });
  candidates.pool().for_each(cards.size(), [&](int /*worker*/, std::size_t f) {
    fill_scorecard(candidates, verdicts_seen(candidates, cards[f]), tests, {}, cards[f]);
  });
  for (const Scorecard& card : cards) {
    if (!card.catches().empty()) continue;
    (card.passes_all() ? result.passing_mistakes : result.unjudged_mistakes).push_back(card.name);
  }
  const std::vector<Candidate>& all = candidates.all();
  const std::vector<Situation>& events = problem.info.situations.events;
  for (std::size_t e = 0; e < events.size(); ++e) {
    if (std::ranges::none_of(all, [&](const Candidate& test) { return test.met[e]; }))
      result.unmet_situations.emplace_back(events[e].name);
  }
  const std::vector<Subtask> subtasks = problem.info.files.subtasks;
  for (std::size_t s = 0; s < subtasks.size(); ++s) {
    if (std::ranges::none_of(all, [&](const Candidate& test) { return test.is_in(s); }))
      result.empty_subtasks.push_back(subtasks[s].name);
  }
}

std::vector<Goal> closing_goals(const Problem& problem, const Audit& result,
                                Candidates& candidates) {
  std::vector<Goal> goals;
  for (const Scorecard& card : blank_scorecards(problem, std::nullopt)) {
    if (card.kind != Scorecard::Kind::slow ||
        std::ranges::count(result.passing_mistakes, card.name) == 0)
      continue;
    const std::optional<SlowestRun> peak = climb_to_slowest(card, candidates, kSeed);
    if (peak && peak->place) goals.push_back({.served_by = {*peak->place}});
  }
  std::vector<Aim> gaps;
  for (const std::string& mistake : result.passing_mistakes)
    gaps.push_back({Aim::Kind::catches, mistake});
  for (const std::string& event : result.unmet_situations)
    gaps.push_back({Aim::Kind::meets, event});
  for (const std::string& subtask : result.empty_subtasks)
    gaps.push_back({.kind = Aim::Kind::is_largest, .subtask = subtask});
  for (const std::vector<Goal>& all :
       {goals_of(problem, candidates.all()), folder_goals_of(problem, candidates.all())}) {
    std::ranges::copy_if(all, std::back_inserter(goals),
                         [&](const Goal& goal) { return std::ranges::count(gaps, goal.aim) > 0; });
  }
  for (Goal& goal : goals) goal.tests_wanted = 1;
  return goals;
}

Bundle gap_files(const std::vector<Test>& tests, const std::vector<StoredTest>& stored) {
  // The names are new, so that the files can be copied in beside the setter's own.
  Bundle bundle;
  int number = 0;
  for (const Test& test : tests) {
    std::string name;
    const auto is_taken = [&](const StoredTest& other) {
      return Path(other.name).filename() == name;
    };
    while (name.empty() || std::ranges::any_of(stored, is_taken))
      name = fmt::format("gap-{}", ++number);
    bundle[name + ".in"] = test.candidate.text;
    bundle[name + ".out"] = test.answer;
  }
  return bundle;
}

}  // namespace

Audit audit(const Problem& problem, const AuditRequest& request, Listener& listener) {
  if (request.out) require_writable(*request.out);
  const auto [stored, unused, repeats] = load_test_data(request.data);
  Audit result{.tests = stored.size(), .unused = unused, .repeats = repeats};
  std::vector<const StoredTest*> readable;
  std::vector<Newcomer> inputs;
  for (const StoredTest& test : stored) {
    if (std::optional<Case> input = read_stored(problem, test, result)) {
      readable.push_back(&test);
      const auto make = [&problem, text = StoredText(problem.inputs->write(*input))] {
        return problem.inputs->restored(text.str());
      };
      inputs.push_back({make, {.source = "given"}});
      if (!test.answers.empty()) inputs.back().pedigree.stored_answer = test.answers[0].text;
    }
  }

  Pool pool(request.jobs);
  Candidates candidates(problem, pool, listener);
  Places given = candidates.admit(inputs);
  candidates.disputes().require_none();
  std::ranges::stable_sort(given, {},
                           [&](std::size_t c) { return candidates.all()[c].text.size(); });
  for (std::size_t t = 0; t < readable.size(); ++t) {
    listener.cancellation.throw_if_requested();
    listener.progress(phrase({"checking the answers", "답을 확인하는 중"}),
                      static_cast<double>(t) / static_cast<double>(readable.size()));
    if (readable[t]->answers.empty()) result.missing_answers.push_back(readable[t]->name);
    for (WrongAnswer& wrong :
         wrong_answers_of(problem, *candidates.oracle(), *readable[t], inputs[t].make().value()))
      result.wrong_answers.push_back(std::move(wrong));
  }
  result.unchecked = std::ranges::count(candidates.all(), false, &Candidate::answered);
  find_gaps(candidates, given, result);
  result.constant_subtasks = constant_subtasks_of(candidates, given);
  const auto is_met = [&](const Goal& goal) {
    return std::ranges::find_first_of(given, goal.served_by) != given.end();
  };
  std::optional<HardSearch> search;
  std::vector<Goal> hard_goals;
  if (problem.effort.seeks_rare_answers && problem.inputs->can_generate()) {
    hard_goals = search.emplace(candidates, kSeed, kUsualTests).goals(kShareForAnAudit);
    std::erase_if(hard_goals, [&](const Goal& goal) {
      return goal.rank != Goal::Rank::promised || goal.is_reported_elsewhere || is_met(goal);
    });
    for (const Goal& goal : hard_goals) result.missing_tests.push_back(goal.aim);
  }
  Mutants mutants(problem, candidates, request.mutants, pool, listener);
  result.mutants = mutants.score(given);
  const auto finished = [&] {
    if (const std::optional<Phrase> disputes = candidates.disputes().report())
      listener.note(*disputes);
    return result;
  };
  if (!request.out || (!result.lacks_tests() && result.mutants.alive.empty())) return finished();

  if (!search) search.emplace(candidates, kSeed, kUsualTests);
  std::vector<Goal> goals = closing_goals(problem, result, candidates);
  std::ranges::move(hard_goals, std::back_inserter(goals));
  mutants.search(likely_large_tests(candidates, goals_of(problem, candidates.all()), kUsualTests),
                 kSeed);
  result.mutants = mutants.score(given);
  std::ranges::copy(mutants.goals(), std::back_inserter(goals));
  std::erase_if(goals, is_met);
  const Choice choice =
      choose_tests(candidates.all(), goals, goals.size(), Filling::only_as_needed);
  const std::vector<Test> tests = answer_tests(candidates, choice.tests);
  result.tests_written = tests.size();
  if (!tests.empty()) write_bundle(gap_files(tests, stored), *request.out);
  return finished();
}

}  // namespace sharkfuzz
