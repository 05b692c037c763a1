#pragma once

#include <string>
#include <vector>

#include "tools/support/folder_walk.h"

namespace sharkfuzz {

struct StoredAnswer {
  std::string file;
  std::string text;
};

// A test as a setter stored it, not yet validated.
struct StoredTest {
  // The input's path within the folder or archive, without the extension.
  std::string name;
  // The input's full path, for messages.
  std::string file;
  std::string input;
  // More than one if, say, both a .out and a .ans are there.
  std::vector<StoredAnswer> answers;
};

// A test with the same input as an earlier one. Both count, as they would on a judge.
struct Repeat {
  std::string test;
  std::string same_as;
};

struct TestData {
  // In natural order.
  std::vector<StoredTest> tests;
  std::vector<UnusedFile> unused;
  std::vector<Repeat> repeats;
};

// Reads a folder or a zip archive. Throws UserError if it has no test, or is over the DataLimit.
TestData load_test_data(const Path& path);

}  // namespace sharkfuzz
