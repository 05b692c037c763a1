#include "tools/diagnosis/known_mistakes.h"

#include <algorithm>
#include <map>
#include <set>

#include "tools/problem/shrinker.h"
#include "tools/search/look_alikes.h"
#include "tools/support/durations.h"

namespace sharkfuzz {
namespace {

constexpr std::size_t kMutants = 60;
constexpr std::size_t kFewestWitnesses = 3;
constexpr int kBoundaryRuns = 3000;

class MistakeMatcher {
 public:
  MistakeMatcher(Referee& referee, const Finding& finding, Seconds budget)
      : referee_(referee),
        problem_(referee.problem()),
        finding_(finding),
        deadline_(budget),
        // Use smaller batches if runs are costly, as when each one ends in a time-out.
        batch_(referee.runs_are_cheap() && !finding.short_limit ? 24 : 8) {}

  // Returns the only candidate that matches the target. All already match on the counterexample.
  Mistakes one_of(const std::vector<Mistakes>& candidates) {
    const auto same_names = [](const Mistakes& a, const Mistakes& b) {
      return std::ranges::equal(a, b, {}, &Solver::mistake, &Solver::mistake);
    };
    std::vector<Mistakes> matches;
    for (const Mistakes& candidate : candidates) {
      const bool named = std::ranges::any_of(
          matches, [&](const Mistakes& each) { return same_names(each, candidate); });
      if (!named && agrees_so_far(candidate) && agrees(candidate, screen_) &&
          std::ranges::all_of(
              candidate, [&](Solver part) { return agrees_where_it_matters(candidate, part); }) &&
          ever_answers(candidate))
        matches.push_back(candidate);
    }
    std::vector<Case> separators;
    for (std::size_t a = 0; a < matches.size(); ++a) {
      for (std::size_t b = 0; b < a; ++b) {
        const auto differ = [&](const Case& input) {
          return !behave_alike(behaviour_of(problem_, matches[a], input),
                               behaviour_of(problem_, matches[b], input));
        };
        for (Case& input : from_pool(differ, 2)) separators.push_back(std::move(input));
      }
    }
    std::erase_if(matches,
                  [&](const Mistakes& candidate) { return !agrees(candidate, separators); });
    has_matched_ = !matches.empty();
    return matches.size() == 1 && !out_of_time() ? matches[0] : Mistakes{};
  }

  // Tries single mistakes, then pairs, then triples that include one of `alike`.
  Mistakes fewest_of(const std::vector<Solver>& alike) {
    const std::vector<Solver> all = problem_.wrong_solvers();
    if (Mistakes one = one_of(each_alone(alike)); has_matched_ || !problem_.info.combines_mistakes)
      return one;
    if (problem_.inputs->is_large(finding_.input)) return {};
    if (Mistakes two = one_of(with_one_more(each_alone(all), true)); has_matched_) return two;
    return one_of(with_one_more(with_one_more(each_alone(alike), false), true));
  }

 private:
  bool out_of_time() const { return deadline_.passed() || referee_.cancelled(); }

  static std::vector<Mistakes> each_alone(const std::vector<Solver>& solvers) {
    std::vector<Mistakes> lists;
    lists.reserve(solvers.size());
    for (const Solver solver : solvers) lists.push_back({solver});
    return lists;
  }

  std::vector<Mistakes> with_one_more(const std::vector<Mistakes>& lists,
                                      bool must_be_alike) const {
    const auto key = [](Solver solver) { return std::pair(solver.mistake, solver.variant); };
    std::set<std::vector<std::pair<int, int>>> seen;
    std::vector<Mistakes> longer;
    for (const Solver more : problem_.wrong_solvers()) {
      for (Mistakes list : lists) {
        if (out_of_time() || std::ranges::count(list, more.mistake, &Solver::mistake) > 0) continue;
        list.insert(std::ranges::upper_bound(list, key(more), {}, key), more);
        std::vector<std::pair<int, int>> keys;
        std::ranges::transform(list, std::back_inserter(keys), key);
        if (seen.insert(keys).second &&
            (!must_be_alike ||
             behave_alike(finding_.trial.outcome, behaviour_of(problem_, list, finding_.input))))
          longer.push_back(std::move(list));
      }
    }
    return longer;
  }

