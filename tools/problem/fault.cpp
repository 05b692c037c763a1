#include "tools/problem/fault.h"

#include <fmt/core.h>

#include "core/text.h"
#include "core/unicode.h"

namespace sharkfuzz {
namespace {

constexpr std::size_t kQuotedAnswerBytes = 200;
constexpr std::size_t kQuotedInputBytes = 4096;

std::string start_of(std::string_view text, std::size_t bytes) {
  text = trimmed_end(text);
  return std::string(text.substr(0, bytes)) + (text.size() > bytes ? "..." : "");
}

}  // namespace

OwnFault fault_of(const Problem& problem, const std::string& cause,
                  std::optional<std::string_view> input) {
  std::string text =
      fmt::format("the problem {} is at fault, and not the target: {}", problem.name(), cause);
  if (!input) return OwnFault(text);
  text += "\nThe input is:\n" + start_of(*input, kQuotedInputBytes);
  if (const Words& marks = problem.info.files.shape_marks; !marks.empty())
    text += "\nIt may break the statement. Check it against these marks in the shape:\n- " +
            joined(marks, "\n- ");
  return OwnFault(text);
}

std::string quoted_answer(std::string_view text) {
  return "'" + start_of(text, kQuotedAnswerBytes) + "'";
}

std::string_view hint_on_encodings(std::string_view stored, std::string_view solved) {
  if (is_utf8(stored) == is_utf8(solved)) return "";
  return is_utf8(solved) ? ". The answer's file is not UTF-8, and may be CP949: save it as UTF-8"
                         : ". The solver's output is not UTF-8, and may be CP949: save its source "
                           "as UTF-8";
}

ProblemFault::ProblemFault(const Problem& of, Case on, std::string program,
                           const std::string& what_happened)
    : OwnFault(of.solvers->are_programs()
                   ? fault_of(of, what_happened, of.inputs->write(on))
                   : OwnFault(fmt::format(
                         "sharkfuzz is at fault on {}: {}. Please report this input:\n{}",
                         of.name(), what_happened, of.inputs->write(on)))),
      problem(&of),
      input(std::move(on)),
      culprit(std::move(program)),
      cause(what_happened) {}

UserError no_reference_error(const Problem& problem) {
  return UserError(problem.name() +
                   " has no reference, so the answer to a new input is not known. Add a brute "
                   "force, such as brute.py");
}

}  // namespace sharkfuzz
