#include "tools/check/hidden_faults.h"

#include <algorithm>
#include <map>
#include <set>

#include "tools/diagnosis/negative_indices.h"
#include "tools/diagnosis/sanitized_program.h"
#include "tools/edits/guards.h"

namespace sharkfuzz {
namespace {

constexpr std::size_t kMostFailuresWatched = 40;
constexpr std::size_t kMostPassesWatched = 10;

// What a watched run of a program showed.
struct Watched {
  // It did what is never right, or could not be watched.
  bool is_faulty = false;
  // Where a number overflowed, or a Python index was negative. A right program may do either on
  // purpose, as in a hash or a ring.
  std::set<int> doubtful_lines;
};

class FaultWatch {
 public:
  FaultWatch(Referee& referee, const Blueprint& blueprint, bool for_large_inputs)
      : referee_(referee), blueprint_(blueprint) {
    if (!blueprint.language->sanitize.empty())
      sanitized_.emplace(blueprint, for_large_inputs, referee.listener());
  }

  Watched watch(const Neighbour& known) const {
    const Problem& problem = referee_.problem();
    const std::string input = problem.write(known.input);
    if (!sanitized_) {
      const std::vector<int> lines =
          lines_with_negative_indices(blueprint_, input, referee_.listener().cancellation);
      return {false, {lines.begin(), lines.end()}};
    }
    const std::optional<SanitizedProgram::Run> run = sanitized_->run_on(input);
    if (!run) return {true};
    // The sanitizers need more time and room than the program does, which tells on a large input.
    // They also fill fresh memory with a pattern, so a value that was never set spoils the output.
    Watched watched{run->outcome.verdict == Verdict::passed
                        ? !problem.accepts(known.input, known.trial.expected, run->outcome.output)
                        : run->outcome.verdict == Verdict::runtime_error &&
                              !problem.is_large(known.input)};
    for (const Sighting& each : run->sightings) {
      if (each.cause.kind == Cause::Kind::overflow && each.line)
        watched.doubtful_lines.insert(*each.line);
      else if (each.cause.kind != Cause::Kind::stack)
        watched.is_faulty = true;
    }
    return watched;
  }

 private:
  Referee& referee_;
  const Blueprint& blueprint_;
  std::optional<SanitizedProgram> sanitized_;
};

// The first two, which are the counterexample and the case that it was shrunk from, and then others
// that are spread over the walk.
std::vector<const Neighbour*> some_of(const std::vector<Neighbour>& neighbours, bool have_failed,
                                      std::size_t most) {
  std::vector<const Neighbour*> all;
  for (const Neighbour& each : neighbours) {
    if (each.trial.failed() == have_failed) all.push_back(&each);
  }
  const std::size_t count = std::min(all.size(), most);
  std::vector<const Neighbour*> some;
  some.reserve(count);
  for (std::size_t i = 0; i < count; ++i) some.push_back(all[i < 2 ? i : i * all.size() / count]);
  return some;
}

}  // namespace

bool may_hide_the_fault(Referee& mended, const Blueprint& original,
                        const std::vector<Neighbour>& neighbours) {
  if (original.language->sanitize.empty() && original.language->syntax != Syntax::python)
    return false;
  const bool is_large = mended.problem().is_large(neighbours[0].input);
  const Blueprint blueprint = mended.target().blueprint().value();
  const FaultWatch after(mended, blueprint, is_large);
  std::set<int> doubtful_lines;
  for (const Neighbour* failure : some_of(neighbours, true, kMostFailuresWatched)) {
    Watched watched = after.watch(*failure);
    if (watched.is_faulty) return true;
    doubtful_lines.merge(watched.doubtful_lines);
  }
  if (doubtful_lines.empty()) return false;

  const std::vector<const Neighbour*> passes = some_of(neighbours, false, kMostPassesWatched);
  const FaultWatch before(mended, original, is_large);
  std::map<int, std::size_t> passes_by_line;
  for (const Neighbour* pass : passes) {
    for (const int line : before.watch(*pass).doubtful_lines) ++passes_by_line[line];
  }
  const SourceOutline old_code(original.source.text, original.language->syntax.value());
  const SourceOutline new_code(blueprint.source.text, old_code.syntax);
  // What the original does on every case that it passes cannot be what makes it fail. What it does
  // on some may be meant too, unless the edit meddles with it.
  return std::ranges::any_of(doubtful_lines, [&](int line) {
    const std::size_t count = passes_by_line[line];
    return count == 0 ||
           (count < passes.size() && changes_line_or_its_guard(old_code, new_code, line));
  });
}

}  // namespace sharkfuzz
