#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "tools/data/disputes.h"
#include "tools/data/families/families.h"
#include "tools/data/memo.h"
#include "tools/data/subtasks.h"
#include "tools/engine/time_outs.h"
#include "tools/problem/oracle.h"
#include "tools/problem/problem.h"
#include "tools/support/listener.h"
#include "tools/support/parallel.h"
#include "tools/support/stored_text.h"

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

// Where a case comes from.
struct Pedigree {
  // The name of its profile, or a few words on how else it was made.
  std::string source;
  std::optional<Derivation> derivation;
  // Set if sharkfuzz made the case, but in a way that no Derivation describes.
  bool is_made_up = false;
  // The answer in the setter's own file. Programs are judged by it if no solver answers.
  std::optional<StoredText> stored_answer;
};

// A case that is offered as a candidate. It is made only then, so few large ones are in memory.
struct Newcomer {
  // Returns nothing if the case cannot be made after all.
  std::function<std::optional<Case>()> make;
  Pedigree pedigree;
};

// What is known of a candidate's answer.
struct AnswerFacts {
  // Enough of the answer to tell its kind.
  std::string start;
  std::string hash;
  std::size_t bytes = 0;
  std::size_t words = 0;
  std::size_t different_words = 0;
  // Set if many cases share the answer, such as NO or -1, which a wrong program may give by chance.
  bool is_usual = false;

  // Whether it is nearly the same answer over and over, to many queries.
  bool is_monotonous() const { return words >= 100 && different_words == 1; }
};

// A case that might become a test, and what it is good for.
struct Candidate {
  // How large a case is, beside the largest of its subtasks. Only a folder's cases are ranked.
  enum class Bulk { unranked, tiny, middling, near_greatest };

  StoredText text;
  // False if no solver answered in time. Such a case is a test only by its stored answer.
  bool answered = true;
  Pedigree pedigree;
  std::string hash;
  // Empty if the text is on disk. Candidates::input_of() gives the case in either event.
  Case held;
  long long values = 0;
  bool is_large = false;
  Bulk bulk = Bulk::unranked;
  Events met;
  Events decisive;
  Measures measures{};
  HardFamilies families;
  // How many statements the first right solution ran, or 0 if that is not known.
  std::uint64_t steps = 0;
  // The verdict of each of the problem's wrong_solvers() on it, or nothing for an unjudged run.
  std::vector<std::optional<Verdict>> verdicts;
  AnswerFacts answer;
  // Set if the input is so long that a folder's programs and their mutants are slow on it.
  bool is_costly = false;
  SubtaskSet subtasks;
  // Set if the case is in none of the problem's subtasks, is disputed, or is reserved as a sample.
  bool is_set_aside = false;

  bool can_be_a_test() const { return (answered || pedigree.stored_answer) && !is_set_aside; }
  bool catches(std::size_t solver) const {
    return verdicts[solver] && verdicts[solver] != Verdict::passed;
  }
  bool is_in(std::size_t subtask) const { return std::ranges::binary_search(subtasks, subtask); }
};

// Indexes into a list of candidates.
using Places = std::vector<std::size_t>;

// The first of those that can be a test and have the most values. The list must not be empty.
std::size_t largest_test_among(const std::vector<Candidate>& all);
// Takes a candidate from each source in turn, so that every kind of case comes early.
Places varied(const std::vector<Candidate>& all, std::size_t most,
              const std::function<bool(const Candidate&)>& is_wanted);

// A list of distinct candidates. Their order depends on the seed alone, never on --jobs.
class Candidates {
 public:
  // Pass an `oracle` to share its cached answers with other searches.
  Candidates(const Problem& problem, Pool& pool, Listener& listener,
             std::shared_ptr<Oracle> oracle = nullptr,
             std::shared_ptr<Memo> memo = std::make_shared<Memo>());

  const Problem& problem() const { return problem_; }
  Pool& pool() const { return pool_; }
  Listener& listener() const { return listener_; }
  const std::shared_ptr<Oracle>& oracle() const { return oracle_; }
  Memo& memo() const { return *memo_; }
  Disputes& disputes() const { return disputes_; }

  const std::vector<Candidate>& all() const { return all_; }
  Case input_of(std::size_t place) const;
  // The answer of a solver, or else the stored one.
  std::optional<std::string> answer_of(std::size_t place,
                                       Patience patience = Patience::steady) const;

  // Adds the inputs that are new, and returns the index of every input in all().
  Places add(const std::vector<Case>& inputs, const std::string& source);
  // As add(), for generated inputs, whose answers are not worth a long wait.
  Places add_made_up(const std::vector<Case>& inputs, const std::string& source);
  // As add(). A newcomer that cannot be made has no index.
  Places admit(const std::vector<Newcomer>& newcomers);

  // Adds a large sample of every profile.
  void generate(std::uint64_t seed, std::size_t at_least);
  // Adds a small sample, which still has every recipe of all but the huge profiles.
  void generate_few(std::uint64_t seed);
  // Adds a better case for each measure, by local search from the best there is.
  void improve_records(std::uint64_t seed);

  // Finds the families of the newer candidates, and the bulk and the usual answer of all.
  void study();

  void set_aside_the_disputed();
  void set_aside(std::size_t place) { all_[place].is_set_aside = true; }
  void note_steps(std::size_t place, std::uint64_t steps) { all_[place].steps = steps; }

 private:
  // Adds the newcomers, to be evaluated later. Returns the place of each, if it could be made.
  std::vector<std::optional<std::size_t>> enter(const std::vector<Newcomer>& newcomers);
  void enter_scheduled(std::uint64_t seed, std::size_t count, bool skips_large_profiles);
  void enter_large_recipes(std::uint64_t seed);
  void enter_for_subtasks(std::uint64_t seed, int of_each_profile);
  void evaluate_the_new();
  void evaluate(Candidate& candidate, const Case& input);
  // `place` is the solver's index in Problem::wrong_solvers().
  std::optional<Verdict> verdict_of(std::size_t place, Solver solver, const Case& input,
                                    const std::optional<std::string>& answer);
  void rank_by_bulk();
  void mark_the_usual_answer();

  const Problem& problem_;
  Pool& pool_;
  Listener& listener_;
  std::shared_ptr<Oracle> oracle_;
  std::shared_ptr<Memo> memo_;
  mutable Disputes disputes_{*oracle_};
  // These two have an entry for each wrong solver. The second has what its verdicts depend on.
  std::vector<TimeOuts> time_outs_;
  Words identities_;
  const Subtasks subtasks_{problem_};
  std::vector<Candidate> all_;
  std::size_t evaluated_ = 0;
  std::size_t studied_ = 0;
  std::map<std::string, std::size_t> place_by_hash_;
};

}  // namespace sharkfuzz
