#pragma once

// Wrong programs for free: a problem's right solutions, each with one edit.

#include <cstddef>
#include <deque>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "tools/data/goals.h"
#include "tools/folder/own_program.h"
#include "tools/runner/variants.h"

namespace sharkfuzz {

inline constexpr std::size_t kDefaultMutants = 400;

struct LiveMutant {
  // Within the problem's folder.
  std::string file;
  int line = 0;
  std::string before;
  std::string after;
  // Some input that is not among the tests kills it, so it is a hole in them.
  bool can_be_killed = false;
};

struct MutantScore {
  std::size_t killed = 0;
  // By file and line.
  std::vector<LiveMutant> alive;
  // No test killed these, but some test could not judge them, or time ran out first. They are
  // neither alive nor counted as made.
  std::size_t untried = 0;
  // Why none was made: nobody wrote a mutant, so it runs only where it can be confined.
  std::optional<std::string> obstacle;

  std::size_t made() const { return killed + alive.size(); }
};

// Places below are among the candidates, which may grow meanwhile.
class Mutants {
 public:
  // A built-in problem has its catalogue instead, and gets none.
  Mutants(const Problem& problem, Candidates& candidates, std::size_t most, Pool& pool,
          Listener& listener);

  bool is_empty() const { return mutants_.empty(); }
  // Looks for candidates that kill each, and adds some. Large ones are costly, so only `large` are
  // tried.
  void search(const std::vector<std::size_t>& large, std::uint64_t seed);
  // For killing those that are not easily killed, within each subtask too.
  std::vector<Goal> goals() const;
  // One that lives though it could be killed gets a goal from now on.
  MutantScore score(std::vector<std::size_t> tests);

 private:
  struct Original {
    Original(const Problem& problem, const Path& file, Listener& listener)
        : program(problem, file, Role::judged, listener) {}

    OwnProgram program;
    std::optional<Blueprint> blueprint;
    // What its mutants get on a candidate. Nothing where it fails, or is slow, itself.
    std::map<std::size_t, std::optional<Seconds>> limits;
  };
  struct Family {
    Original* original;
    Variants variants;
    // Its edits change types or sizes in native code, and were not built as a judge would. An array
    // that is too small may then spill harmlessly into another mutant's.
    bool may_hide_faults = false;
    // By worker.
    std::vector<std::unique_ptr<VariantRunner>> runners;
  };
  // A run is unjudged if the checker could not decide.
  enum class Result { unjudged, survived, killed };
  struct Mutant {
    Family* family;
    std::size_t edit;
    // On each candidate that it has been tried on.
    std::map<std::size_t, Result> results;
    bool needs_a_goal = false;
    // It turned out not to be a program: a script that does not parse, say.
    bool is_invalid = false;

    std::vector<std::size_t> killers() const;
    bool survived(std::size_t place) const;
  };
  // How many more kills a mutant should get.
  using Wish = std::function<int(const Mutant&)>;

  void add_mutants_of(Original& original, std::size_t most);
  // Gives each a build of its own, and forgets the runs that it survived.
  void build_alone(const std::vector<Mutant*>& mutants);
  // Finds the answer to each candidate, and times the originals on it, where that is still missing.
  void prepare(const std::vector<std::size_t>& places, Patience patience);
  Result run(int worker, Mutant& mutant, std::size_t place);
  // Runs each on these candidates in turn, until it has its wish or the time is up.
  void try_on(const std::vector<std::size_t>& places, const Wish& wish, const Deadline& deadline,
              Patience patience = Patience::steady);
  // Small cases that reach the lines on which mutants live, the hardest to come by first.
  std::vector<std::size_t> leads() const;
  void follow_leads(std::uint64_t seed, const Deadline& deadline);

  const Problem& problem_;
  Candidates& candidates_;
  Pool& pool_;
  Listener& listener_;
  std::deque<Original> originals_;
  std::deque<Family> families_;
  std::vector<Mutant> mutants_;
  std::map<std::size_t, std::string> answers_;
  std::optional<std::string> obstacle_;
  Seconds scoring_time_left_{30};
};

}  // namespace sharkfuzz
