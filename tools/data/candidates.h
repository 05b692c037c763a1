#pragma once

#include <algorithm>
#include <atomic>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "tools/data/subtasks.h"
#include "tools/engine/time_outs.h"
#include "tools/problem/oracle.h"
#include "tools/problem/problem.h"
#include "tools/support/listener.h"
#include "tools/support/parallel.h"

namespace sharkfuzz {

// How a generated case can be made again from its seed.
struct Derivation {
  int profile = 0;
  std::uint64_t index = 0;
  // Steps of local search from there, on this measure.
  int steps = 0;
  std::size_t measure = 0;
};

// The random numbers of the local search on a measure.
inline Rng climbing_rng(std::uint64_t seed, std::size_t measure) {
  return Rng(Rng::mix(seed, measure));
}

// A case that might become a test, and what it is good for.
struct Candidate {
  Case input;
  std::string text;
  // Its profile, or how else it was made.
  std::string source;
  Events met;
  Events decisive;
  Measures measures{};
  // What each of the problem's wrong_solvers() earns on it. Nothing where the run was not judged.
  std::vector<std::optional<Verdict>> verdicts;
  std::optional<Derivation> derivation;
  // It was made here too, in another way.
  bool is_made_up = false;
  // One that no solver answers in time cannot be a test with an answer.
  bool answered = true;
  // From the setter's own file. Programs are judged by it where no solver answers.
  std::optional<std::string> stored_answer;
  // Enough of the answer to tell its kind.
  std::string answer_start;
  // Many cases have it, such as NO or -1, so a wrong program may well give it by chance.
  bool has_the_usual_answer = false;
  // A folder's programs, and all their mutants, take long on it.
  bool is_costly = false;
  SubtaskSet subtasks;
  // It is in none of the problem's subtasks, or is kept to be a sample.
  bool is_set_aside = false;

  bool can_be_a_test() const { return answered && !is_set_aside; }
  bool catches(std::size_t solver) const {
    return verdicts[solver] && verdicts[solver] != Verdict::passed;
  }
  bool is_in(std::size_t subtask) const { return std::ranges::binary_search(subtasks, subtask); }
};

// Distinct candidates. Their order depends on the seed alone, never on the number of jobs.
class Candidates {
 public:
  // With an oracle to share, what it learns here need not be learnt again.
  Candidates(const Problem& problem, Pool& pool, Listener& listener,
             std::shared_ptr<Oracle> oracle = nullptr)
      : problem_(problem),
        pool_(pool),
        listener_(listener),
        oracle_(oracle ? std::move(oracle) : make_oracle(problem, listener.cancellation)),
        time_outs_(problem.wrong_solvers().size()) {
    problem.solvers->require_one();
    problem.programs.prepare();
  }

  const std::shared_ptr<Oracle>& oracle() const { return oracle_; }

  const std::vector<Candidate>& all() const { return all_; }

  // Returns the place of each input, new or not.
  std::vector<std::size_t> add(const std::vector<Case>& inputs, const std::string& source);
  // Likewise, for ones that are not worth a long wait for their answers.
  std::vector<std::size_t> add_made_up(const std::vector<Case>& inputs, const std::string& source);
  // Likewise. Each needs only its input and source, and its derivation or stored answer if any.
  std::vector<std::size_t> admit(const std::vector<Candidate>& newcomers);

  // Adds a large sample of every profile.
  void generate(std::uint64_t seed, std::size_t at_least);
  // Adds a small one, which still meets every recipe of all but the huge profiles.
  void generate_few(std::uint64_t seed);
  // Adds a better case for each measure, by local search from the best there is.
  void improve_records(std::uint64_t seed);
  // Adds changed copies of those that give the rarer kinds of answer.
  void vary_rare_ones(std::uint64_t seed);
  void mark_the_usual_answer();

  void set_aside(std::size_t place) { all_[place].is_set_aside = true; }

 private:
  void appraise(Candidate& candidate);
  // `place` is the solver's among the wrong ones.
  std::optional<Verdict> verdict_of(std::size_t place, Solver solver, const Case& input,
                                    const std::optional<std::string>& answer);
  void generate_first(std::uint64_t seed, std::size_t count, int of_each_subtask_profile);

  const Problem& problem_;
  Pool& pool_;
  Listener& listener_;
  std::shared_ptr<Oracle> oracle_;
  // By wrong solver.
  std::vector<TimeOuts> time_outs_;
  const Subtasks subtasks_{problem_};
  std::vector<Candidate> all_;
  std::map<std::string, std::size_t> place_by_hash_;
};

}  // namespace sharkfuzz
