#include "tools/pack/suite.h"

#include <algorithm>

#include "core/error.h"
#include "tools/campaign/store.h"
#include "tools/data/goals.h"
#include "tools/engine/wrap_check.h"
#include "tools/pack/failure_search.h"
#include "tools/search/saved_cases.h"
#include "tools/toolchain/program_files.h"

namespace sharkfuzz {
namespace {

constexpr std::size_t kMostReasons = 5;
constexpr std::size_t kSamples = 3;
constexpr int kMostChoices = 3;

// The aim of the goal that is set to catch this program.
Aim aim_against(const Scorecard& card) {
  return {card.kind == Scorecard::Kind::slow ? Aim::Kind::is_slowest : Aim::Kind::catches,
          card.name};
}

Aim missing_catch(const Scorecard& card) {
  return {card.catches_wanted() > 1 ? Aim::Kind::catches_twice : Aim::Kind::catches, card.name};
}

class SuiteMaker {
 public:
  SuiteMaker(const Problem& problem, const SuiteRequest& request, Listener& listener)
      : problem_(problem),
        request_(request),
        listener_(listener),
        pool_(request.jobs),
        candidates_(problem, pool_, listener) {}

  Suite run(const Catalog& catalog) {
    // The user's files are read first, so that an error in them is reported at once.
    add_given_programs();
    std::vector<CampaignCases> saved_cases;
    for (const Path& folder : request_.campaigns)
      saved_cases.push_back(read_campaign_cases(catalog, problem_, folder, listener_));

    gather_candidates(problem_, candidates_, request_.seed, request_.tests);
    const std::size_t generated = candidates_.all().size();
    const std::vector<std::size_t> own_samples = add_stored_cases(saved_cases);
    candidates_.improve_records(request_.seed);
    known_.resize(cards_.size());
    peaks_.resize(cards_.size());
    for (std::size_t f = 0; f < cards_.size(); ++f) find_cases_that_catch(f, generated);

    const std::vector<std::size_t> chosen = choose();
    for (const Candidate& each : candidates_.all()) {
      if (each.answered) continue;
      ++suite_.unanswered;
      suite_.largest_unanswered = std::max(suite_.largest_unanswered, each.text.size());
    }
    const std::vector<std::size_t> samples = samples_beside(chosen, own_samples);
    suite_.tests = answer_tests(problem_, candidates_, chosen, pool_, listener_);
    suite_.samples = answer_tests(problem_, candidates_, samples, pool_, listener_);
    give_reasons(chosen);
    pool_.for_each(cards_.size(), [&](int /*worker*/, std::size_t f) {
      listener_.progress(
          phrase({"trying {0} on the tests", "테스트로 실행하는 중: {0}"}, cards_[f].name), -1);
      known_[f].merge(verdicts_seen(problem_, candidates_, cards_[f]));
      fill_scorecard(problem_, candidates_, known_[f], chosen, samples, cards_[f], listener_);
    });
    suite_.time_advice = advise_time_limit(problem_, candidates_, cards_, peaks_, listener_);
    return std::move(suite_);
  }

 private:
  void add_given_programs() {
    for (const Path& file : programs_in(request_.against, suite_.unused)) {
      TargetSpec spec = request_.run_as;
      spec.kind = TargetSpec::Kind::file;
      spec.name = file;
      try {
        make_target(problem_, spec, listener_);
        cards_.push_back({file, Scorecard::Kind::given, spec});
      } catch (const CompileError&) {
        if (std::ranges::count(request_.against, file) > 0) throw;
        suite_.unused.push_back({file, {"does not build", "컴파일되지 않음"}});
      }
    }
  }

