#pragma once

// Runs a program with each of thousands of edits, without a build for each.

#include <functional>
#include <memory>
#include <vector>

#include "tools/edits/edit.h"
#include "tools/process/keeper.h"
#include "tools/runner/target.h"
#include "tools/toolchain/blueprint.h"

namespace sharkfuzz {

// Edits that one program, or one server, can run.
struct Variants {
  Remade program;
  std::vector<SourceEdit> edits;
  // For each edit, what tells the program to run it.
  std::vector<Words> arguments;
  // How many edits were given up though the compiler had not refused them.
  std::size_t dropped = 0;
};

// A share of the edits, and the way to make them ready.
struct VariantsBuild {
  std::vector<SourceEdit> edits;
  std::function<Variants(const std::vector<SourceEdit>&, Listener&)> make;

  // The variants' edits are those of the share that build. Throws Cancelled.
  Variants operator()(Listener& listener) const { return make(edits, listener); }
};

// Of native code. It pays only where variants run on large cases.
enum class Optimising { no, yes };

// Shares out the edits, in their order, and no share is empty. Those that need a copy of the whole
// source are costly, and only the first few are taken. The blueprint must outlive the result.
std::vector<VariantsBuild> plan_variants(const Blueprint& blueprint, std::vector<SourceEdit> edits,
                                         Optimising optimising = Optimising::no);

// The least time to give a variant, on a case that takes the program itself so long.
Seconds variant_limit(const Target& original, Seconds own_time);
// Whether a variant's run gave the right answer.
bool is_right(const Problem& problem, const Case& input, std::string_view expected,
              const Outcome& outcome);

// For one thread.
class VariantRunner {
 public:
  // Throws UserError if the kernel cannot confine them.
  explicit VariantRunner(const Variants& variants);

  // A run that takes too long may end as a crash.
  Outcome run(std::size_t edit, const std::string& input, Seconds limit,
              const Cancellation& cancellation) const;

 private:
  const Variants& variants_;
  Keeper keeper_;
};

}  // namespace sharkfuzz
