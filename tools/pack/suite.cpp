#include "tools/pack/suite.h"

#include <fmt/core.h>

#include <algorithm>
#include <span>

#include "core/error.h"
#include "tools/campaign/store.h"
#include "tools/data/goals.h"
#include "tools/pack/failure_search.h"
#include "tools/pack/hard_search.h"
#include "tools/search/saved_cases.h"
#include "tools/toolchain/program_files.h"

namespace sharkfuzz {
namespace {

constexpr std::size_t kMostReasons = 5;
constexpr std::size_t kSamples = 3;
constexpr int kMostChoices = 3;
constexpr int kMostRoundsOfDisputes = 4;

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
        candidates_(problem, pool_, listener, nullptr, request.memo) {}

  Suite run(const Catalog& catalog) {
    // The user's files are read first, so that an error in them is reported at once.
    add_given_programs();
    std::vector<CampaignCases> saved_cases;
    for (const Path& folder : request_.campaigns)
      saved_cases.push_back(read_campaign_cases(catalog, problem_, folder, listener_));

    HardSearch search(candidates_, request_.seed, request_.tests);
    const std::size_t generated = candidates_.all().size();
    own_samples_ = add_stored_cases(saved_cases);
    candidates_.improve_records(request_.seed);
    if (problem_.effort.seeks_rare_answers) candidates_.study();
    known_.resize(cards_.size());
    peaks_.resize(cards_.size());
    for (std::size_t f = 0; f < cards_.size(); ++f)
      candidates_.disputes().spare([&] { find_cases_that_catch(f, generated); });

    const Places chosen = choose(search);
    for (const Candidate& each : candidates_.all()) {
      if (each.answered) continue;
      ++suite_.unanswered;
      suite_.largest_unanswered = std::max(suite_.largest_unanswered, each.text.size());
    }
    Places samples = samples_beside(chosen);
    while (finds_a_dispute_in(samples)) samples = samples_beside(chosen);
    suite_.tests = tests_of(chosen);
    suite_.samples = tests_of(samples);
    suite_.disputes = candidates_.disputes().report();
    suite_.constant_subtasks = constant_subtasks_of(candidates_, chosen);
    give_reasons(chosen);
    pool_.for_each(cards_.size(), [&](int /*worker*/, std::size_t f) { fill(f, chosen, samples); });
    suite_.time_advice = advice_on_the_limit(chosen);
    return std::move(suite_);
  }

 private:
  void fill(std::size_t f, const Places& tests, const Places& samples) {
    listener_.progress(
        phrase({"trying {0} on the tests", "테스트로 실행하는 중: {0}"}, cards_[f].name), -1);
    known_[f].merge(verdicts_seen(candidates_, cards_[f]));
    fill_scorecard(candidates_, known_[f], tests, samples, cards_[f]);
  }

  // Leaves out the candidates that are disputed.
  std::vector<Test> tests_of(const Places& places) {
    const auto hash_of = [&](std::size_t c) { return candidates_.all()[c].hash; };
    Places fresh = places;
    std::erase_if(fresh, [&](std::size_t c) { return answered_.contains(hash_of(c)); });
    for (const Test& test : answer_tests(candidates_, fresh)) answered_[test.candidate.hash] = test;
    std::vector<Test> tests;
    for (const std::size_t c : places) {
      if (answered_.contains(hash_of(c))) tests.push_back(answered_[hash_of(c)]);
    }
    return tests;
  }

  // Asks all of a package's accepted programs about these candidates, and sets aside the disputed.
  bool finds_a_dispute_in(Places places) {
    if (!candidates_.oracle()->doubts_inputs()) return false;
    const auto drop_the_disputed = [&] {
      return std::erase_if(places, [&](std::size_t c) {
        return candidates_.disputes().is_about(candidates_.all()[c].hash);
      });
    };
    tests_of(places);
    std::size_t disputed = drop_the_disputed();
    pool_.for_each(cards_.size(), [&](int /*worker*/, std::size_t f) {
      if (cards_[f].kind != Scorecard::Kind::accepted) return;
      // The samples go first, since they show whether the program deserves a say.
      if (cards_[f].runs.empty()) fill(f, own_samples_, {});
      fill(f, places, {});
    });
    disputed += drop_the_disputed();
    candidates_.set_aside_the_disputed();
    return disputed > 0;
  }

  // With no other right solution, the reference is timed, unless it is too slow for some inputs.
  std::optional<TimeAdvice> advice_on_the_limit(const Places& tests) {
    std::vector<Scorecard> cards = cards_;
    if (problem_.info.files.reference && suite_.unanswered == 0 &&
        std::ranges::count(cards, Scorecard::Kind::accepted, &Scorecard::kind) == 0) {
      listener_.progress(phrase({"timing the reference", "기준 풀이의 시간을 재는 중"}), -1);
      fill_scorecard(candidates_, {}, tests, {},
                     cards.emplace_back(card_of_reference(problem_, request_.time_limit)));
      peaks_.emplace_back();
    }
    return advise_time_limit(candidates_, cards, peaks_);
  }

