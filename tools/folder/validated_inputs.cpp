#include "tools/folder/validated_inputs.h"

#include <fmt/core.h>

#include "core/shape/input_error.h"
#include "tools/folder/helpers.h"
#include "tools/folder/stored_tests.h"
#include "tools/folder/word_edits.h"
#include "tools/problem/fault.h"

namespace sharkfuzz {

std::vector<const OwnProgram*> ValidatedInputs::working_validators() const {
  const std::lock_guard lock(mutex_);
  if (working_) return *working_;
  const bool can_do_without =
      files_.is_imported() && !folder_.info.shape && !folder_.runs_a_validator_backwards();
  try {
    for (const OwnProgram* validator : validators_) {
      validator->built();
      if (can_do_without) require_working(*validator);
    }
  } catch (const OwnFault& fault) {
    if (!can_do_without) throw;
    const std::string_view cause = fault.what();
    fault_ = cause.substr(0, cause.find(":\n")).substr(cause.find(": ") + 2);
    listener_.note(
        phrase({"no input is changed or shrunk, since {0}", "입력을 바꾸거나 줄이지 않습니다: {0}"},
               *fault_));
    return working_.emplace();
  }
  return working_.emplace(validators_);
}

// A validator that needs a missing module, or Python 2, would seem to reject everything.
void ValidatedInputs::require_working(const OwnProgram& validator) const {
  std::optional<std::string> why;
  ValidatorPace pace;
  for (const std::string& text : small_stored_texts(folder_.description)) {
    why = ask_validator(problem_, validator, case_from({text}), pace);
    if (!why) return;
  }
  if (why)
    throw fault_of(problem_,
                   fmt::format("{} rejects the problem's own tests ({})", validator.name(), *why));
}

std::optional<std::string> ValidatedInputs::objection_at(std::vector<ValidatorPace>& paces,
                                                         const Case& input) const {
  const std::vector<const OwnProgram*> validators = working_validators();
  for (std::size_t v = 0; v < validators.size(); ++v) {
    if (const std::optional<std::string> why =
            ask_validator(problem_, *validators[v], input, paces[v]))
      return validators[v]->name() + " rejects it" + (why->empty() ? "" : ": " + *why);
  }
  return std::nullopt;
}

Reading ValidatedInputs::read(const std::string& bytes, Strictness strictness) const {
  Reading reading = inner_.read(bytes, strictness);
  // A text that somebody stored or chose gets the whole wait.
  std::vector<ValidatorPace> unhurried(validators_.size());
  const std::optional<std::string> why = objection_at(unhurried, reading.input);
  if (!why) return reading;
  // With no shape, only the validator can tell data from stray blanks, so retry with tidier texts.
  if (strictness == Strictness::lenient && !folder_.info.shape) {
    const std::string text = write(reading.input);
    for (const std::string& tidy : {tidied(text), join_words(split_words(trimmed(text)))}) {
      reading = inner_.read(tidy, Strictness::strict);
      if (!objection_at(unhurried, reading.input)) return reading;
    }
  }
  throw InputError({}, *why);
}

std::optional<std::string> ValidatedInputs::unusable_validator() const {
  if (folder_.description.has_only_tests() || folder_.info.shape || !files_.generators.empty())
    return std::nullopt;
  if (files_.lacks_a_validator) return "it is of a kind that cannot be run here";
  return working_validators().empty() ? fault_ : std::nullopt;
}

bool ValidatedInputs::can_shrink() const {
  return !folder_.description.has_only_tests() &&
         (folder_.info.shape || (!working_validators().empty() && !files_.lacks_a_validator));
}

std::optional<Case> ValidatedInputs::halved(const Case& input, std::string_view dimension) const {
  // NOLINTNEXTLINE(bugprone-parent-virtual-call): without a shape, the valid shrink steps halve it.
  if (!folder_.info.shape) return Inputs::halved(input, dimension);
  return FilteredInputs::halved(input, dimension);
}

}  // namespace sharkfuzz
