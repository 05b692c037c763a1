#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/statement.h"
#include "core/survey.h"
#include "core/trace.h"
#include "generators/common/domain.h"
#include "solvers/common/mistake.h"
#include "tools/catalog/home.h"
#include "tools/support/cancellation.h"
#include "tools/support/clock.h"

namespace sharkfuzz {

// One of a problem's own solvers.
struct Solver {
  enum class Kind { fast, reference, mistake };

  Kind kind = Kind::fast;
  int mistake = 0;
  int variant = 0;

  friend bool operator==(const Solver&, const Solver&) = default;
};
inline constexpr Solver kFast{Solver::Kind::fast};
inline constexpr Solver kReference{Solver::Kind::reference};
// That one program makes together.
using Mistakes = std::vector<Solver>;

struct Solution {
  Ending ending = Ending::answered;
  std::string output;
  long long work = 0;

  friend bool operator==(const Solution&, const Solution&) = default;
};

class Problem;

struct ProblemInfo {
  Statement statement;
  // Null for a folder that has none.
  std::shared_ptr<const Shape> shape;
  std::vector<ProfileInfo> profiles;
  Situations situations;
  std::vector<MistakeInfo> mistakes;
  // Its folder in reference/ and solvers/, or empty if it has no source to export.
  std::string_view folder;
  bool has_fast = false;
  bool has_trace = false;
  bool combines_mistakes = false;
  int shrink_passes = 0;
  // Its reference and fast solver may be too slow, or crash, as outside programs may.
  bool solvers_may_fail = false;
  // Set for a problem that is kept in a folder.
  std::optional<Home> home;
  // Set for an exam: the problem of which each of its inputs holds several cases.
  const Problem* single = nullptr;

  // Whether making a case runs a program, and so takes milliseconds and not microseconds.
  bool has_costly_inputs() const {
    return home && (!shape || !home->validators.empty() || !home->generators.empty());
  }
  bool is_imported() const { return home && home->is_imported(); }
  bool has_checker() const { return home && home->checker; }
  // Whether an output may differ from the answer in a word, and still be right.
  bool is_inexact() const { return has_checker() || (home && home->comparison.tolerance); }
  std::vector<Subtask> subtasks() const { return home ? home->subtasks : std::vector<Subtask>{}; }
  bool can_change_inputs() const { return shrink_passes > 0; }
};

// What a solver's time may depend on: how many values an input has, and then how large each kind of
// them gets.
using Load = std::vector<long long>;

// One way in which an input is large, such as its N.
struct Dimension {
  std::string name;
  long long value = 0;
};

// One run of a solver that may fail.
struct Attempt {
  Seconds budget{};
  Cancellation cancellation;
  // In a new process, whatever is known of the answer, and under the sanitizers if it can be.
  bool afresh = false;
};

inline constexpr std::string_view kExamSuffix = "+exam";

enum class Strictness { lenient, strict };

struct Reading {
  Case input;
  // A title line that was skipped.
  std::optional<std::string> title;
};

// The parts of a package that could not be used. Without them, no program has earned a pass.
struct Omissions {
  // The samples and stored tests that were found not to be valid, among those read so far.
  Words skipped_tests;
  // Why its validator cannot be used, if no generator takes its place.
  std::optional<std::string> unusable_validator;
};

// All that the harness knows of a problem. Every call is safe from any thread.
class Problem {
 public:
  explicit Problem(ProblemInfo problem_info) : info(std::move(problem_info)) {}
  virtual ~Problem() = default;

  const ProblemInfo info;

  std::string name() const { return std::string(info.statement.name); }
  bool is_exam() const { return info.single != nullptr; }
  const Problem& single() const { return is_exam() ? *info.single : *this; }
  // What its inputs are filed under. An exam's are kept apart.
  std::string filed_name() const { return name().append(is_exam() ? kExamSuffix : ""); }
  // What to call it on a command line.
  std::string address() const { return info.home ? info.home->address.string() : name(); }
  // Nothing if the solver is built in, or if there is none.
  std::optional<Path> file_of(Solver solver) const;
  // These two throw a UserError that lists the names there are.
  int profile_named(std::string_view wanted) const;
  Solver solver_named(std::string_view wanted) const;
  std::string name_of(Solver solver) const;
  // As solver_named reads it: "NAME:K" for a variant of a mistake other than the first.
  std::string exact_name_of(Solver solver) const;
  std::vector<int> profiles_of(Cost cost) const;
  // Every variant of every mistake that is wrong, not merely slow.
  std::vector<Solver> wrong_solvers() const;

