#include "tools/backwards/making.h"

#include <algorithm>

#include "tools/backwards/moves.h"
#include "tools/backwards/run_repairer.h"

namespace sharkfuzz::backwards {
namespace {

constexpr std::size_t kSmallVolume = 600;
constexpr std::size_t kLargeVolume = 2'100'000;
constexpr std::size_t kHugeVolume = 9'000'000;
// Limits on the runs and the draws that all the attempts at one case may use.
constexpr std::size_t kMostRuns = 120;
constexpr std::size_t kMostWork = 14'000'000;
// A case may overrun its time by this factor, so that it gets a last try at a far smaller size.
constexpr double kOvertime = 1.5;
constexpr int kReplaysOfATry = 30;
constexpr int kReplaysOfAMutant = 6;
constexpr int kReplaysOfAShrink = 4;
constexpr int kTriesOfAMutation = 5;
constexpr std::size_t kPilotVolume = 3000;
constexpr int kReplaysOfAPilot = 8;
constexpr int kMostShunnedKinds = 3;
constexpr std::uint64_t kMostKindsOfLine = 8;

// If the run failed a condition like `total <= limit`, estimates how many draws would fit.
std::optional<std::size_t> volume_within_limit(const ValidatorRun& failed) {
  const Breach& last = failed.failures.back().breach;
  const bool is_over = (last.relation == Relation::at_most || last.relation == Relation::less) &&
                       last.right >= 1000 && failed.end == ValidatorRun::End::finished;
  const double share = static_cast<double>(last.right) / static_cast<double>(last.left);
  if (!is_over || share < 1e-3) return std::nullopt;
  return static_cast<std::size_t>(0.97 * share * static_cast<double>(failed.draws.size()));
}

// The draw that says of what kind the line with the run's first failure is, if it has a kind.
std::optional<Draw> kind_of_failing_line(const Model& model, const ValidatorRun& run) {
  if (run.failures.empty() || run.failures[0].position == 0) return std::nullopt;
  const std::size_t head = start_of_line(run.draws, run.failures[0].position - 1);
  const Draw& draw = run.draws[head];
  if (draw.place >= model.places.size()) return std::nullopt;
  const ReadPlace& place = model.places[draw.place];
  const bool has_few_values = place.kind == ReadPlace::Kind::character ||
                              gap(place.widest.high, place.widest.low) < kMostKindsOfLine;
  return has_few_values && !place.is_size ? std::optional(draw) : std::nullopt;
}

// Whether a repair got rid of the failures only by cutting a size on the first line.
bool has_cut_a_size(const Model& model, const ValidatorRun& before, const ValidatorRun& after) {
  for (std::size_t at = 0; at < std::min(end_of_line(before.draws, 0), after.draws.size()); ++at) {
    const Draw& draw = before.draws[at];
    if (draw.place < model.places.size() && model.places[draw.place].is_size &&
        after.draws[at].value < draw.value / 2)
      return true;
  }
  return false;
}

// Some queries, such as "cut an edge that exists", cannot be repaired by the thousand. A large
// input without them is worth more than none, so a middling one is drawn first to find them.
LineKinds kinds_beyond_repair(LoadedValidator& validator, Strategy pilot) {
  pilot.volume = kPilotVolume;
  for (int shunned = 0; shunned <= kMostShunnedKinds; ++shunned) {
    const ValidatorRun first = validator.run({.strategy = pilot});
    if (first.is_valid()) return pilot.shunned;
    const ValidatorRun run =
        RunRepairer(validator, pilot, {.is_random = true}).repair(first, kReplaysOfAPilot);
    const bool is_cut = first.draws.empty() || has_cut_a_size(validator.model, first, run);
    if (run.is_valid() && !is_cut) return pilot.shunned;
    const std::optional<Draw> kind = kind_of_failing_line(validator.model, is_cut ? first : run);
    if (!kind || (shunned > 0 && kind->place != pilot.shunned.place)) break;
    pilot.shunned.place = kind->place;
    pilot.shunned.add(kind->value);
  }
  return {};
}

}  // namespace

Strategy strategy_for(const Recipe& recipe) {
  const Scale scale = recipe.manner.scale;
  return {.style = Strategy::Style::habits,
          .seed = recipe.seed,
          .manner = recipe.manner,
          .recipe = recipe.number,
          .volume = scale < Scale::medium    ? kSmallVolume
                    : scale == Scale::medium ? 4 * recipe.manner.volume
                    : recipe.may_be_huge     ? kHugeVolume
                                             : kLargeVolume};
}

std::optional<FreshRun> drawn_afresh(LoadedValidator& validator, const Recipe& recipe) {
  Rng rng(recipe.seed);
  Strategy strategy = strategy_for(recipe);
  if (strategy.volume > 2 * kPilotVolume)
    strategy.shunned = kinds_beyond_repair(validator, strategy);
  const std::size_t first_run = validator.runs();
  const std::size_t first_draw = validator.draws();
  int cuts = 0;
  for (int tries = 0;
       validator.runs() - first_run < kMostRuns && validator.share_of_time_used() < kOvertime;
       ++tries) {
    strategy.seed = rng.next();
    // The model may be stricter than the validator, so some small cases ignore it.
    strategy.ignores_model = recipe.manner.scale < Scale::medium && tries == 0 && rng.percent(15);
    ValidatorRun run = validator.run(
        {.strategy = strategy,
         .most_draws = std::min(kMostDraws, ValidatorJob().most_draws + 3 * strategy.volume)});
    const std::optional<Tree> tree = Habits({}, strategy.manner, strategy.recipe, 1, rng).tree();
    RunRepairer repairer(validator, strategy, {true, tree});
    const std::size_t affordable = kMostWork / (run.draws.size() + 1);
    run = repairer.repair(std::move(run), std::clamp<int>(affordable, 3, kReplaysOfATry));
    if (run.is_valid())
      return FreshRun{std::move(run), cuts > 1 && recipe.manner.scale > Scale::medium};
    if (run.end == ValidatorRun::End::unsupported) break;

    const std::size_t used = std::min(strategy.volume, run.draws.size());
    if (validator.draws() - first_draw > kMostWork || validator.is_out_of_time()) {
      strategy.volume = std::min(used / 2, kLargeVolume / 100);
      cuts += 2;
    } else if (const std::optional<std::size_t> within = volume_within_limit(run)) {
      strategy.volume = std::min(*within, used - used / 10);
    } else if (tries > 0 || run.end == ValidatorRun::End::too_long) {
      strategy.volume = used / 5;
      ++cuts;
    }
    strategy.volume = std::max(strategy.volume, kSmallVolume / 10);
    // The validator may object to the style of the values, so the next try changes it.
    strategy.manner.theme = tries % 2 == 0 ? Theme::even : Theme::any;
    if (recipe.manner.scale < Scale::medium || tries > 1) strategy.recipe = rng.below(kRecipes);
  }
  return std::nullopt;
}

std::optional<ValidatorRun> mutated(LoadedValidator& validator, const ValidatorRun& run, Rng& rng) {
  const int tries = run.draws.size() > kSmallVolume * 20 ? 1 : kTriesOfAMutation;
  for (int tried = 0; tried < tries && !run.draws.empty(); ++tried) {
    TapeEditor editor(validator.model, run, rng);
    for (int changes = rng.pick({1, 1, 1, 2, 3}); changes > 0; --changes) {
      const Rejection somewhere{.position = end_of_token(run.draws, rng.below(run.draws.size()))};
      editor.make(random_move(run, somewhere, rng), somewhere);
    }
    const Strategy strategy{
        .style = rng.coin() ? Strategy::Style::cautious : Strategy::Style::repeating,
        .seed = rng.next(),
        .ignores_model = rng.percent(10)};
    ValidatorRun next = RunRepairer(validator, strategy, {.is_random = true})
                            .repair(validator.replay(editor.script(), strategy), kReplaysOfAMutant);
    if (next.is_valid() && next.text != run.text) return next;
  }
  return std::nullopt;
}

std::optional<ValidatorRun> near_an_example(LoadedValidator& validator, Rng& rng) {
  const std::vector<Tape>& examples = validator.model.examples;
  if (examples.empty()) return std::nullopt;
  ValidatorRun run =
      validator.replay(examples[rng.below(examples.size())], {.ignores_model = true});
  if (!run.is_valid()) return std::nullopt;
  for (int steps = rng.between(1, 5); steps > 0; --steps) {
    if (std::optional<ValidatorRun> next = mutated(validator, run, rng)) run = std::move(*next);
  }
  return run;
}

std::optional<ValidatorRun> replayed(LoadedValidator& validator, const Tape& script) {
  ValidatorRun run =
      RunRepairer(validator, {}, {}).repair(validator.replay(script), kReplaysOfAShrink);
  return run.is_valid() ? std::optional(std::move(run)) : std::nullopt;
}

}  // namespace sharkfuzz::backwards
