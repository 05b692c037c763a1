#pragma once

#include <deque>
#include <memory>

#include "tools/folder/description.h"
#include "tools/folder/folder_files.h"
#include "tools/folder/input_form.h"

namespace sharkfuzz {

// Holds a folder's ProblemInfo, and owns the texts that it points to. So it cannot be copied or
// moved.
class FolderInfo {
 public:
  // `is_valid` asks the validators. It is not called until an input is needed.
  FolderInfo(Description given, const std::function<bool(const Case&)>& is_valid,
             Listener& listener);
  FolderInfo(const FolderInfo&) = delete;
  FolderInfo& operator=(const FolderInfo&) = delete;

  const Description description;
  const std::unique_ptr<InputForm> form;
  // The form's profiles come first, and then one for each generator. A package with no generator,
  // and at best a guess at its inputs, gets one more, which draws on its stored tests.
  ProblemInfo info;
  int profiles_of_form = 0;

  bool runs_a_validator_backwards() const { return !info.shape && can_draw_inputs(info.files); }

 private:
  std::string_view kept(std::string text) { return texts_.emplace_back(std::move(text)); }
  Wording kept(const Phrase& sentence);
  void add_statement();
  void add_generators();
  void add_mistakes();

  std::deque<std::string> texts_;
};

}  // namespace sharkfuzz
