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
  // The steps of hill climbing from that case, and the measure that they raise.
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
  // The name of its profile, or a few words on how else it was made.
  std::string source;
  Events met;
  Events decisive;
  Measures measures{};
  // The verdict of each of the problem's wrong_solvers() on it, or nothing for an unjudged run.
  std::vector<std::optional<Verdict>> verdicts;
  std::optional<Derivation> derivation;
  // Set if sharkfuzz made the case, but in a way that no Derivation describes.
  bool is_made_up = false;
  // False if no solver answered in time. Such a case cannot be a test.
  bool answered = true;
  // The answer in the setter's own file. Programs are judged by it if no solver answers.
  std::optional<std::string> stored_answer;
  // Enough of the answer to tell its kind.
  std::string answer_start;
  // Set if many cases share its answer, such as NO or -1, which a wrong program may give by chance.
  bool has_the_usual_answer = false;
  // Set if the input is so long that a folder's programs and their mutants are slow on it.
  bool is_costly = false;
  SubtaskSet subtasks;
  // Set if the case is in none of the problem's subtasks, or is reserved as a sample.
  bool is_set_aside = false;

  bool can_be_a_test() const { return answered && !is_set_aside; }
  bool catches(std::size_t solver) const {
    return verdicts[solver] && verdicts[solver] != Verdict::passed;
  }
  bool is_in(std::size_t subtask) const { return std::ranges::binary_search(subtasks, subtask); }
};

// A list of distinct candidates. Their order depends on the seed alone, never on --jobs.
class Candidates {
 public:
  // Pass an `oracle` to share its cached answers with other searches.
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

  // Adds the inputs that are new, and returns the index of every input in all().
  std::vector<std::size_t> add(const std::vector<Case>& inputs, const std::string& source);
  // As add(), for generated inputs, whose answers are not worth a long wait.
  std::vector<std::size_t> add_made_up(const std::vector<Case>& inputs, const std::string& source);
  // As add(). Each newcomer needs only its input and source, and any derivation or stored answer.
  std::vector<std::size_t> admit(const std::vector<Candidate>& newcomers);

  // Adds a large sample of every profile.
  void generate(std::uint64_t seed, std::size_t at_least);
  // Adds a small sample, which still has every recipe of all but the huge profiles.
  void generate_few(std::uint64_t seed);
  // Adds a better case for each measure, by local search from the best there is.
  void improve_records(std::uint64_t seed);
  // Adds mutations of the candidates that give the rarer kinds of answer.
  void vary_rare_ones(std::uint64_t seed);
  void mark_the_usual_answer();

  void set_aside(std::size_t place) { all_[place].is_set_aside = true; }

 private:
  void evaluate(Candidate& candidate);
  // `place` is the solver's index in Problem::wrong_solvers().
  std::optional<Verdict> verdict_of(std::size_t place, Solver solver, const Case& input,
                                    const std::optional<std::string>& answer);
  void generate_first(std::uint64_t seed, std::size_t count, int of_each_subtask_profile);

  const Problem& problem_;
  Pool& pool_;
  Listener& listener_;
  std::shared_ptr<Oracle> oracle_;
  // One for each wrong solver.
  std::vector<TimeOuts> time_outs_;
  const Subtasks subtasks_{problem_};
  std::vector<Candidate> all_;
  std::map<std::string, std::size_t> place_by_hash_;
};

}  // namespace sharkfuzz
