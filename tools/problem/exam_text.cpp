#include "tools/problem/exam_text.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/error.h"
#include "core/shape/lenient_reader.h"
#include "core/shape/number_source.h"
#include "core/shape/reader.h"
#include "core/shape/strict_reader.h"
#include "core/unicode.h"

namespace sharkfuzz {
namespace {

// Without a shape, finding where a case ends costs one run of the validator for each line.
constexpr std::size_t kMostLinesToTry = 2000;

// Reads one case from the numbers of several, and stores in `end` where that case ends.
struct FirstInput : NumberSource {
  std::size_t* end;
  void end_input() const { *end = next; }
};

Case case_in_exam(const Problem& single, const std::string& text, std::size_t number) {
  try {
    return single.inputs->read(text, Strictness::strict).input;
  } catch (const InputError& error) {
    const std::string_view message = error.what();
    throw InputError({},
                     fmt::format("in case {}, {}", number, message.substr(message.find(' ') + 1)));
  }
}

ExamReading read_by_shape(const Problem& exam, const std::string& bytes, Strictness strictness) {
  const Problem& single = exam.single();
  const Shape& shape = *exam.info.shape;
  const PastedInput all = strictness == Strictness::strict
                              ? PastedInput{read_strictly(shape, bytes)}
                              : read_leniently(shape, bytes);
  const Numbers numbers = to_numbers(shape, all.value);
  ExamReading reading{.title = all.title};
  const bool is_counted = exam.info.exam_form == ExamForm::counted;
  const std::size_t count = is_counted ? numbers[0] : kTenCases;
  for (std::size_t next = is_counted ? 1 : 0; reading.cases.size() < count;) {
    if (exam.info.exam_form == ExamForm::ten_numbered) ++next;
    const Value value = read_value(*single.info.shape, FirstInput{{numbers, next}, &next});
    reading.cases.push_back(
        case_in_exam(single, write_text(*single.info.shape, value), reading.cases.size() + 1));
  }
  return reading;
}

// Each case but the last ends at the first line that makes it valid.
ExamReading read_by_validator(const Problem& exam, const std::string& bytes,
                              Strictness strictness) {
  const Problem& single = exam.single();
  const bool is_counted = exam.info.exam_form == ExamForm::counted;
  const std::string text =
      strictness == Strictness::strict ? bytes : with_lf_line_ends(to_utf8(bytes));
  const std::vector<std::string_view> lines = lines_of(text);
  const std::string_view first = lines.empty() ? "" : trimmed(lines[0]);
  std::size_t count = is_counted ? 1 : kTenCases;
  while (is_counted && count <= kMostExamCases && first != std::to_string(count)) ++count;
  if (count > kMostExamCases)
    throw InputError(
        {}, fmt::format("the first line must be the number of cases, 1..{}", kMostExamCases));
  if (count > 1 && single.file_of(kReference) && !single.info.can_change_inputs())
    throw InputError({}, "nothing tells where one case ends: add an input.shape or a validator");

  ExamReading reading;
  std::string piece;
  for (std::size_t line = is_counted ? 1 : 0, numbered = 0; line < lines.size(); ++line) {
    if (exam.info.exam_form == ExamForm::ten_numbered && numbered == reading.cases.size()) {
      if (trimmed(lines[line]) != std::to_string(++numbered))
        throw InputError({}, fmt::format("case {} must start with its number", numbered));
      continue;
    }
    piece.append(lines[line]).push_back('\n');
    if (reading.cases.size() + 1 == count) continue;
    if (line > kMostLinesToTry)
      throw InputError(
          {}, fmt::format("without an input.shape, the last case must start within {} lines",
                          kMostLinesToTry));
    try {
      reading.cases.push_back(single.inputs->read(piece, strictness).input);
      piece.clear();
    } catch (const InputError&) {
      continue;
    }
  }
  if (reading.cases.size() + 1 < count)
    throw InputError({}, fmt::format("case {} is missing or not valid", reading.cases.size() + 1));
  reading.cases.push_back(single.inputs->read(piece, strictness).input);
  return reading;
}

}  // namespace

std::shared_ptr<const Shape> exam_shape_of(const Problem& single, ExamForm form) {
  if (!single.info.shape) return nullptr;
  const Shape& shape = *single.info.shape;
  if (std::ranges::any_of(shape.nodes, [](const Node& node) {
        return node.is_open && node.rounds == Node::Rounds::lines && node.tells.empty();
      }))
    throw UserError("--exam cannot be used for " + single.name() +
                    ": its input runs to the end of the file, so no case can follow it");
  const auto unused = [&](std::string name) {
    while (std::ranges::count(shape.nodes, name, &Node::text) +
               std::ranges::count(shape.nodes, name, &Node::index) >
           0)
      name += "_";
    return name;
  };
  std::string source = form == ExamForm::counted
                           ? fmt::format("{0}:1..{1}\nrepeat {0}\n", unused("T"), kMostExamCases)
                       : form == ExamForm::ten
                           ? fmt::format("repeat {}\n", kTenCases)
                           : fmt::format("repeat {0}:{1}\n  {2}:{0}..{0}\n", unused("T"), kTenCases,
                                         unused("number"));
  for (const std::string_view line : lines_of(shape.source)) source += fmt::format("  {}\n", line);
  try {
    return std::make_shared<const Shape>(Shape::parse(source));
  } catch (const ShapeError& error) {
    throw UserError(fmt::format("--exam cannot be used for {}, whose shape cannot be repeated: {}",
                                single.name(), error.what()));
  }
}

ExamReading read_exam(const Problem& exam, const std::string& bytes, Strictness strictness) {
  return (exam.info.shape ? read_by_shape : read_by_validator)(exam, bytes, strictness);
}

std::string exam_answer(const Problem& single, std::size_t number, std::string_view answer) {
  if (single.info.has_plain_answers)
    return fmt::format("#{} {}", number, fmt::join(words_of(answer), " "));
  // A folder's answer keeps its line breaks, and its final blanks if the comparison needs them.
  const Comparison& comparison = single.info.files.comparison;
  if (comparison.unit != Comparison::Unit::exact && !comparison.counts_blanks)
    answer = trimmed_end(answer);
  else if (answer.ends_with('\n'))
    answer.remove_suffix(1);
  return fmt::format("#{} {}", number, answer);
}

std::optional<std::vector<std::string_view>> answers_in_exam(std::string_view output,
                                                             std::size_t count) {
  std::vector<std::string_view> answers;
  const char* const end = output.data() + output.size();
  for (const std::string_view word : words_of(output)) {
    if (answers.size() == count || word != fmt::format("#{}", answers.size() + 1)) {
      if (answers.empty()) return std::nullopt;
      continue;
    }
    if (!answers.empty()) answers.back() = {answers.back().data(), word.data()};
    // The one blank after a label is no part of the answer.
    answers.emplace_back(std::min(word.data() + word.size() + 1, end), end);
  }
  return answers.size() == count ? std::optional(answers) : std::nullopt;
}

}  // namespace sharkfuzz
