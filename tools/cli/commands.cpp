#include "tools/cli/commands.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/error.h"
#include "tools/cli/shared_options.h"
#include "tools/data/zip_reader.h"
#include "tools/runner/exam_form.h"

namespace sharkfuzz {
namespace {

constexpr Option kReferenceFile = {"reference", "FILE",
                                   "A folder's brute force, whatever its name"};
constexpr Option kGenerator = {
    "generator", "'FILE WORDS'",
    "A folder's generator and its arguments, in which {seed} stands for the seed", true};
constexpr Option kCheckerFile = {"checker", "FILE", "A folder's checker, whatever its name"};
constexpr Option kValidatorFile = {"validator", "FILE", "A folder's validator, whatever its name"};
constexpr Option kShapeOption = {"shape", "FILE", "A folder's shape, in place of input.shape"};

ExamForm exam_form_of(const Invocation& call, const Problem& single) {
  const Arguments& arguments = call.arguments;
  if (const std::optional<std::string> name = arguments.text(kExamForm)) {
    const auto* found = std::ranges::find(kExamFormNames, *name);
    if (found == kExamFormNames.end())
      throw UserError(
          fmt::format("--exam-form is '{}', allowed counted, ten or ten-numbered", *name));
    return static_cast<ExamForm>(found - kExamFormNames.begin());
  }
  const std::vector<Path>& targets = call.problems.targets();
  const bool has_one_file =
      targets.size() == 1 && is_regular_file(targets[0]) && !is_zip(targets[0]);
  // Tests that are given as files have a form of their own.
  if ((!has_one_file && !arguments.has(kCmd)) || arguments.has(kData)) return ExamForm::counted;
  const ExamForm form =
      exam_form_read_by(single, target_of(arguments, second_operand(arguments)), call.console);
  if (form != ExamForm::counted)
    call.console.note(
        phrase({"it reads ten cases and no count, so it is tested as with --exam-form {0}",
                "케이스 수를 읽지 않고 케이스 10개를 읽으므로 --exam-form {0} 형식으로 검사합니다"},
               kExamFormNames[static_cast<int>(form)]));
  return form;
}

}  // namespace

const Problem& Invocation::in_form(const Problem& single) const {
  return wants_exam(arguments) ? problems.exam(single, [&] { return exam_form_of(*this, single); })
                               : single;
}

bool wants_exam(const Arguments& arguments) {
  return arguments.has(kExam) || arguments.has(kExamForm);
}

GivenParts given_parts_of(const Arguments& arguments) {
  GivenParts parts{arguments.text(kReferenceFile), arguments.text(kCheckerFile),
                   arguments.text(kValidatorFile), arguments.text(kShapeOption)};
  for (const std::string& line : arguments.all(kGenerator))
    parts.generators.push_back(GivenGenerator::parse(line));
  return parts;
}

const std::vector<Command>& commands() {
  static const std::vector<Command> kAll = [] {
    std::vector<Command> all;
    for (const auto group : {debugging_commands, folder_commands, judging_commands,
                             campaign_commands, test_data_commands, basic_commands}) {
      for (Command& command : group()) {
        // Any command that takes a problem may run that problem's programs.
        if (contains(command.operands, "PROBLEM"))
          command.options.insert(command.options.end(),
                                 {kReferenceFile, kGenerator, kCheckerFile, kValidatorFile,
                                  kShapeOption, kUnconfined});
        if (const auto exam = std::ranges::find(command.options, kExam.name, &Option::name);
            exam != command.options.end())
          command.options.insert(exam + 1, kExamForm);
        command.options.insert(command.options.end(), {kLocale, kHelp});
        all.push_back(std::move(command));
      }
    }
    return all;
  }();
  return kAll;
}

}  // namespace sharkfuzz
