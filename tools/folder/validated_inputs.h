#pragma once

#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "tools/folder/filtered_inputs.h"
#include "tools/folder/folder_info.h"
#include "tools/folder/helpers.h"

namespace sharkfuzz {

// Restricts a folder's InputForm to the inputs that all of the folder's validators accept.
class ValidatedInputs final : public FilteredInputs {
 public:
  ValidatedInputs(const Problem& problem, const FolderInfo& folder,
                  std::vector<const OwnProgram*> validators, Listener& listener)
      : FilteredInputs(problem, *folder.form),
        folder_(folder),
        validators_(std::move(validators)),
        listener_(listener) {}

  // Builds the validators. A package's may need an outdated language, but its tests are still
  // useful without them. So in that case this tells the listener and returns an empty list.
  std::vector<const OwnProgram*> working_validators() const;
  // Returns why a made-up input is invalid, or nothing if it is valid.
  std::optional<std::string> objection_to(const Case& input) const {
    return objection_at(paces_, input, nullptr);
  }
  // Reads a stored test, which must be valid in each of its groups. Throws InputError.
  Reading read_test(const std::string& bytes, const PackagedTest& test) const;

  Reading read(const std::string& bytes, Strictness strictness) const override;
  std::optional<std::string> unusable_validator() const override;
  bool can_shrink() const override;
  std::optional<Case> halved(const Case& input, std::string_view dimension) const override;

 private:
  bool admits(const Case& input) const override { return !objection_to(input); }
  using Objector = std::function<std::optional<std::string>(const Case&)>;

  // With no `rules`, the validators get the arguments for new inputs.
  std::optional<std::string> objection_at(std::vector<ValidatorPace>& paces, const Case& input,
                                          const GroupRules* rules) const;
  std::optional<std::string> unhurried_objection(const Case& input, const GroupRules* rules) const;
  std::optional<std::string> objection_of_every_group(const Case& input) const;
  Reading read_unless(const Objector& objection, const std::string& bytes,
                      Strictness strictness) const;
  void require_working(const OwnProgram& validator) const;

  const FolderInfo& folder_;
  const ProblemFiles& files_ = folder_.description.files;
  const std::vector<const OwnProgram*> validators_;
  Listener& listener_;
  mutable std::mutex mutex_;
  // One for each validator.
  mutable std::vector<ValidatorPace> paces_{validators_.size()};
  mutable std::optional<std::vector<const OwnProgram*>> working_;
  // If the validators do not work, this says why.
  mutable std::optional<std::string> fault_;
};

}  // namespace sharkfuzz
