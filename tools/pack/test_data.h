#pragma once

#include <optional>
#include <string>
#include <vector>

#include "tools/support/files.h"

namespace sharkfuzz {

// A test as a setter stored it, not yet validated.
struct StoredTest {
  // Its path within the data, without the extension.
  std::string name;
  // For messages.
  std::string file;
  std::string input;
  std::optional<std::string> answer;
};

// Every `.in` file in a folder or a zip archive, with the `.out` or `.ans` beside it, in natural
// order. That covers each format that `pack` writes. Throws UserError if there is none.
std::vector<StoredTest> load_test_data(const Path& path);

}  // namespace sharkfuzz
