#pragma once

#include <array>
#include <deque>
#include <map>
#include <mutex>
#include <optional>
#include <string>

#include "core/error.h"
#include "tools/catalog/reach.h"

namespace sharkfuzz {

// How far an answer can be relied on. It is confirmed if the reference gave it.
enum class Trust { none, unconfirmed, confirmed };
inline constexpr std::array<std::string_view, 3> kTrustNames = {"none", "unconfirmed", "confirmed"};

struct TrustedAnswer {
  std::string text;
  // Nothing if no solver answered in time.
  std::optional<Solver> solver;

  Trust trust() const {
    if (!solver) return Trust::none;
    return solver == kReference ? Trust::confirmed : Trust::unconfirmed;
  }
};

// A fault of a folder's problem, with the input if there is one.
OwnFault fault_of(const Problem& problem, const std::string& cause,
                  std::optional<std::string_view> input = std::nullopt);
// Enough of an answer to know it by.
std::string quoted_answer(std::string_view text);
// To end a message about a stored answer that a solver's differs from: a sentence if only one of
// the two is UTF-8, and else nothing.
std::string_view hint_on_encodings(std::string_view stored, std::string_view solved);

// One of a problem's own programs failed on an input, or its two solvers disagree.
struct ProblemFault : OwnFault {
  ProblemFault(const Problem& of, Case on, std::string program, const std::string& what_happened);

  const Problem* problem;
  Case input;
  // Empty for a disagreement.
  std::string culprit;
  // The message without its opening and the input.
  std::string cause;
};

// The checker accepts the right answer, but neither accepted nor rejected one program's output.
struct CheckerFault : ProblemFault {
  using ProblemFault::ProblemFault;
};

// How an answer is asked for.
struct Question {
  // The solver that the answer must not rest on alone.
  std::optional<Solver> tested;
  Patience patience = Patience::thrifty;
  std::function<bool()> abandon_if;
};

struct OracleLimits {
  // For one solver on one case. Without it, twice the problem's time limit, and at least 4 s.
  std::optional<Seconds> budget;
  std::size_t cache_bytes = std::size_t{128} << 20U;
};

// Gives the trusted answer to a case. Solvers that may fail get a budget, their answers are cached,
// and a size that was too much for one is not waited for again. Others are simply called.
// Every call is safe from any thread, and may throw ProblemFault.
class Oracle {
 public:
  explicit Oracle(const Problem& problem, Cancellation cancellation = {}, OracleLimits limits = {});

  // To judge a run by. It never rests on the solver under test alone. A built-in fast solver, and
  // any when the patience is steady, is taken at its word here, so use confirm() for an answer that
  // is reported or written.
  TrustedAnswer answer(const Case& input, const Question& question = {});
  // The reference's answer, which the fast solver must agree with; or, if the reference is too
  // slow, the fast solver's.
  TrustedAnswer confirm(const Case& input);
  // Runs the solver that gave an answer again, in new processes, and requires it to agree.
  void repeat(const Case& input, const TrustedAnswer& answer);
  // Whether a case is likely to get no answer.
  bool is_beyond_reach(const Case& input);

 private:
  // An answer, or else how long it was waited for in vain.
  struct Entry {
    std::optional<std::string> text;
    Seconds waited{};
  };

  TrustedAnswer from_solvers(const Case& input, const Question& question);
  TrustedAnswer upheld(std::string stated, const Case& input, const Question& question);
  TrustedAnswer compare(const Case& input, const Question& question);
  TrustedAnswer ask(Solver solver, const Case& input, const Question& question);
  std::optional<std::string> ask_within_budget(Solver solver, const Case& input,
                                               const Question& question);
  std::optional<Solution> run(Solver solver, const Case& input, const Attempt& attempt);
  void remember(const std::string& key, const Entry& entry);

  const Problem& problem_;
  const Cancellation cancellation_;
  const Seconds longest_;
  const std::size_t most_cached_bytes_;
  std::mutex mutex_;
  Reach reference_reach_{longest_};
  // Python may have three times the limit, and 2 s more.
  Reach fast_reach_{2 * longest_};
  // By solver and input.
  std::map<std::string, Entry> cache_;
  std::deque<std::string> oldest_first_;
  std::size_t cached_bytes_ = 0;
};

}  // namespace sharkfuzz
