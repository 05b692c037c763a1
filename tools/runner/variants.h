#pragma once

// Runs a program with each of thousands of edits, without a build for each.

#include <functional>
#include <limits>
#include <memory>
#include <vector>

#include "tools/edits/edit.h"
#include "tools/process/keeper.h"
#include "tools/runner/target.h"
#include "tools/toolchain/blueprint.h"

namespace sharkfuzz {

// A set of edits, with the one program or warm server that can run any of them.
struct Variants {
  Remade program;
  std::vector<SourceEdit> edits;
  // For each edit, the arguments that make the program run it.
  std::vector<Words> arguments;
  // How many edits were given up though the compiler had not refused them.
  std::size_t dropped = 0;
};

// A batch of edits, and the function that builds them.
struct VariantsBuild {
  std::vector<SourceEdit> edits;
  std::function<Variants(const std::vector<SourceEdit>&, Listener&)> make;

  // The result holds only the edits that compile. Throws Cancelled.
  Variants operator()(Listener& listener) const { return make(edits, listener); }
};

// Whether to optimise native code. That pays only when variants run on large cases.
enum class Optimising { no, yes };

// Splits the edits, in order, into batches that are not empty. Edits that need a copy of the whole
// source are costly, so only the first few of them are kept. The first batch has at most
// `first_batch` edits, for a caller that wants a few of them soon. The blueprint must outlive the
// result.
std::vector<VariantsBuild> plan_variants(
    const Blueprint& blueprint, std::vector<SourceEdit> edits, Optimising optimising,
    std::size_t first_batch = std::numeric_limits<std::size_t>::max());

// The least time to give a variant, on a case that takes the original program `own_time`.
Seconds variant_limit(const Target& original, Seconds own_time);
// Whether a variant's run gave the right answer.
bool is_right(const Problem& problem, const Case& input, std::string_view expected,
              const Outcome& outcome);

// Runs variants for one thread.
class VariantRunner {
 public:
  // Throws UserError if the kernel cannot confine the variants.
  explicit VariantRunner(const Variants& variants);

  // A run that takes too long may end as a crash.
  Outcome run(std::size_t edit, const std::string& input, Seconds limit,
              const Cancellation& cancellation) const;

 private:
  const Variants& variants_;
  Keeper keeper_;
};

}  // namespace sharkfuzz
