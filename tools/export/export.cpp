#include "tools/export/export.h"

#include <fmt/core.h>

#include "core/error.h"
#include "tools/export/single_file.h"
#include "tools/support/embedded.h"

namespace sharkfuzz {
namespace {

std::string_view folder_of(const Problem& problem) {
  if (problem.info.folder.empty()) throw UserError(problem.name() + " has no source to export");
  return problem.info.folder;
}

std::string reader_for(const Problem& problem, std::string_view stream = "stdin") {
  return fmt::format("sharkfuzz::SubmissionReader reader{{{}, sharkfuzz::Edition::{}}};", stream,
                     problem.info.statement.edition == Edition::twin ? "twin" : "original");
}

// The source that opens a loop over an input's cases, which counts them in `number`.
std::string loop_over_cases(const Problem& problem) {
  const ExamForm form = problem.info.exam_form;
  return fmt::format("for (int number = 1, count = {}; number <= count; ++number) {{{}",
                     !problem.is_exam()          ? "1"
                     : form == ExamForm::counted ? "reader.number()"
                                                 : "10",
                     form == ExamForm::ten_numbered ? "\n    reader.number();" : "");
}

// The source of a function that throws if an input fits the shape but breaks another constraint.
std::string check_of_promises(const Problem& problem) {
  const std::string header = fmt::format("reference/{}/promises.h", problem.info.folder);
  if (!embedded_file(header)) return "void check_promises(std::string) {}\n";
  return without_harness_code(with_includes_inlined(
      fmt::format(R"(#include "core/submission_reader.h"
#include "{}"

void check_promises(std::string text) {{
  using namespace sharkfuzz::{};
  {}
  {}
    if (const auto why = objection_to(Instance::read(reader))) throw sharkfuzz::InputError({{}}, *why);
  }}
}}
)",
                  header, problem.info.folder,
                  reader_for(problem, R"(fmemopen(text.data(), text.size(), "r"))"),
                  loop_over_cases(problem)),
      embedded_file));
}

// Writes a text as C++ string literals, one for each line, with all unusual bytes escaped.
std::string string_literals(std::string_view text) {
  std::string literals = "\n    \"";
  for (const unsigned char c : text) {
    if (c == '\n')
      literals += "\\n\"\n    \"";
    else if (c < ' ' || c > '~' || c == '"' || c == '\\' || c == '?')
      literals += fmt::format("\\{:03o}", c);
    else
      literals += static_cast<char>(c);
  }
  return literals + '"';
}

}  // namespace

std::string export_solver(const Problem& problem, Solver solver) {
  if (problem.is_exam() && problem.solvers->are_programs())
    throw UserError("a folder's own programs solve one case, so there is none for --exam");
  if (const std::optional<Path> file = problem.file_of(solver)) return read_file(*file);
  problem.solvers->require_one();
  if (const std::optional<Path> file = problem.file_of(kReference)) return read_file(*file);
  if (problem.solvers->are_programs())
    throw UserError(problem.name() + " has no solver of its own");
  const std::string_view folder = folder_of(problem);
  const std::string name = problem.name_of(solver);
  const bool mistaken = solver.kind == Solver::Kind::mistake;
  const std::string header =
      solver == kReference ? fmt::format("reference/{}/rules.h", folder)
                           : fmt::format("solvers/{}/{}.h", folder, mistaken ? "mistakes" : "fast");
  const std::string setup =
      mistaken
          ? fmt::format("  {} mistake;\n  mistake.variant = {};\n",
                        struct_of_mistake(embedded_file(header).value_or(""), name), solver.variant)
          : "";
  const char* call = mistaken ? "mistake.run" : solver == kFast ? "solve_fast" : "Rules().run";
  const std::string print = problem.is_exam() ? loop_over_cases(problem) + R"(
    std::string answer = solve(reader);
    for (char& letter : answer) letter = letter == '\n' ? ' ' : letter;
    std::printf("#%d %s\n", number, answer.c_str());
  })"
                                              : "std::puts(solve(reader).c_str());";
  const std::string source =
      fmt::format(R"(// {}: the {} '{}', exported by sharkfuzz.

#include <cstdio>

#include "core/answer.h"
#include "core/submission_reader.h"
#include "{}"

std::string solve(sharkfuzz::SubmissionReader& reader) {{
  using namespace sharkfuzz::{};
{}  return sharkfuzz::answer_text({}(Instance::read(reader)));
}}

int main() {{
  {}
  {}
}}
)",
                  problem.name(), mistaken ? "deliberate mistake" : "solver", name, header, folder,
                  setup, call, reader_for(problem), print);
  return without_harness_code(with_includes_inlined(source, embedded_file));
}

std::string shape_within(const Shape& shape, const Subtask& subtask) {
  std::string source = shape.source;
  for (const std::string& condition : subtask.conditions) source += "\nwhere " + condition;
  return source;
}

std::string export_checker(const Comparison& comparison) {
  const auto literal = [](std::optional<double> number) {
    return number ? fmt::format("{}", *number) : "std::nullopt";
  };
  const std::string source = fmt::format(
      R"(// A checker, exported by sharkfuzz. Run it as: checker INPUT OUTPUT ANSWER

#include <fstream>
#include <iterator>

#include "core/comparison.h"

std::string text_of(const char* name) {{
  std::ifstream file(name, std::ios::binary);
  return {{std::istreambuf_iterator<char>(file), {{}}}};
}}

int main(int count, char** arguments) {{
  if (count < 4) return 3;
  using sharkfuzz::Comparison;
  const Comparison comparison{{Comparison::Unit::{}, {}, {}, {}}};
  return comparison.matches(text_of(arguments[3]), text_of(arguments[2])) ? 0 : 1;
}}
)",
      replaced(std::string(Comparison::kUnitNames[static_cast<int>(comparison.unit)]), "-", "_"),
      literal(comparison.tolerance), literal(comparison.relative_tolerance),
      comparison.counts_blanks);
  return with_includes_inlined(source, embedded_file);
}

std::string export_validator(const Problem& problem) {
  Words shapes = {string_literals(problem.info.shape->source)};
  for (const Subtask& subtask : problem.info.files.subtasks)
    shapes.push_back(string_literals(shape_within(*problem.info.shape, subtask)));
  const std::string source = fmt::format(R"(// An input validator, exported by sharkfuzz.

#include <cstdlib>
#include <iostream>
#include <iterator>
#include <vector>

#include "core/shape/strict_reader.h"

void check_promises(std::string text);

int main(int count, char** arguments) {{
  // The whole problem's, and then each subtask's.
  const std::vector<const char*> shapes = {{{}}};
  const char* shape = shapes.at(count > 1 ? std::atoi(arguments[1]) : 0);
  const std::string text(std::istreambuf_iterator<char>(std::cin), {{}});
  try {{
    sharkfuzz::read_strictly(sharkfuzz::Shape::parse(shape), text);
    check_promises(text);
  }} catch (const sharkfuzz::InputError& error) {{
    std::cerr << error.what() << '\n';
    return 43;
  }}
  return 42;
}}
)",
                                         joined(shapes, ","));
  return with_includes_inlined(source, embedded_file) + "\n" + check_of_promises(problem);
}

}  // namespace sharkfuzz