  // Builds the programs that every run needs and tries them out, so that this is not left to the
  // first case. Throws UserError or OwnFault.
  virtual void prepare() const {}
  // Throws UserError if it has only tests and their answers.
  virtual void require_a_solver() const {}
  // Changes when one of those programs does.
  virtual std::string fingerprint() const { return ""; }
  virtual std::vector<Case> samples() const { return {}; }
  // A package's other tests, with the smallest first. One that is not valid is nothing.
  virtual std::size_t stored_tests() const { return 0; }
  virtual std::size_t small_stored_tests() const { return 0; }
  virtual std::optional<Case> stored_test(std::size_t /*place*/) const { return std::nullopt; }
  virtual std::string name_of_stored_test(std::size_t /*place*/) const { return ""; }
  // Whether it can give any inputs but those.
  virtual bool makes_new_inputs() const { return true; }
  // Whether new inputs are drawn from a description of all the valid ones, and do not only come
  // from generators and from changes to its tests.
  virtual bool draws_from_all_inputs() const { return true; }
  // Whether it knows what a valid input is, and so can offer smaller ones.
  virtual bool can_shrink_inputs() const { return info.can_change_inputs(); }
  virtual Omissions omissions() const { return {}; }
  // If the input is a sample or a stored test that has one.
  virtual std::optional<std::string> stated_answer(const Case& /*input*/) const {
    return std::nullopt;
  }

  // Throws InputError.
  virtual Reading read(const std::string& bytes, Strictness strictness) const = 0;
  // The clean form.
  virtual std::string write(const Case& input) const = 0;
  // For showing an input by its fields. Null if the problem is better shown by its trace.
  virtual const Value* fields_of(const Case& /*input*/) const { return nullptr; }

  // With no fast solver, the reference stands in for it.
  virtual Solution solve(Solver solver, const Case& input) const = 0;
  // Needs `info.combines_mistakes`. Nothing if two of them override one rule.
  virtual std::optional<Solution> solve_with(const Mistakes& /*mistakes*/,
                                             const Case& /*input*/) const {
    return {};
  }
  // Nothing if the solver ran out of time or was cancelled. After a crash, the output says how it
  // ended.
  virtual std::optional<Solution> attempt(Solver solver, const Case& input,
                                          const Attempt& /*how*/) const {
    return solve(solver, input);
  }
  // Whether a target that broke a limit or crashed is not to blame, since the problem's own right
  // solution does much the same. `share` is how much of its time limit the target used.
  virtual bool excuses(std::optional<Solver> /*tested*/, const Case& /*input*/, Verdict /*verdict*/,
                       double /*share*/) const {
    return false;
  }
  // How an error names a solver that is at fault: by its file, if it has one.
  std::string describe(Solver solver) const;
  virtual bool accepts(const Case& input, std::string_view expected,
                       std::string_view output) const = 0;
  // What a checker has to say about an output that it rejects.
  virtual std::string comment_on(const Case& /*input*/, std::string_view /*expected*/,
                                 std::string_view /*output*/) const {
    return "";
  }

  virtual Case generate(int profile, std::uint64_t seed, int recipe) const = 0;
  // The profiles that have been asked for cases and could only ever give a stand-in.
  virtual std::vector<int> barren_profiles() const { return {}; }
  // Smallest first. The first call may take a moment.
  virtual std::vector<WorldInfo> worlds() const = 0;
  virtual Case world_case(int world, std::uint64_t index) const = 0;
  virtual Case mutate(const Case& input, Rng& rng) const = 0;

  virtual Size size(const Case& input) const = 0;
  virtual Load load_of(const Case& input) const { return {size(input)[0]}; }
  virtual bool is_large(const Case& input) const = 0;
  virtual ShrinkSteps<Case> shrink_steps(const Case& input, int pass) const = 0;
  // Those that can be halved. Unless the problem knows better, its one dimension is its size.
  virtual std::vector<Dimension> dimensions_of(const Case& input) const;
  // Nothing if no valid case is much like it with about half of that.
  virtual std::optional<Case> halved(const Case& input, std::string_view dimension) const;

  virtual Survey survey(const Case& input) const = 0;
  // The events of `survey` that change the answer.
  virtual Events decisive_events(const Case& input, const Survey& survey) const = 0;
  // Needs `info.has_trace`. The fast solver's run is the reference's.
  virtual Trace trace(Solver solver, const Case& input) const = 0;
};

// Whether a solver's run gave no answer, or a wrong one.
inline bool is_caught(const Problem& problem, const Solution& solution, const Case& input,
                      std::string_view expected) {
  return solution.ending != Ending::answered || !problem.accepts(input, expected, solution.output);
}
inline bool is_caught(const Problem& problem, Solver mistake, const Case& input,
                      std::string_view expected) {
  return is_caught(problem, problem.solve(mistake, input), input, expected);
}

// Blanks and line ends never matter.
bool same_words(std::string_view a, std::string_view b);

using Catalog = std::vector<std::shared_ptr<const Problem>>;

// A problem that is bound only when it is wanted, since binding all would slow every start.
struct Listing {
  Statement statement;
  std::function<std::shared_ptr<const Problem>()> bind;
};
using Index = std::vector<Listing>;

Index index_of(const Catalog& catalog);
Catalog bind_all(const Index& index);

// By anything that it is called. These throw a UserError that suggests a name.
const Listing& listing_named(const Index& index, std::string_view name);
const Problem& problem_named(const Catalog& catalog, std::string_view name);

}  // namespace sharkfuzz