  // Adds the samples, the stored tests and the campaigns' cases. Returns the samples' indexes.
  std::vector<std::size_t> add_stored_cases(const std::vector<CampaignCases>& saved_cases) {
    std::vector<std::size_t> samples = candidates_.add(problem_.tests->samples(), "sample");
    // Samples are public, so they become secret tests only if there are hardly any other cases.
    if (std::ranges::count(candidates_.all(), true, &Candidate::answered) >
        std::ssize(samples) + static_cast<long>(request_.tests)) {
      for (const std::size_t place : samples) candidates_.set_aside(place);
    }
    for (std::size_t place = 0; place < problem_.tests->small_count(); ++place) {
      if (const std::optional<Case> test = problem_.tests->at(place))
        candidates_.add({*test}, "stored test");
    }
    for (const CampaignCases& saved : saved_cases) {
      candidates_.add(saved.corpus, "campaign");
      for (const std::size_t place : candidates_.add(saved.counterexamples, "campaign"))
        more_goals_.push_back({.aim = {Aim::Kind::is_from_a_campaign}, .served_by = {place}});
    }
    return samples;
  }

  // Searches for candidates that catch the program `cards_[f]`, unless enough are known already.
  void find_cases_that_catch(std::size_t f, std::size_t first_record) {
    Scorecard& card = cards_[f];
    if (card.kind == Scorecard::Kind::slow) {
      const std::optional<SlowestRun>& peak = peaks_[f] =
          climb_to_slowest(problem_, card, candidates_, request_.seed, request_.jobs, listener_);
      if (!peak) return;
      if (peak->is_over_the_limit) known_[f][peak->place] = Verdict::time_limit;
      more_goals_.push_back({.aim = aim_against(card),
                             .served_by = {peak->place},
                             .is_reported_elsewhere = peak->is_over_the_limit});
      return;
    }
    const auto failures =
        std::ranges::count_if(verdicts_seen(problem_, candidates_, card),
                              [](const auto& entry) { return entry.second != Verdict::passed; });
    if (card.kind == Scorecard::Kind::accepted || failures >= 2 || card.spec.name.empty()) return;

    FaultyProgram faulty{card.name, card.spec};
    FailureSearch search(problem_, faulty, candidates_, request_.jobs, listener_);
    search.find_failures(request_.seed, first_record);
    if (card.kind != Scorecard::Kind::given) return;
    if (faulty.too_slow) card.too_slow_from = faulty.shortest_time_out;
    if (faulty.fails.empty()) return;
    // Tests that will be chosen anyway may catch the program too, so it is run on those.
    search.try_on(choose_tests(candidates_.all(), goals_of(problem_, candidates_.all()),
                               request_.tests, Filling::only_as_needed)
                      .tests);
    known_[f] = faulty.fails;
    Goal& goal = more_goals_.emplace_back(
        Goal{.aim = aim_against(card), .tests_wanted = 2, .is_reported_elsewhere = true});
    for (const auto& [place, verdict] : faulty.fails) goal.served_by.push_back(place);
  }

  void set_goals(const std::vector<Goal>& of_mutants) {
    goals_ = goals_of(problem_, candidates_.all());
    for (const std::vector<Goal>& more :
         {folder_goals_of(problem_, candidates_.all()), more_goals_, of_mutants})
      goals_.insert(goals_.end(), more.begin(), more.end());
  }

  std::vector<std::size_t> choose() {
    set_goals({});
    Mutants mutants(problem_, candidates_, request_.mutants, pool_, listener_);
    const std::vector<std::size_t> large =
        likely_large_tests(problem_, candidates_, goals_, request_.tests);
    mutants.search(large, request_.seed);
    Choice choice;
    // A mutant that looked easy to kill may survive, and then gets a goal in the next round.
    for (int round = 0; round < kMostChoices; ++round) {
      set_goals(mutants.goals());
      if (!mutants.is_empty()) allow_only_these_large(large);
      choice = choose_tests(candidates_.all(), goals_, request_.tests, Filling::to_the_count);
      require_tests(choice.tests);
      suite_.mutants = mutants.score(choice.tests);
      if (std::ranges::none_of(suite_.mutants.alive, &LiveMutant::can_be_killed)) break;
    }
    suite_.unmet_goals = choice.left_out;
    suite_.crowded_out = choice.crowded_out;
    return choice.tests;
  }

