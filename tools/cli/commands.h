#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

#include "tools/cli/arguments.h"
#include "tools/cli/console.h"
#include "tools/cli/problem_finder.h"
#include "tools/problem/problem.h"

namespace sharkfuzz {

enum class Exit { success = 0, failure_found = 1, unusable = 2, own_fault = 3, inconclusive = 4 };

inline constexpr Option kExam = {
    "exam", "",
    "The form of Samsung's test: several cases in one input, and a line '#t answer' for each"};
inline constexpr Option kExamForm = {
    "exam-form", "FORM",
    "As --exam, in the form counted (T, then T cases), ten (ten cases) or ten-numbered (each after "
    "its number). The default is the form that the one target reads, or else counted"};

inline constexpr Option kUnconfined = {
    "unconfined", "",
    "Run programs with your full rights. Edits and mutants are confined all the same"};

inline constexpr Wording kSolving = {"solving {0}", "답을 구하는 중: {0}"};

struct Invocation {
  ProblemFinder& problems;
  const Arguments& arguments;
  Console& console;

  // The problem that the first operand names, in the exam form if --exam is given.
  const Problem& problem() const { return in_form(problems.find(arguments.operands().at(0))); }
  const Problem& in_form(const Problem& single) const;
  Catalog catalog() const { return problems.catalog(); }
  Words operands_after_problem() const {
    return {arguments.operands().begin() + 1, arguments.operands().end()};
  }
  const Style& style() const { return console.style(); }
};

inline constexpr std::size_t kAnyNumber = ~std::size_t{0};

struct Command {
  std::string_view name;
  std::string_view operands;
  std::size_t least_operands;
  std::size_t most_operands;
  std::string_view summary;
  std::string_view description;
  std::vector<Option> options;
  // The examples leave out the program's name.
  std::vector<std::string_view> examples;
  Exit (*run)(const Invocation&);
};

// Whether the command line asks for the exam form.
bool wants_exam(const Arguments& arguments);
// The parts of a folder that the command line names.
GivenParts given_parts_of(const Arguments& arguments);

// All commands, in the order of --help.
const std::vector<Command>& commands();

// Each of these is defined in a file of its own.
std::vector<Command> debugging_commands();
std::vector<Command> folder_commands();
std::vector<Command> judging_commands();
std::vector<Command> campaign_commands();
std::vector<Command> test_data_commands();
std::vector<Command> basic_commands();

}  // namespace sharkfuzz