  // Whether the candidate would behave differently on this input without the mistake `part`.
  bool matters(const Mistakes& candidate, Solver part, const Case& input) const {
    const Outcome outcome = behaviour_of(problem_, candidate, input);
    Mistakes rest = candidate;
    std::erase(rest, part);
    if (!rest.empty()) return !behave_alike(outcome, behaviour_of(problem_, rest, input));
    const TrustedAnswer expected = referee_.oracle().answer(input);
    return expected.solver && (outcome.verdict != Verdict::passed ||
                               !problem_.checker.accepts(input, expected.text, outcome.output));
  }

  // Two programs that crash on everything may share no bug, so a candidate must answer some case.
  bool ever_answers(const Mistakes& candidate) const {
    return (!problem_.solvers->are_programs() && candidate.size() == 1) ||
           std::ranges::any_of(screen_, [&](const Case& input) {
             return behaviour_of(problem_, candidate, input).verdict == Verdict::passed;
           });
  }

  Case pool_case(std::size_t place) const {
    if (problem_.effort.knows_costs) return schedule_.at(place);
    const std::vector<int> small = problem_.profiles_of(Cost::small);
    Rng rng(place);
    const int profile = rng.pick(small);
    return problem_.inputs->generate(profile, rng.next(), static_cast<int>(place % kRecipes));
  }

  // Cases that every candidate is compared on, so that most are dismissed without a new target run.
  std::vector<Case> screen() const {
    std::vector<Case> inputs;
    for (std::size_t i = 0; i < batch_; ++i) inputs.push_back(pool_case(i * 96 / batch_));
    return inputs;
  }

  // Finds up to `most` wanted cases, among generated ones and then changes of the counterexample.
  std::vector<Case> from_pool(const std::function<bool(const Case&)>& wanted,
                              std::size_t most) const {
    std::vector<Case> inputs;
    const bool large = problem_.inputs->is_large(finding_.input);
    Rng rng(1);
    const std::size_t fresh = problem_.effort.diagnosis_cases;
    for (std::size_t i = 0; i < fresh + kMutants && inputs.size() < most && !out_of_time(); ++i) {
      Case input = i < fresh ? pool_case(i) : problem_.inputs->mutate(finding_.input, rng);
      if ((large || !problem_.inputs->is_large(input)) && wanted(input))
        inputs.push_back(std::move(input));
    }
    return inputs;
  }

  // Shrinks `start` to the smallest case where `part` matters, and adds the last cases tried where
  // it did not. These tell apart mistakes that differ only in a threshold.
  std::vector<Case> boundary(const Mistakes& candidate, Solver part, const Case& start) const {
    std::vector<Case> inputs;
    int runs = 0;
    Shrinker shrinker(
        problem_, start,
        [&](const std::vector<Case>& tried) -> std::optional<std::size_t> {
          runs += problem_.inputs->is_large(tried[0]) ? 20 : 1;
          if (matters(candidate, part, tried[0])) return 0;
          inputs.push_back(tried[0]);
          if (inputs.size() > batch_ / 2) inputs.erase(inputs.begin());
          return std::nullopt;
        },
        1, [&] { return runs > kBoundaryRuns || out_of_time(); });
    shrinker.descend();
    inputs.push_back(shrinker.best());
    return inputs;
  }

  bool agrees_where_it_matters(const Mistakes& candidate, Solver part) {
    std::vector<Case> wrong =
        from_pool([&](const Case& input) { return matters(candidate, part, input); }, 2 * batch_);
    if (wrong.size() < kFewestWitnesses) return false;
    // Prefer the smaller cases, where a second bug in the target is least likely to show.
    std::ranges::stable_sort(wrong, {},
                             [&](const Case& input) { return problem_.inputs->size(input); });
    wrong.resize(std::min(wrong.size(), batch_));
    return agrees(candidate, wrong) && agrees(candidate, boundary(candidate, part, wrong[0]));
  }

