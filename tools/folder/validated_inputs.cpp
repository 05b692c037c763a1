#include "tools/folder/validated_inputs.h"

#include <fmt/core.h>

#include <algorithm>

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
    why = ask_validator(problem_, validator, files_.setup_of(validator.file()).arguments,
                        case_from({text}), pace);
    if (!why) return;
  }
  if (why)
    throw fault_of(problem_,
                   fmt::format("{} rejects the problem's own tests ({})", validator.name(), *why));
}

std::optional<std::string> ValidatedInputs::objection_at(std::vector<ValidatorPace>& paces,
                                                         const Case& input,
                                                         const GroupRules* rules) const {
  const std::vector<const OwnProgram*> validators = working_validators();
  for (std::size_t v = 0; v < validators.size(); ++v) {
    const Path& file = validators[v]->file();
    const Words arguments = rules != nullptr && rules->validating.contains(file)
                                ? rules->validating.at(file)
                                : files_.setup_of(file).arguments;
    if (const std::optional<std::string> why =
            ask_validator(problem_, *validators[v], arguments, input, paces[v]))
      return validators[v]->name() + " rejects it" + (why->empty() ? "" : ": " + *why);
  }
  return std::nullopt;
}

// A text that somebody stored or chose gets the whole wait.
std::optional<std::string> ValidatedInputs::unhurried_objection(const Case& input,
                                                                const GroupRules* rules) const {
  std::vector<ValidatorPace> paces(validators_.size());
  return objection_at(paces, input, rules);
}

// No group need hold all the others, so an input is valid if any one of them takes it.
std::optional<std::string> ValidatedInputs::objection_of_every_group(const Case& input) const {
  std::optional<std::string> why = unhurried_objection(input, nullptr);
  const std::vector<GroupRules>& groups = folder_.description.rules;
  const auto takes_it = [&](const GroupRules& rules) {
    return !unhurried_objection(input, &rules);
  };
  return why && groups.size() > 1 && std::ranges::any_of(groups, takes_it) ? std::nullopt : why;
}

Reading ValidatedInputs::read_unless(const Objector& objection, const std::string& bytes,
                                     Strictness strictness) const {
  Reading reading = inner_.read(bytes, strictness);
  const std::optional<std::string> why = objection(reading.input);
  if (!why) return reading;
  // With no shape, only the validator can tell data from stray blanks, so retry with tidier texts.
  if (strictness == Strictness::lenient && !folder_.info.shape) {
    const std::string text = write(reading.input);
    for (const std::string& tidy : {tidied(text), join_words(split_words(trimmed(text)))}) {
      reading = inner_.read(tidy, Strictness::strict);
      if (tidy != text && !objection(reading.input)) return reading;
    }
  }
  throw InputError({}, *why);
}

Reading ValidatedInputs::read(const std::string& bytes, Strictness strictness) const {
  return read_unless([&](const Case& input) { return objection_of_every_group(input); }, bytes,
                     strictness);
}

Reading ValidatedInputs::read_test(const std::string& bytes, const PackagedTest& test) const {
  if (test.rules.empty()) return read(bytes, Strictness::lenient);
  const auto objection = [&](const Case& input) -> std::optional<std::string> {
    for (const std::size_t index : test.rules) {
      const GroupRules& rules = folder_.description.rules[index];
      // Setters often give the samples no arguments, though the validator cannot do without.
      const bool has_none = std::ranges::all_of(
          rules.validating, [](const auto& entry) { return entry.second.empty(); });
      if (auto why = unhurried_objection(input, &rules);
          why && (!has_none || objection_of_every_group(input)))
        return why;
    }
    return std::nullopt;
  };
  return read_unless(objection, bytes, Strictness::lenient);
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