  // Running live mutants on large tests takes most of the time, so only those in `large` may serve.
  void allow_only_these_large(const std::vector<std::size_t>& large) {
    const auto is_another = [&](std::size_t c) {
      return problem_.inputs->is_large(candidates_.all()[c].input) &&
             std::ranges::count(large, c) == 0;
    };
    for (Goal& goal : goals_) std::erase_if(goal.served_by, is_another);
  }

  void require_tests(const std::vector<std::size_t>& tests) const {
    const std::vector<Candidate>& all = candidates_.all();
    const std::vector<Subtask> subtasks = problem_.info.files.subtasks;
    if (std::ranges::none_of(all, &Candidate::answered))
      throw UserError(problem_.describe(kReference) +
                      " is too slow for every case, so there is no test to write");
    for (std::size_t s = 0; s < subtasks.size(); ++s) {
      if (std::ranges::any_of(tests, [&](std::size_t c) { return all[c].is_in(s); })) continue;
      const bool could = std::ranges::any_of(
          all, [&](const Candidate& each) { return each.can_be_a_test() && each.is_in(s); });
      throw UserError("the subtask " + subtasks[s].name + " would have no test: " +
                      (could ? "ask for more with --tests"
                             : "no valid case of it was answered in time. A fast solver may help"));
    }
  }

  // Chooses the samples: the problem's own, or else short cases with as many events as possible.
  std::vector<std::size_t> samples_beside(const std::vector<std::size_t>& tests,
                                          std::vector<std::size_t> places) const {
    const std::vector<Candidate>& all = candidates_.all();
    std::erase_if(places, [&](std::size_t c) {
      return !all[c].answered || std::ranges::count(tests, c) > 0;
    });
    if (!places.empty()) return places;
    for (std::size_t c = 0; c < all.size(); ++c) {
      if (all[c].answered && all[c].source == problem_.info.profiles[0].name &&
          std::ranges::count(tests, c) == 0)
        places.push_back(c);
    }
    std::ranges::stable_sort(places, {}, [&](std::size_t c) {
      return std::pair(all[c].text.size() / 64, ~all[c].decisive.count());
    });
    places.resize(std::min(places.size(), kSamples));
    return places;
  }

  void give_reasons(const std::vector<std::size_t>& chosen) {
    std::ranges::stable_sort(goals_, {}, [](const Goal& goal) { return goal.served_by.size(); });
    for (std::size_t t = 0; t < chosen.size(); ++t) {
      std::vector<Aim>& reasons = suite_.tests[t].reasons;
      for (const Goal& goal : goals_) {
        if (reasons.size() < kMostReasons &&
            std::ranges::binary_search(goal.served_by, chosen[t]) &&
            std::ranges::count(reasons, goal.aim) == 0)
          reasons.push_back(goal.aim);
      }
    }
  }

