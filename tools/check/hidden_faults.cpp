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
  // Set if the program did what is never right, or could not be watched.
  bool is_faulty = false;
  // Where a number overflowed, or a Python index was negative. A right program may do either on
  // purpose, as in a hash or a ring.
  std::set<int> doubtful_lines;
};

}  // namespace

class FaultWatch {
 public:
  FaultWatch(Referee& referee, const Blueprint& blueprint, bool for_large_inputs,
             Listener& listener)
      : referee_(referee), blueprint_(blueprint) {
    if (!blueprint.language->sanitize.empty())
      sanitized_.emplace(blueprint, for_large_inputs, listener);
  }

  Watched watch(const Neighbour& known) const {
    const Problem& problem = referee_.problem();
    const std::string input = problem.inputs->write(known.input);
    if (!sanitized_) {
      const std::vector<int> lines =
          lines_with_negative_indices(blueprint_, input, referee_.listener().cancellation);
      return {false, {lines.begin(), lines.end()}};
    }
    const std::optional<SanitizedProgram::Run> run = sanitized_->run_on(input);
    if (!run) return {true};
    // The sanitizers need more time and room than the program does, which tells on a large input.
    // They also fill fresh memory with a pattern, so a value that was never set spoils the output.
    Watched watched{
        run->outcome.verdict == Verdict::passed
            ? !problem.checker.accepts(known.input, known.trial.expected, run->outcome.output)
            : run->outcome.verdict == Verdict::runtime_error &&
                  !problem.inputs->is_large(known.input)};
    for (const LocatedCause& each : run->causes) {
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

namespace {

// Picks up to `most` of the failing or of the passing neighbours, evenly spread. The first two are
// always kept, since among failures they are the counterexample and the case that it was shrunk
// from.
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

HiddenFaultCheck::HiddenFaultCheck(Referee& mended, const Blueprint& original,
                                   const std::vector<Neighbour>& neighbours)
    : mended_(mended),
      original_(original),
      neighbours_(neighbours),
      blueprint_(mended.target().blueprint().value()),
      is_large_(mended.problem().inputs->is_large(neighbours[0].input)) {
  quiet_.cancellation =
      mended.listener().cancellation.or_when([this] { return is_dropped_.load(); });
  watch_ = std::async(std::launch::async, [this] {
    return std::make_unique<FaultWatch>(mended_, blueprint_, is_large_, quiet_);
  });
}

HiddenFaultCheck::~HiddenFaultCheck() { is_dropped_ = true; }

bool HiddenFaultCheck::may_hide_the_fault() {
  if (original_.language->sanitize.empty() && original_.language->syntax != Syntax::python)
    return false;
  const std::unique_ptr<FaultWatch> after = watch_.get();
  std::set<int> doubtful_lines;
  const std::vector<const Neighbour*> failures = some_of(neighbours_, true, kMostFailuresWatched);
  std::vector<Watched> runs(failures.size());
  std::atomic<bool> is_faulty = false;
  mended_.pool().for_each(failures.size(), [&](int /*worker*/, std::size_t i) {
    if (!is_faulty) runs[i] = after->watch(*failures[i]);
    if (runs[i].is_faulty) is_faulty = true;
  });
  if (is_faulty) return true;
  for (Watched& watched : runs) doubtful_lines.merge(watched.doubtful_lines);
  if (doubtful_lines.empty()) return false;

  const std::vector<const Neighbour*> passes = some_of(neighbours_, false, kMostPassesWatched);
  const FaultWatch before(mended_, original_, is_large_, quiet_);
  std::map<int, std::size_t> passes_by_line;
  for (const Neighbour* pass : passes) {
    for (const int line : before.watch(*pass).doubtful_lines) ++passes_by_line[line];
  }
  const SourceOutline old_code(original_.source.text, original_.language->syntax.value());
  const SourceOutline new_code(blueprint_.source.text, old_code.syntax);
  // What the original does on every case that it passes cannot be what makes it fail. What it does
  // on some may be meant too, unless the edit meddles with it.
  return std::ranges::any_of(doubtful_lines, [&](int line) {
    const std::size_t count = passes_by_line[line];
    return count == 0 ||
           (count < passes.size() && changes_line_or_its_guard(old_code, new_code, line));
  });
}

}  // namespace sharkfuzz
