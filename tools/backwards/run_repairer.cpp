#include "tools/backwards/run_repairer.h"

#include <algorithm>
#include <tuple>

#include "tools/backwards/moves.h"

namespace sharkfuzz::backwards {
namespace {

// With more draws than this, a replay costs more than starting its process does.
constexpr std::size_t kManyDraws = 5000;
constexpr int kMostStallsIfLarge = 5;
constexpr int kMostRuleRoundsInARow = 3;
constexpr int kMostTotalsOfALine = 2;
constexpr std::size_t kMostTalliedValues = 64;
constexpr Number kFewestTallied = 3;

std::uint64_t distance_of(const Breach& breach) { return gap(breach.left, breach.right); }

// A run that stopped early hides failures, so it is compared by how far its first one is.
bool is_no_worse(const ValidatorRun& next, const ValidatorRun& last) {
  if (next.is_valid()) return true;
  const Rejection& a = next.failures[0];
  const Rejection& b = last.failures[0];
  const bool both_finished =
      next.end == ValidatorRun::End::finished && last.end == ValidatorRun::End::finished;
  if (both_finished && next.failures.size() != last.failures.size())
    return next.failures.size() < last.failures.size();
  if (a.breach.line != b.breach.line) return a.conditions_met >= b.conditions_met;
  return a.conditions_met > b.conditions_met ||
         ((both_finished || a.conditions_met == b.conditions_met) &&
          distance_of(a.breach) <= distance_of(b.breach));
}

std::map<int, std::size_t> failures_by_line(const ValidatorRun& run) {
  std::map<int, std::size_t> counts;
  for (const Rejection& failure : run.failures) ++counts[failure.breach.line];
  return counts;
}

// Returns a list's total and the count of each value, each with the rule that would bound it.
std::vector<std::pair<Wide, Rule>> amounts_in(const Model& model, const Tape& tape,
                                              const Spots& list) {
  std::vector<std::pair<Wide, Rule>> amounts;
  Wide sum = 0;
  std::map<Number, Number> tally;
  for (const std::size_t spot : list) {
    sum += tape[spot].value;
    if (tally.size() <= kMostTalliedValues) ++tally[tape[spot].value];
  }
  if (model.places[tape[list[0]].place].is_number()) amounts.push_back({sum, {Rule::Kind::total}});
  if (tally.size() < 2 || tally.size() > kMostTalliedValues) return amounts;
  for (const auto& [value, times] : tally) {
    // A small count could equal a side of the condition by chance, so it is left out.
    if (times > kFewestTallied) amounts.push_back({times, count_rule(tally, value)});
  }
  return amounts;
}

// Returns a rule if the condition at `line` compares a total or a count with a fixed bound.
std::optional<Rule> bound_on_amount(const Model& model, const ValidatorRun& run, int line,
                                    Rule::Kind kind) {
  const auto is_of_line = [&](const Rejection& failure) { return failure.breach.line == line; };
  const Breach first = std::ranges::find_if(run.failures, is_of_line)->breach;
  const Rejection& last = *std::find_if(run.failures.rbegin(), run.failures.rend(), is_of_line);
  const auto [unused, relation, left, right] = last.breach;
  if (relation == Relation::unknown || relation == Relation::unequal) return std::nullopt;
  for (std::size_t place = 1; place < model.places.size(); ++place) {
    for (const Rule::Scope scope : {Rule::Scope::input, Rule::Scope::list}) {
      std::vector<Spots> lists = lists_of(model, run.draws, place, scope);
      std::erase_if(lists, [&](const Spots& list) { return list[0] >= last.position; });
      if (lists.empty() || lists.back().size() < 2) continue;
      for (auto [amount, rule] : amounts_in(model, run.draws, lists.back())) {
        if (rule.kind != kind ||
            (kind == Rule::Kind::total && lists.back().back() >= last.position))
          continue;
        rule.place = place;
        rule.scope = scope;
        rule.range =
            amount == left ? satisfying(relation, right) : satisfying(mirrored(relation), left);
        if ((amount == left && first.right == right) || (amount == right && first.left == left))
          return rule;
      }
    }
  }
  return std::nullopt;
}

}  // namespace

ValidatorRun RunRepairer::replay(const Tape& script) {
  strategy_.seed = rng_.next();
  return validator_.replay(script, strategy_);
}

std::optional<ValidatorRun> RunRepairer::with_rules(const ValidatorRun& run) {
  if (validator_.model.rules.empty() || strategy_.ignores_model) return std::nullopt;
  ValidatorRun draft{.draws = run.draws, .bounds = run.bounds};
  bool has_changed = false;
  for (const Rule& rule : validator_.model.rules)
    has_changed = enforce(rule, validator_.model, draft, randomness_, rng_) || has_changed;
  return has_changed ? std::optional(replay(draft.draws)) : std::nullopt;
}

std::optional<ValidatorRun> RunRepairer::with_amount(const ValidatorRun& run, Rule::Kind kind) {
  for (const auto& [line, count] : failures_by_line(run)) {
    if (amounts_tried_[{line, kind}]++ >= kMostTotalsOfALine) continue;
    const std::optional<Rule> total = bound_on_amount(validator_.model, run, line, kind);
    if (!total) continue;
    ValidatorRun draft{.draws = run.draws, .bounds = run.bounds};
    if (enforce(*total, validator_.model, draft, randomness_, rng_)) return replay(draft.draws);
  }
  return std::nullopt;
}

Move RunRepairer::move_for(const ValidatorRun& run, const Rejection& failure) {
  const int line = failure.breach.line;
  if (const auto known = winning_.find(line); known != winning_.end()) return known->second;
  std::vector<Move> helpful_moves;
  for (const HelpfulMove& helpful : validator_.model.helpful_moves) {
    if (helpful.line == line) helpful_moves.push_back(helpful.move);
  }
  // A large input tries the learnt moves first. A small one can afford more random moves.
  const std::size_t tried = helpful_moves_tried_[line]++;
  if (run.draws.size() > kManyDraws ? tried < 2 * helpful_moves.size()
                                    : !helpful_moves.empty() && rng_.percent(40))
    return helpful_moves[tried % helpful_moves.size()];
  return random_move(run, failure, rng_);
}

// Makes one move for each failure and replays. Returns false if no move helped.
bool RunRepairer::try_moves(ValidatorRun& run) {
  std::map<int, Move> moves;
  TapeEditor editor(validator_.model, run, rng_);
  // Later failures may just follow from the first, so a small input sometimes treats only that.
  const bool takes_all = run.draws.size() > kManyDraws / 50 || rng_.percent(70);
  for (std::size_t i = 0; i < (takes_all ? run.failures.size() : 1); ++i) {
    const Rejection& failure = run.failures[i];
    if (i > 0 && failure.position == run.failures[i - 1].position) continue;
    const int line = failure.breach.line;
    if (!moves.contains(line)) moves[line] = move_for(run, failure);
    editor.make(moves[line], failure);
  }
  ValidatorRun next = replay(editor.script());
  // Cutting the input down would remove most failures, but that is not a repair.
  const bool has_collapsed =
      run.draws.size() > kManyDraws / 20 && 2 * next.draws.size() < run.draws.size();
  const bool is_taken = is_no_worse(next, run) && !has_collapsed;
  std::map<int, std::size_t> before = failures_by_line(run);
  std::map<int, std::size_t> after = failures_by_line(next);
  winning_.clear();
  for (const auto& [line, move] : moves) {
    if (!is_taken || 5 * after[line] > 4 * before[line]) continue;
    winning_[line] = move;
    wins_.push_back({line, move});
  }
  if (is_taken) run = std::move(next);
  return !winning_.empty();
}

ValidatorRun RunRepairer::repair(ValidatorRun run, int replays) {
  int rule_rounds = 0;
  for (int stalls = 0; replays > 0 && !run.is_valid(); --replays) {
    // Once time is up, only the rules get one more replay, since they are nearly sure to help.
    const bool is_late = validator_.is_out_of_time();
    if (is_late) replays = 1;
    if (run.end > ValidatorRun::End::stopped ||
        (stalls >= kMostStallsIfLarge && run.draws.size() > kManyDraws))
      break;
    // Totals come first, since fixing one may shorten the lists that the rules apply to.
    std::optional<ValidatorRun> next = with_amount(run, Rule::Kind::total);
    if (!next && rule_rounds < kMostRuleRoundsInARow) next = with_rules(run);
    if (!next) next = with_amount(run, Rule::Kind::count);
    if (next) {
      run = std::move(*next);
      ++rule_rounds;
      continue;
    }
    const bool has_helped = !is_late && try_moves(run);
    stalls = has_helped ? 0 : stalls + 1;
    if (has_helped || run.draws.size() <= kManyDraws) rule_rounds = 0;
  }
  return run;
}

}  // namespace sharkfuzz::backwards
