#include "tools/folder/folder_interactor.h"

#include "tools/folder/helpers.h"
#include "tools/folder/input_form.h"
#include "tools/folder/rulings.h"
#include "tools/problem/transcript.h"

namespace sharkfuzz {
namespace {

constexpr const char* kInteractorsOutput = "output";

}  // namespace

Job FolderInteractor::job_for(const Job& program) const {
  const Case input = case_from({.text = program.input, .stored_test = program.stored_test});
  const ProblemFiles& files = description_.files;
  const PackagedTest* test = tests_.test_of(input);
  const bool has_answer = test != nullptr && test->answer;
  const NamedFile answer{"answer", has_answer ? read_file(*test->answer) : ""};
  RunOptions run = with_files({{"input", program.input}});
  const auto name = [&](const std::string& file) {
    run.arguments.push_back(std::string(kScratchPlaceholder) + file);
  };
  if (files.follows_kattis(program_.file())) {
    run.files.given.push_back(answer);
    run.files.wanted = kattis_feedback_files();
    name(answer.name);
    name("");
  } else {
    run.files.wanted = {kInteractorsOutput};
    name(kInteractorsOutput);
    if (files.layout == FolderLayout::polygon && has_answer) {
      run.files.given.push_back(answer);
      name(answer.name);
    }
  }
  std::ranges::copy(tests_.arguments_for(program_.file(), input),
                    std::back_inserter(run.arguments));
  return {.time_limit = program_.built().limits.time,
          .arguments = std::move(run.arguments),
          .files = std::move(run.files)};
}

bool FolderInteractor::accepts(const Outcome& ending) const {
  return ruling_in(ending, description_, program_.file()).value_or(Ruling{}).kind !=
         Ruling::Kind::wrong;
}

std::string FolderInteractor::output_of(const DialogueLog& log,
                                        const std::optional<Outcome>& ending) const {
  Transcript transcript{.lines = log.lines(), .lines_of_program = log.lines_of_program()};
  if (!ending) return transcript.text();
  // An exception may come from reading what the program said, but not if that is nothing so far.
  const bool has_thrown_alone = !uncaught_exception_in(*ending).empty() && !log.has_heard_program();
  const std::optional<Ruling> ruling =
      has_thrown_alone ? std::nullopt : ruling_in(*ending, description_, program_.file());
  transcript.has_failed = !ruling;
  transcript.ruling =
      ruling
          ? *ruling
          : Ruling{.comment = account_of_no_ruling(*ending, description_.files, program_.file())};
  if (const std::string* written = ending->file_left(kInteractorsOutput))
    transcript.written = *written;
  return transcript.text();
}

}  // namespace sharkfuzz
