#pragma once

#include <deque>
#include <memory>

#include "tools/folder/description.h"
#include "tools/folder/input_form.h"

namespace sharkfuzz {

// Holds a folder's ProblemInfo, and owns the texts that it points to. So it cannot be copied or
// moved.
class FolderInfo {
 public:
  FolderInfo(Description given, Listener& listener);
  FolderInfo(const FolderInfo&) = delete;
  FolderInfo& operator=(const FolderInfo&) = delete;

  const Description description;
  const std::unique_ptr<InputForm> form;
  // The form's profiles come first, and then one for each generator. A package with neither gets
  // one profile, which draws on its stored tests.
  ProblemInfo info;
  int profiles_of_form = 0;

 private:
  std::string_view kept(std::string text) { return texts_.emplace_back(std::move(text)); }
  Wording kept(const Phrase& sentence);
  void add_statement();
  void add_generators();
  void add_mistakes();

  std::deque<std::string> texts_;
};

}  // namespace sharkfuzz
