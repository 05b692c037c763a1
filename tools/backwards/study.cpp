#include "tools/backwards/study.h"

#include <algorithm>
#include <map>
#include <set>

#include "tools/backwards/making.h"
#include "tools/backwards/rule_finding.h"
#include "tools/backwards/run_repairer.h"

namespace sharkfuzz::backwards {
namespace {

constexpr int kRoundsOfStudy = 3;
constexpr int kTriesOfARound = 24;
// The first round may take this many tries while no valid input is known.
constexpr int kMostBlindTries = 160;
constexpr int kReplaysOfAStudiedTry = 16;
constexpr std::size_t kLongestStudied = 12'000;
constexpr std::size_t kMostExamples = 24;
constexpr std::size_t kHelpfulMovesOfALine = 3;

class ValidatorStudy {
 public:
  explicit ValidatorStudy(LoadedValidator& validator)
      : validator_(validator), model_(validator.model) {}

  void run(const Words& samples) {
    for (const std::string& sample : samples) keep(validator_.read(sample));
    // Alphabets are learnt first, so that the first tries keep to the samples' letters.
    if (has_vague_letters()) learn_alphabets(validator_, valid_, rng_);
    for (int round = 0; round < kRoundsOfStudy && !is_unsupported_; ++round) {
      explore(round);
      learn_ties(model_, valid_);
      learn_ending(validator_, valid_);
      learn_sizes(validator_, valid_.empty() ? failed_ : valid_, rng_);
      if (round != 1 && (has_failed_ || has_vague_letters()))
        learn_alphabets(validator_, valid_, rng_);
      if (round > 0) learn_rules(validator_, valid_, failed_, rng_);
      keep_helpful_moves();
    }
    learn_longest_words(validator_, valid_);
    learn_most_rounds(validator_, valid_);
    if (has_failed_) explore(kRoundsOfStudy);
    keep_helpful_moves();
    for (ReadPlace& place : model_.places)
      place.is_examined = place.is_examined || !place.has_fixed_bounds;
    if (is_unsupported_) model_.examples.clear();
  }

 private:
  bool has_vague_letters() const {
    return std::ranges::any_of(model_.places, &ReadPlace::is_vague);
  }

  void keep(ValidatorRun run) {
    if (!run.is_valid() || run.draws.size() > kLongestStudied || !texts_.insert(run.text).second)
      return;
    std::erase_if(model_.rules, [&](const Rule& rule) { return !holds(rule, model_, run); });
    if (model_.examples.size() < kMostExamples) model_.examples.push_back(run.draws);
    valid_.push_back(std::move(run));
  }

  Strategy strategy_of(int round, int number) {
    if (round == 0 || (valid_.empty() && number % 2 == 0))
      return {.style = Strategy::Style::cautious, .seed = rng_.next()};
    const std::array<Manner, 4> manners = {{{Scale::tiny},
                                            {Scale::small, Theme::even},
                                            {Scale::small},
                                            {Scale::medium, Theme::any, 80}}};
    Strategy strategy = strategy_for({manners[number % 4], rng_.below(kRecipes), rng_.next()});
    // Some tries ignore the model, since only a valid input that breaks a rule can disprove it.
    strategy.ignores_model = number % 5 == 0;
    return strategy;
  }

  void explore(int round) {
    failed_.clear();
    int made = 0;
    int tries = 0;
    const auto goes_on = [&] {
      if (is_unsupported_ || validator_.is_out_of_time()) return false;
      return tries < kTriesOfARound || (round == 0 && valid_.empty() && tries < kMostBlindTries);
    };
    for (; goes_on(); ++tries) {
      const Strategy strategy = strategy_of(round, tries);
      ValidatorRun run =
          validator_.run({.strategy = strategy,
                          .most_draws = kLongestStudied * (tries < kTriesOfARound ? 1 : 20)});
      is_unsupported_ = run.end == ValidatorRun::End::unsupported;
      has_failed_ = has_failed_ || !run.is_valid();
      RunRepairer repairer(validator_, strategy, {.is_random = true});
      if (!run.is_valid()) run = repairer.with_rules(run).value_or(run);
      if (!run.is_valid() && run.end <= ValidatorRun::End::stopped && !strategy.ignores_model)
        failed_.push_back(run);
      run = repairer.repair(std::move(run), kReplaysOfAStudiedTry);
      wins_.insert(wins_.end(), repairer.wins().begin(), repairer.wins().end());
      made += run.is_valid() ? 1 : 0;
      keep(std::move(run));
    }
    model_.yield = tries > 0 ? 100 * made / tries : model_.yield;
    for (int more = made; more < kTriesOfARound / 3 && !validator_.is_out_of_time(); ++more) {
      if (std::optional<ValidatorRun> run = near_an_example(validator_, rng_))
        keep(std::move(*run));
    }
  }

  // Stores in the model the moves that have helped most often at each line.
  void keep_helpful_moves() {
    std::map<std::tuple<int, Move::Kind, int>, std::vector<HelpfulMove>> alike;
    for (const HelpfulMove& win : wins_)
      alike[{win.line, win.move.kind, win.move.back}].push_back(win);
    std::vector<const std::vector<HelpfulMove>*> groups;
    groups.reserve(alike.size());
    for (const auto& [key, group] : alike) groups.push_back(&group);
    std::ranges::stable_sort(groups, std::greater(),
                             [](const auto* group) { return group->size(); });
    model_.helpful_moves.clear();
    std::map<int, std::size_t> kept;
    for (const std::vector<HelpfulMove>* group : groups) {
      const auto popularity = [&](const HelpfulMove& helpful) {
        return std::ranges::count(*group, helpful.move.form,
                                  [](const HelpfulMove& other) { return other.move.form; });
      };
      if (kept[group->front().line]++ < kHelpfulMovesOfALine)
        model_.helpful_moves.push_back(std::ranges::max(*group, {}, popularity));
    }
  }

  LoadedValidator& validator_;
  Model& model_;
  Rng rng_{1};
  Runs valid_;
  std::set<std::string> texts_;
  // The runs of this round that failed even with the known rules enforced.
  Runs failed_;
  std::vector<HelpfulMove> wins_;
  bool has_failed_ = false;
  bool is_unsupported_ = false;
};

}  // namespace

void study(LoadedValidator& validator, const Words& samples) {
  ValidatorStudy(validator).run(samples);
}

}  // namespace sharkfuzz::backwards