  // Makes a test of a sample or a test made by hand, or says why it cannot be one.
  void keep(std::size_t place, const Aim& aim, const std::string& name) {
    const Candidate& test = candidates_.all()[place];
    if (test.can_be_a_test()) {
      if (std::ranges::count(kept_, place) == 0) kept_.push_back(place);
      more_goals_.push_back({.aim = aim, .served_by = {place}});
    } else if (test.answered) {
      suite_.unused.push_back({name, {"is in no subtask", "어느 서브태스크에도 속하지 않음"}});
    } else {
      suite_.unused.push_back({name,
                               {"has no answer, and no solver gives one in time",
                                "정답 파일이 없고 제시간에 답을 구하지도 못함"}});
    }
  }

  // A test that repeats one of `elsewhere` is in the pack already.
  void keep_tests_made_by_hand(const Places& elsewhere) {
    for (std::size_t number = 0; number < problem_.tests->count(); ++number) {
      const std::string name = problem_.tests->name_of(number);
      const std::size_t place =
          candidates_.add({problem_.tests->at(number).value()}, "made by hand")[0];
      if (std::ranges::count(elsewhere, place) == 0)
        keep(place, {Aim::Kind::is_made_by_hand, name}, name);
    }
  }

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
  Places add_stored_cases(const std::vector<CampaignCases>& saved_cases) {
    Places samples = candidates_.add(problem_.tests->samples(), "sample");
    if (request_.starts_with_samples) {
      for (std::size_t s = 0; s < samples.size(); ++s)
        keep(samples[s], {Aim::Kind::is_a_sample}, fmt::format("sample {}", s + 1));
    } else if (std::ranges::count(candidates_.all(), true, &Candidate::answered) >
               std::ssize(samples) + static_cast<long>(request_.tests)) {
      // Samples are public, so they become secret tests only if there are hardly any other cases.
      for (const std::size_t place : samples) candidates_.set_aside(place);
    }
    if (!problem_.info.files.is_imported())
      keep_tests_made_by_hand(request_.starts_with_samples ? Places{} : samples);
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

  // Searches for a candidate on which the slow program `cards_[f]` runs out of time.
  void find_slowest_case(std::size_t f) {
    const Scorecard& card = cards_[f];
    std::optional<SlowestRun>& peak = peaks_[f];
    // The advice on the time limit must not rest on an input that will not be a test.
    for (int round = 0; round < kMostChoices && !peak; ++round) {
      peak = climb_to_slowest(card, candidates_, request_.seed);
      if (!peak || !peak->place) return;
      if (finds_a_dispute_in({*peak->place})) peak.reset();
    }
    if (!peak || !peak->place) return;
    known_[f][*peak->place] = Verdict::time_limit;
    more_goals_.push_back({.aim = aim_against(card),
                           .rank = Goal::Rank::promised,
                           .served_by = {*peak->place},
                           .is_reported_elsewhere = true});
  }

  // Searches for candidates that catch the program `cards_[f]`, unless enough are known already.
  void find_cases_that_catch(std::size_t f, std::size_t first_record) {
    Scorecard& card = cards_[f];
    if (card.kind == Scorecard::Kind::slow) return find_slowest_case(f);
    const auto failures =
        std::ranges::count_if(verdicts_seen(candidates_, card), [&](const auto& entry) {
          return entry.second != Verdict::passed &&
                 !candidates_.disputes().is_about(candidates_.all()[entry.first].hash);
        });
    if (card.kind == Scorecard::Kind::accepted || failures >= 2 || card.spec.name.empty()) return;

    FaultyProgram faulty{card.name, card.spec};
    FailureSearch search(faulty, candidates_, request_.jobs);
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

  void set_goals(HardSearch& search, const std::vector<Goal>& of_mutants) {
    goals_ = goals_of(problem_, candidates_.all());
    for (const std::vector<Goal>& more : {folder_goals_of(problem_, candidates_.all()),
                                          search.goals(kShareForAPack), more_goals_, of_mutants})
      goals_.insert(goals_.end(), more.begin(), more.end());
  }

  Places choose(HardSearch& search) {
    const std::size_t count = std::max(request_.tests, kept_.size() + (request_.tests + 1) / 2);
    set_goals(search, {});
    Mutants mutants(problem_, candidates_, request_.mutants, pool_, listener_);
    const Places large = likely_large_tests(candidates_, goals_, count);
    mutants.search(large, request_.seed);
    Choice choice;
    int choices = 0;
    // A mutant that looked easy to kill may survive, and then gets a goal in the next round.
    for (int round = 0; round < kMostChoices; ++round) {
      do {
        if (++choices > round + kMostRoundsOfDisputes) set_aside_the_unchecked();
        set_goals(search, mutants.goals());
        std::erase_if(kept_, [&](std::size_t c) { return !candidates_.all()[c].can_be_a_test(); });
        choice = choose_tests(candidates_.all(), goals_, count, Filling::to_the_count, kept_);
      } while (finds_a_dispute_in(choice.tests));
      require_tests(choice.tests);
      suite_.mutants = mutants.score(choice.tests);
      if (std::ranges::none_of(suite_.mutants.alive, &LiveMutant::can_be_killed)) break;
    }
    suite_.unmet_goals = choice.left_out;
    suite_.crowded_out = choice.crowded_out;
    return choice.tests;
  }

  // Where most inputs are disputed, the search for others could go through every candidate.
  void set_aside_the_unchecked() {
    for (std::size_t c = 0; c < candidates_.all().size(); ++c) {
      if (!answered_.contains(candidates_.all()[c].hash)) candidates_.set_aside(c);
    }
  }

  void require_tests(const Places& tests) const {
    const std::vector<Candidate>& all = candidates_.all();
    const std::vector<Subtask> subtasks = problem_.info.files.subtasks;
    if (tests.empty()) candidates_.disputes().require_none();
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
  Places samples_beside(const Places& tests) const {
    Places places = own_samples_;
    const std::vector<Candidate>& all = candidates_.all();
    std::erase_if(places, [&](std::size_t c) {
      return !all[c].answered || candidates_.disputes().is_about(all[c].hash);
    });
    if (!places.empty()) return places;
    for (std::size_t c = 0; c < all.size(); ++c) {
      if (all[c].answered && !candidates_.disputes().is_about(all[c].hash) &&
          all[c].pedigree.source == problem_.info.profiles[0].name &&
          std::ranges::count(tests, c) == 0)
        places.push_back(c);
    }
    std::ranges::stable_sort(places, {}, [&](std::size_t c) {
      return std::pair(all[c].text.size() / 64, ~all[c].decisive.count());
    });
    places.resize(std::min(places.size(), kSamples));
    return places;
  }

  void give_reasons(const Places& chosen) {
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
  Places own_samples_;
  // The samples and the tests made by hand, which come first.
  Places kept_;
  // The candidates whose answers have been checked, by their hashes.
  std::map<std::string, Test> answered_;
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
  if (disputes) all.push_back(*disputes);
  for (const Scorecard& card : cards)
    std::ranges::copy(surprises_of(problem, card, subtasks_of_tests()), std::back_inserter(all));
  return all;
}

Words Suite::survivors() const { return names_of(cards, &Scorecard::is_a_survivor); }
Words Suite::too_slow() const { return names_of(cards, &Scorecard::is_only_too_slow); }
Words Suite::never_slow() const { return names_of(cards, &Scorecard::is_never_slow); }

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

Places likely_large_tests(const Candidates& candidates, const std::vector<Goal>& goals,
                          std::size_t tests) {
  const std::vector<Candidate>& all = candidates.all();
  Places places = choose_tests(all, goals, tests, Filling::to_the_count).tests;
  std::erase_if(places, [&](std::size_t c) { return !all[c].is_large; });
  std::ranges::stable_sort(places, std::greater(), [&](std::size_t c) {
    return std::ranges::count_if(
        goals, [&](const Goal& goal) { return std::ranges::binary_search(goal.served_by, c); });
  });
  return places;
}

Words constant_subtasks_of(const Candidates& candidates, const Places& tests) {
  const Problem& problem = candidates.problem();
  Words names;
  for (std::size_t s = 0; s < problem.info.files.subtasks.size(); ++s) {
    Places own = tests;
    std::erase_if(own, [&](std::size_t c) {
      return !candidates.all()[c].can_be_a_test() || !candidates.all()[c].is_in(s);
    });
    // With a checker, one test's answer may be right for all the others though theirs are not.
    constexpr std::size_t kMostTried = 8;
    const auto is_right_for_all = [&](std::size_t first) {
      const std::string constant = candidates.answer_of(first).value_or("");
      return std::ranges::all_of(own, [&](std::size_t c) {
        if (candidates.all()[c].answer.hash == candidates.all()[first].answer.hash) return true;
        const std::optional<std::string> answer = candidates.answer_of(c);
        try {
          return answer && problem.checker.accepts(candidates.input_of(c), *answer, constant);
        } catch (const CheckerFault&) {
          return false;
        }
      });
    };
    if (std::ranges::any_of(std::span(own).first(std::min(own.size(), kMostTried)),
                            is_right_for_all))
      names.push_back(problem.info.files.subtasks[s].name);
  }
  return names;
}

Suite make_suite(const Catalog& catalog, const Problem& problem, const SuiteRequest& request,
                 Listener& listener) {
  return SuiteMaker(problem, request, listener).run(catalog);
}

}  // namespace sharkfuzz
