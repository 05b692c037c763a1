#pragma once

// Mutants are copies of a problem's right solutions with one edit each, which tests should catch.

#include <cstddef>
#include <deque>
#include <map>
#include <memory>
#include <set>
#include <string>
#include <vector>

#include "tools/data/goals.h"
#include "tools/folder/own_program.h"
#include "tools/runner/variants.h"
#include "tools/support/durations.h"

namespace sharkfuzz {

inline constexpr std::size_t kDefaultMutants = 400;

struct LiveMutant {
  // The path within the problem's folder.
  std::string file;
  int line = 0;
  std::string before;
  std::string after;
  // Set if some input outside the tests kills the mutant, which shows a hole in the tests.
  bool can_be_killed = false;
};

struct MutantScore {
  std::size_t killed = 0;
  // Sorted by file and line.
  std::vector<LiveMutant> alive;
  // The number that no test killed, but that some test could not judge, or that there was no time
  // for. They count neither as alive nor as made.
  std::size_t untried = 0;
  // Set if programs cannot be confined here. Mutants are unreviewed code, so none is made then.
  std::optional<std::string> obstacle;

  std::size_t made() const { return killed + alive.size(); }
};

// Makes and runs the mutants. A "place" is an index into the candidates, which may grow meanwhile.
class Mutants {
 public:
  // A built-in problem gets no mutants, since it has its known mistakes.
  Mutants(const Problem& problem, Candidates& candidates, std::size_t most, Pool& pool,
          Listener& listener);

  // Looks for candidates that kill each mutant, and may add new ones. Large candidates are costly,
  // so only those in `large` are tried.
  void search(const Places& large, std::uint64_t seed);
  // A goal for each mutant that is hard to kill, and one for each subtask that can kill it.
  std::vector<Goal> goals() const;
  // Runs the mutants on the tests. A mutant that survives them gets a goal from now on.
  MutantScore score(Places tests);

 private:
  struct Original {
    Original(const Problem& problem, const Path& file, Listener& listener)
        : program(problem, file, Role::judged, listener) {}

    OwnProgram program;
    std::optional<Blueprint> blueprint;
    // What the results of its mutants depend on, apart from their edits and the case.
    std::string identity;
    // Its mutants' time limit on each candidate. Nothing where the original fails or is slow.
    std::map<std::size_t, std::optional<Seconds>> limits;
  };
  struct Family {
    Original* original;
    Variants variants;
    // Set if the edits change types or sizes in native code, and the mutants share one binary. An
    // array that is too small may then overflow harmlessly into another mutant's.
    bool may_hide_faults = false;
    // The counted time that each run takes before the solution starts.
    Seconds time_to_start{};
    // One runner for each worker.
    std::vector<std::unique_ptr<VariantRunner>> runners;
  };
  // A run is unjudged if the checker could not decide. A time-out kills too.
  enum class Result { unjudged, survived, killed, timed_out };
  struct Mutant {
    Family* family;
    std::size_t edit;
    // The result on each candidate that the mutant has run on.
    std::map<std::size_t, Result> results;
    bool needs_a_goal = false;
    // Set if the mutant turned out not to be a program, such as a script that does not parse.
    bool is_invalid = false;

    Places killers() const;
    bool survived(std::size_t place) const;
    // Whether it has yet to run on a prepared candidate, and can.
    bool is_due_on(std::size_t place) const;
  };
  // Says how many more candidates that kill a mutant should be found.
  using KillsWanted = std::function<int(const Mutant&)>;
  // Whether all the mutants get a part of the time, or each in turn gets all that it needs.
  enum class Sharing { even, first_come };

  void add_mutants_of(Original& original, std::size_t most);
  void limit_memory(Original& original) const;
  // Raises the limits by what the mutants' shared program needs. False if that would be too much.
  bool make_room_for(Family& family) const;
  // Gives each of these mutants a binary of its own, and forgets the runs that it survived.
  void build_alone(const std::vector<Mutant*>& mutants);
  // Finds the answer to each candidate, and times the originals on it, where that is still missing.
  void prepare(const Places& places, Patience patience);
  Result run(int worker, Mutant& mutant, std::size_t place);
  // As run(), unless the memo has the result.
  Result result_on(int worker, Mutant& mutant, std::size_t place);
  Seconds cost_of(const Mutant& mutant, std::size_t place) const;
  std::vector<Seconds> shares_of(Seconds allowance, Sharing sharing, const Places& places,
                                 const KillsWanted& kills_wanted) const;
  // Runs each mutant on these candidates in turn, until it has enough kills or has used its share
  // of the allowance. Returns the counted time that this took.
  Seconds try_on(const Places& places, const KillsWanted& kills_wanted, Seconds allowance,
                 Sharing sharing = Sharing::even, Patience patience = Patience::steady);
  // Small cases that reach a line with a live mutant, with the killers of hard mutants first.
  Places promising_cases() const;
  void mutate_promising_cases(std::uint64_t seed, Seconds allowance);

  const Problem& problem_;
  Candidates& candidates_;
  Pool& pool_;
  Listener& listener_;
  std::deque<Original> originals_;
  std::deque<Family> families_;
  std::vector<Mutant> mutants_;
  std::map<std::size_t, StoredText> answers_;
  // The candidates that have been prepared patiently.
  std::set<std::size_t> waited_for_;
  std::optional<std::string> obstacle_;
  Seconds scoring_time_left_ = durations::kCountedMutantScoring;
};

}  // namespace sharkfuzz
