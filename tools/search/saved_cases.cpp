#include "tools/search/saved_cases.h"

#include <algorithm>

#include "core/error.h"
#include "core/sha256.h"
#include "tools/problem/input_files.h"
#include "tools/problem/transcript.h"

namespace sharkfuzz {

std::string answer_file_text(std::string_view answer) {
  return std::string(trimmed_end(plain_answer(answer))) + "\n";
}

std::string answer_file_text(const Problem& problem, std::string_view answer) {
  if (problem.interactor) return plain_answer(answer);
  const Comparison& comparison = problem.info.files.comparison;
  const bool is_exact = comparison.unit == Comparison::Unit::exact || comparison.counts_blanks;
  return is_exact ? std::string(answer) : answer_file_text(answer);
}

Path save_counterexample(const Problem& problem, const Finding& finding, const Path& folder) {
  const std::string input = problem.inputs->write(finding.input);
  const std::string answer = answer_file_text(problem, finding.trial.expected);
  const auto is_free_for = [](const Path& file, const std::string& text) {
    std::error_code ignored;
    return !std::filesystem::exists(file, ignored) || read_file(file) == text;
  };
  for (std::string name = "v1-" + sha256(input).substr(0, 8);; name += "+") {
    Path file = folder / (name + ".in");
    if (!is_free_for(file, input) || !is_free_for(folder / (name + ".ans"), answer)) continue;
    if (finding.trial.trust != Trust::none && problem.has_answer_text(finding.input))
      write_file(folder / (name + ".ans"), answer);
    if (const Path call = folder / (name + ".call"); !finding.call.empty() && !exists(call))
      write_file(call, finding.call + "\n");
    write_file(file, input);
    return file;
  }
}

std::vector<Case> load_saved_cases(const Problem& problem, const Path& folder, Listener& listener) {
  std::vector<Case> inputs;
  std::error_code ignored;
  if (!std::filesystem::is_directory(folder, ignored)) return inputs;
  for (const Path& file : files_in(folder)) {
    if (file.extension() != ".in") continue;
    try {
      inputs.push_back(load_input(problem, file, listener));
    } catch (const UserError& error) {
      listener.note(
          phrase({"skipping a saved case: {0}", "저장된 반례를 건너뜁니다: {0}"}, error.what()));
    }
  }
  std::ranges::stable_sort(inputs, {},
                           [&](const Case& input) { return problem.inputs->size(input); });
  return inputs;
}

}  // namespace sharkfuzz
