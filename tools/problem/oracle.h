#pragma once

#include <array>
#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "tools/problem/fault.h"
#include "tools/problem/reach.h"

namespace sharkfuzz {

// How far an answer can be relied on. It is confirmed if the reference gave it.
enum class Trust { none, unconfirmed, confirmed };
inline constexpr std::array<std::string_view, 3> kTrustNames = {"none", "unconfirmed", "confirmed"};

struct TrustedAnswer {
  std::string text;
  // The solver that gave the answer. Nothing if none answered in time.
  std::optional<Solver> solver;

  Trust trust() const {
    if (!solver) return Trust::none;
    return solver == kReference ? Trust::confirmed : Trust::unconfirmed;
  }
};

// How an answer is asked for.
struct Question {
  // The solver under test, if any. The answer must not come from it alone.
  std::optional<Solver> tested;
  Patience patience = Patience::thrifty;
  std::function<bool()> abandon_if;
};

struct OracleLimits {
  // The time for one solver on one case. The default is twice the time limit, and at least 4 s.
  std::optional<Seconds> budget;
  std::size_t cache_bytes = std::size_t{128} << 20U;
};

// Gives the answer that a run is judged by. There is one for each OracleKind. It remembers what it
// learns of the solvers, so a command shares one between its searches. Every call is safe from any
// thread, and may throw ProblemFault.
class Oracle {
 public:
  virtual ~Oracle() = default;

  // The answer never comes from the solver under test alone. It may come from the fast solver
  // alone, so use confirm() for an answer that is reported or written.
  TrustedAnswer answer(const Case& input, const Question& question = {}) {
    return find_answer(input, question);
  }
  // The reference's answer, which the fast solver must agree with; or, if the reference is too
  // slow, the fast solver's.
  TrustedAnswer confirm(const Case& input) {
    return ask_both(input, {.patience = Patience::patient});
  }
  // Runs the solver that gave an answer again, in new processes, and requires it to agree.
  virtual void repeat(const Case& /*input*/, const TrustedAnswer& /*answer*/) {}

  // Whether every input gets an answer, and so cheaply that there is no point in not asking.
  virtual bool is_instant() const { return false; }
  // Whether a case is likely to get no answer in time.
  virtual bool is_beyond_reach(const Case& /*input*/) { return false; }
  // A case like that one that is likely to get an answer, if there is one. `choice` picks among
  // them.
  virtual std::optional<Case> brought_within_reach(const Case& /*input*/,
                                                   std::uint64_t /*choice*/) {
    return std::nullopt;
  }
  // Whether an unconfirmed answer means that the reference was tried and was too slow.
  virtual bool tries_to_confirm() const { return false; }

  // Whether an input can pass the validator and still be one that the setter never meant. On such
  // an input the solvers fail or give no answer, which says nothing about the target.
  virtual bool doubts_inputs() const { return false; }

 protected:
  explicit Oracle(const Problem& problem) : problem_(problem) {}

  virtual TrustedAnswer ask(Solver solver, const Case& input, const Question& question) = 0;
  // Asks the fast solver, or the reference if the fast solver is missing or under test.
  TrustedAnswer ask_quickest(const Case& input, const Question& question);
  // Throws ProblemFault if the two solvers disagree.
  TrustedAnswer ask_both(const Case& input, const Question& question);

  const Problem& problem_;

 private:
  virtual TrustedAnswer find_answer(const Case& input, const Question& question) = 0;
};

// The problem must outlive the oracle.
std::shared_ptr<Oracle> make_oracle(const Problem& problem, Cancellation cancellation = {},
                                    OracleLimits limits = {});

// Throws OwnFault if the input is a test whose stored answer is wrong by a solver's.
void require_stored_answer_to_agree(const Problem& problem, const Case& input,
                                    const TrustedAnswer& solved);

// Tells the user why `cases` cases got no answer from the problem's oracle.
Phrase unchecked_warning(const Problem& problem, std::uint64_t cases);
// Tells the user that `cases` cases were compared only with the fast solver's answer.
Phrase unconfirmed_warning(std::uint64_t cases);

}  // namespace sharkfuzz
