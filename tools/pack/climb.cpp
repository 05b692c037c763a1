#include "tools/pack/climb.h"

#include <sstream>

#include "core/sha256.h"
#include "tools/engine/corpus_sources.h"
#include "tools/engine/feedback_sources.h"
#include "tools/pack/right_solutions.h"
#include "tools/runner/process_target.h"

namespace sharkfuzz {
namespace {

constexpr std::size_t kMostStarts = 200;
constexpr std::uint64_t kMostClimbedCases = 5000;
constexpr std::size_t kMostLeaders = 250;
constexpr int kGrownPatterns = 6;
// A case is run plainly and probed, and a probed statement takes this many times longer.
constexpr std::uint64_t kSlowdownOfProbes = 30;
// A find is stored as one of these marks, its text and a NUL. A pattern's mark is its way to grow.
constexpr char kAsItIs = '=';

// Gives the starting points, and then aimed mutations and mutations for rare answers in turn.
class ClimbingSource final : public CaseSource {
 public:
  ClimbingSource(const Candidates& candidates, Places starts, Referee& referee, std::uint64_t seed,
                 Seconds allowance)
      : candidates_(candidates),
        starts_(std::move(starts)),
        program_(referee.target()),
        seed_(seed),
        allowance_(allowance),
        aimed_(problem_, corpus_, referee.instruments().constants(), seed) {}

  double share_done() const { return spent_ / allowance_; }

  std::optional<PlannedCase> next(std::uint64_t number) override {
    if (share_done() >= 1) return std::nullopt;
    const std::uint64_t turn = number - kFirstWatchedCase;
    // A slow program must not spend all its time on the starting points.
    std::optional<PlannedCase> planned = turn < starts_.size() && share_done() < 0.4 ? std::nullopt
                                         : turn % 3 == 0 ? rare_.next(number)
                                                         : aimed_.next(number);
    if (!planned)
      planned = {
          [this, place = starts_[turn % starts_.size()]] { return candidates_.input_of(place); }};
    planned->is_probed = true;
    return planned;
  }

  void observe(const PlannedCase& planned, const Feedback& feedback) override {
    if (!feedback.has_run()) return;
    const std::string text = problem_.inputs->write(feedback.input);
    spent_ +=
        counted_time(program_, text.size(), 0) +
        counted_time(program_, text.size(), kSlowdownOfProbes * feedback.behaviour.target.steps);
    if (problem_.effort.has_costly_inputs) spent_ += durations::kCountedValidation;
    if (feedback.trial.outcome.verdict == Verdict::time_limit)
      spent_ += durations::kLongestClimbingRun;
    if (!feedback.trial.is_unjudged(Unjudged::Reason::not_compared)) return;
    if (corpus_.offer_answer(feedback.input, feedback.trial.outcome.output, feedback.survey.met))
      finds_ += kAsItIs + text + '\0';
    Feedback trusted = feedback;
    trusted.trial.judgement = Passed{};
    corpus_.observe(planned, trusted);
  }

  std::string finds() {
    std::string finds = finds_;
    for (const Case& leader : corpus_.frontier().leaders(kMostLeaders))
      finds += kAsItIs + problem_.inputs->write(leader) + '\0';
    Rng rng(seed_);
    for (int i = 0; i < kGrownPatterns; ++i) {
      if (const auto pattern = corpus_.frontier().pick_middling_pattern(rng, kWaysOfGrowing))
        finds += static_cast<char>('0' + pattern->times_grown) +
                 problem_.inputs->write(pattern->input) + '\0';
    }
    return finds;
  }

 private:
  const Candidates& candidates_;
  const Problem& problem_ = candidates_.problem();
  const Places starts_;
  const Target& program_;
  const std::uint64_t seed_;
  const Seconds allowance_;
  Corpus corpus_{problem_};
  RareAnswerSource rare_{problem_, corpus_, seed_};
  AimedSource aimed_;
  Seconds spent_{};
  std::string finds_;
};

std::string climbed(const Candidates& candidates, Referee& referee, const Places& starts,
                    std::uint64_t seed, Seconds allowance) {
  ClimbingSource source(candidates, starts, referee, seed, allowance);
  const ProbedProgram* probed = referee.instruments().probed_target();
  SeenInputs seen;
  const Phrase status =
      phrase({"looking for the hardest cases of {0}", "가장 까다로운 입력을 찾는 중: {0}"},
             candidates.problem().info.files.name_of(referee.target().spec.name));
  const auto show = [&](std::uint64_t cases) {
    referee.listener().progress(
        status, std::min(0.99, std::max(source.share_done(),
                                        static_cast<double>(cases) / kMostClimbedCases)));
  };
  show(0);
  run_cases(referee, source,
            {kFirstWatchedCase, kFirstWatchedCase + kMostClimbedCases,
             Deadline(durations::kLongestSearchForTests), kNoLimit},
            {.options = {.budget = durations::kLongestClimbingRun},
             .checking = std::nullopt,
             .doubt = Doubt::none,
             .surveys = true,
             .watching = Watching::by_number,
             .probes = probed != nullptr && probed->is_steady_on(light_texts(candidates),
                                                                 referee.listener().cancellation),
             .sanitizes = false,
             .order = ResultOrder::in_step,
             .lag = 16,
             .seen = &seen},
            {.on_progress = show});
  referee.listener().cancellation.throw_if_requested();
  return source.finds();
}

}  // namespace

void climb_on(Candidates& candidates, const Path& program, std::uint64_t seed, Seconds allowance) {
  const Problem& problem = candidates.problem();
  const std::vector<Candidate>& all = candidates.all();
  const Places starts = varied(
      all, kMostStarts, [](const Candidate& each) { return each.values <= kMostValuesProbed; });
  if (!problem.info.can_change_inputs() || starts.empty()) return;
  std::unique_ptr<Target> target = make_process_target(
      problem, spec_of_own_file(problem.info.files, program), Role::solver, candidates.listener());
  // No output is compared, so no second program need be probed beside this one.
  target->is_its_own_oracle = true;
  std::string hashes;
  for (const std::size_t place : starts) hashes += all[place].hash;
  const Memo::Key key = Memo::key_of({"climb", target->fingerprint, identity_of_inputs(problem),
                                      problem.programs.fingerprint(), hashes, std::to_string(seed),
                                      std::to_string(allowance.count())});
  std::istringstream finds(candidates.memo().result_of(key, [&] {
    Referee referee(problem, std::move(target), candidates.pool().size(), candidates.listener(),
                    candidates.oracle());
    return climbed(candidates, referee, starts, seed, allowance);
  }));

  const Case base = candidates.input_of(largest_test_among(all));
  const std::string name = problem.info.files.name_of(program);
  std::vector<Newcomer> newcomers;
  for (std::string find; std::getline(finds, find, '\0');) {
    Case input = problem.inputs->restored(find.substr(1));
    if (find[0] == kAsItIs) {
      newcomers.push_back(
          {[input] { return input; }, {.source = "a search on " + name, .is_made_up = true}});
    } else {
      newcomers.push_back(
          {grown_case(problem, input, static_cast<Growing>(find[0] - '0'), base).make,
           {.source = "a costly pattern for " + name, .is_made_up = true}});
    }
  }
  candidates.admit(newcomers);
}

}  // namespace sharkfuzz