  const Problem& problem_;
  const SuiteRequest& request_;
  Listener& listener_;
  Pool pool_;
  Candidates candidates_;
  Suite suite_{.seed = request_.seed, .cards = blank_scorecards(problem_, request_.time_limit)};
  std::vector<Scorecard>& cards_ = suite_.cards;
  // These two have an entry for each scorecard.
  std::vector<KnownVerdicts> known_;
  std::vector<std::optional<SlowestRun>> peaks_;
  std::vector<Goal> more_goals_;
  std::vector<Goal> goals_;
};

Words names_of(const std::vector<Scorecard>& cards, bool (Scorecard::*is_wanted)() const) {
  Words names;
  for (const Scorecard& card : cards) {
    if ((card.*is_wanted)()) names.push_back(card.name);
  }
  return names;
}

}  // namespace

std::vector<SubtaskSet> Suite::subtasks_of_tests() const {
  std::vector<SubtaskSet> sets;
  sets.reserve(tests.size());
  for (const Test& test : tests) sets.push_back(test.candidate.subtasks);
  return sets;
}

std::vector<std::size_t> Suite::tests_in(std::size_t subtask) const {
  std::vector<std::size_t> places;
  for (std::size_t t = 0; t < tests.size(); ++t) {
    if (tests[t].candidate.is_in(subtask)) places.push_back(t);
  }
  return places;
}

std::vector<Phrase> Suite::surprises(const Problem& problem) const {
  std::vector<Phrase> all;
  for (const Scorecard& card : cards)
    std::ranges::copy(surprises_of(problem, card, subtasks_of_tests()), std::back_inserter(all));
  return all;
}

Words Suite::survivors() const { return names_of(cards, &Scorecard::is_a_survivor); }
Words Suite::too_slow() const { return names_of(cards, &Scorecard::is_only_too_slow); }

std::vector<Aim> Suite::left_out() const {
  std::vector<Aim> goals;
  for (const Scorecard& card : cards) {
    if (card.kind != Scorecard::Kind::accepted && card.can_fail && !card.is_caught())
      goals.push_back(missing_catch(card));
  }
  goals.insert(goals.end(), unmet_goals.begin(), unmet_goals.end());
  return goals;
}

std::vector<Aim> Suite::wanting_room() const {
  std::vector<Aim> crowded = crowded_out;
  for (const Scorecard& card : cards) {
    if (std::ranges::count(crowded_out, aim_against(card)) > 0)
      crowded.push_back(missing_catch(card));
  }
  std::vector<Aim> goals = left_out();
  std::erase_if(goals, [&](const Aim& goal) { return std::ranges::count(crowded, goal) == 0; });
  return goals;
}

void gather_candidates(const Problem& problem, Candidates& candidates, std::uint64_t seed,
                       std::size_t tests) {
  candidates.generate(seed, tests);
  if (!problem.effort.seeks_rare_answers) return;
  candidates.vary_rare_ones(seed);
  candidates.mark_the_usual_answer();
}

std::vector<std::size_t> likely_large_tests(const Problem& problem, const Candidates& candidates,
                                            const std::vector<Goal>& goals, std::size_t tests) {
  std::vector<std::size_t> places =
      choose_tests(candidates.all(), goals, tests, Filling::to_the_count).tests;
  std::erase_if(
      places, [&](std::size_t c) { return !problem.inputs->is_large(candidates.all()[c].input); });
  return places;
}

Suite make_suite(const Catalog& catalog, const Problem& problem, const SuiteRequest& request,
                 Listener& listener) {
  return SuiteMaker(problem, request, listener).run(catalog);
}

std::vector<Test> answer_tests(const Problem& problem, const Candidates& candidates,
                               const std::vector<std::size_t>& chosen, Pool& pool,
                               Listener& listener) {
  std::vector<Test> tests(chosen.size());
  WrapCheck wraps(problem, listener.cancellation);
  pool.for_each(chosen.size(), [&](int /*worker*/, std::size_t i) {
    listener.cancellation.throw_if_requested();
    listener.progress(phrase({"confirming the answers", "정답을 확인하는 중"}),
                      static_cast<double>(i) / static_cast<double>(chosen.size()));
    const Candidate& candidate = candidates.all()[chosen[i]];
    problem.inputs->read(candidate.text, Strictness::strict);
    const TrustedAnswer answer = candidates.oracle()->confirm(candidate.input);
    listener.cancellation.throw_if_requested();
    if (!answer.solver)
      throw UserError(
          problem.describe(kReference) +
          " was too slow for a test that it had answered before, so nothing was written");
    candidates.oracle()->repeat(candidate.input, answer);
    wraps.require_whole(candidate.input, answer);
    tests[i] = {candidate, answer_file_text(problem, answer.text),
                answer.trust() == Trust::confirmed};
  });
  return tests;
}

}  // namespace sharkfuzz
