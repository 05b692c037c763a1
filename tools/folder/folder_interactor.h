#pragma once

#include "tools/folder/own_program.h"
#include "tools/folder/stored_tests.h"
#include "tools/process/dialogue.h"

namespace sharkfuzz {

// Runs a folder's interactor as testlib's are run, or as Kattis runs an output validator.
class FolderInteractor final : public Interactor {
 public:
  FolderInteractor(const Problem& problem, const Description& description, const StoredTests& tests,
                   Listener& listener)
      : description_(description),
        tests_(tests),
        program_(problem, description.files.interactor.value(), Role::helper, listener) {}

  const OwnProgram& program() const { return program_; }

  Launch launch() const override { return program_.built().launch(); }
  Job job_for(const Job& program) const override;
  bool accepts(const Outcome& ending) const override;
  std::string output_of(const DialogueLog& log,
                        const std::optional<Outcome>& ending) const override;

 private:
  const Description& description_;
  const StoredTests& tests_;
  const OwnProgram program_;
};

}  // namespace sharkfuzz