  // Compares on the cases that dismissed earlier candidates, since they are likely to dismiss more.
  bool agrees_so_far(const Mistakes& candidate) {
    return agrees(candidate, std::vector(refuting_cases_));
  }

  bool agrees(const Mistakes& candidate, const std::vector<Case>& inputs) {
    for (std::size_t i = 0; i < inputs.size(); ++i) {
      if (out_of_time()) return false;
      const std::string text = problem_.inputs->write(inputs[i]);
      if (!outcomes_.contains(text)) ask_target(inputs, i);
      if (behave_alike(outcomes_.at(text), behaviour_of(problem_, candidate, inputs[i]))) continue;
      if (std::ranges::count(refuting_cases_, inputs[i].instance, &Case::instance) == 0)
        refuting_cases_.push_back(inputs[i]);
      return false;
    }
    return true;
  }

  void ask_target(const std::vector<Case>& inputs, std::size_t first) {
    std::vector<Case> batch;
    for (std::size_t i = first; i < std::min(inputs.size(), first + referee_.width()); ++i)
      batch.push_back(inputs[i]);
    const RunOptions options{.abandon_if = [&] { return out_of_time(); },
                             .budget = finding_.short_limit};
    std::vector<Trial> trials = run_all(referee_, batch, options, std::nullopt);
    for (std::size_t i = 0; i < batch.size(); ++i)
      outcomes_[problem_.inputs->write(batch[i])] = std::move(trials[i].outcome);
  }

  Referee& referee_;
  const Problem& problem_;
  const Finding& finding_;
  Deadline deadline_;
  std::size_t batch_;
  Schedule schedule_{problem_, {}};
  const std::vector<Case> screen_ = screen();
  std::vector<Case> refuting_cases_;
  // Whether any candidate matched in the last call of one_of(), even if several tied.
  bool has_matched_ = false;
  // The target's outcomes, keyed by the input's text.
  std::map<std::string, Outcome> outcomes_;
};

// The wrong programs that act like the target on the counterexample. They are built in parallel.
std::vector<Solver> programs_alike(Referee& referee, const Finding& finding) {
  const Problem& problem = referee.problem();
  const std::vector<Solver> all = problem.wrong_solvers();
  std::vector<char> is_alike(all.size());
  referee.pool().for_each(all.size(), [&](int /*worker*/, std::size_t i) {
    try {
      is_alike[i] = static_cast<char>(
          !referee.cancelled() &&
          behave_alike(finding.trial.outcome, behaviour_of(problem, {all[i]}, finding.input)));
    } catch (const std::runtime_error& error) {
      const std::string_view cause = error.what();
      referee.listener().note(
          phrase({"not compared with {0}: {1}", "{0} 파일과는 비교하지 못했습니다: {1}"},
                 problem.describe(all[i]), cause.substr(0, cause.find(":\n"))));
    } catch (const Cancelled&) {
      return;
    }
  });
  std::vector<Solver> alike;
  for (std::size_t i = 0; i < all.size(); ++i) {
    if (is_alike[i] != 0) alike.push_back(all[i]);
  }
  return alike;
}

}  // namespace

Mistakes diagnose(Referee& referee, const Finding& finding, Seconds budget) {
  const Problem& problem = referee.problem();
  const std::optional<Solver> own = referee.target().solver;
  const bool are_programs = problem.solvers->are_programs();
  if (are_programs && own && own->kind == Solver::Kind::mistake) return {*own};
  // The known endless loops all shrink quickly, and each test of any other loop costs a time-out.
  const bool stubborn_loop = finding.short_limit && !finding.minimal;
  if (finding.flaky || finding.slow || stubborn_loop || referee.cancelled()) return {};
  if (!are_programs)
    return MistakeMatcher(referee, finding, budget)
        .fewest_of(look_alikes(problem, finding.input, finding.trial.outcome));
  // There is no time to tell programs apart on large cases.
  if (problem.inputs->is_large(finding.input)) return {};
  const std::vector<Solver> candidates = programs_alike(referee, finding);
  if (candidates.empty()) return {};
  return MistakeMatcher(referee, finding, std::min(budget, durations::kNamingAFoldersMistake))
      .fewest_of(candidates);
}

}  // namespace sharkfuzz
