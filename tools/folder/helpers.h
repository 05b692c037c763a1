#pragma once

// These functions run a folder's validators and the generators of its stored tests, and interpret
// the results. Each throws ProblemFault or OwnFault if the program itself fails.

#include <atomic>
#include <optional>
#include <string>

#include "tools/folder/own_program.h"

namespace sharkfuzz {

// The exit status by which a Kattis checker or validator accepts.
inline constexpr int kKattisAccepts = 42;

// Gives these files to a run, with their paths as its first arguments.
RunOptions with_files(std::vector<NamedFile> files);

// The line of a helper's messages that best says why it objects.
std::string reason_given_in(const Outcome& outcome);

// An uncaught exception exits with 1, just as a rejection does. It counts as a rejection if it
// looks deliberate, or if it could come from parsing a text that need not be well formed.
bool may_be_a_rejection(const Outcome& outcome, bool is_well_formed);

// How a validator has run so far. Some packages' validators never end on many invalid inputs, and
// thousands of those are tried, so a validator that has hung is not waited for at length again.
struct ValidatorPace {
  std::atomic<bool> has_hung = false;
  // The time of the quickest run that accepted an input.
  std::atomic<Seconds> quickest = Seconds::max();
};

// Returns nothing if the validator accepts the input, and otherwise its reason.
std::optional<std::string> ask_validator(const Problem& problem, const OwnProgram& validator,
                                         const Words& arguments, const Case& input,
                                         ValidatorPace& pace);

// Whether a generator ended well, and printed more than blanks.
bool has_printed(const Outcome& outcome);
// Says what a generator did instead, in words that follow its name.
std::string account_of_no_input(const Outcome& outcome);

// Returns what a generator prints, without validating it.
std::string print_with(const Problem& problem, const OwnProgram& generator, const Words& arguments);

// Runs a generator that writes several tests, and returns those of the named files that it wrote.
std::vector<NamedFile> files_written_by(const Problem& problem, const OwnProgram& generator,
                                        const Words& arguments, const Words& names);

}  // namespace sharkfuzz
