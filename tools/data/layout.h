#pragma once

#include <string>
#include <vector>

#include "core/text.h"
#include "tools/support/folder_walk.h"

namespace sharkfuzz {

struct TestPaths {
  // The name is unique among the tests.
  std::string name;
  std::string input;
  Words answers;
};

// Every file is in one test, or else is named in `unused`, by itself or by its folder. The
// exception is what `pack` itself writes beside its tests.
struct Layout {
  // In natural order.
  std::vector<TestPaths> tests;
  std::vector<UnusedFile> unused;
};

// Finds the tests among the paths within a folder or an archive, from the names alone.
Layout layout_of(const Words& files);

}  // namespace sharkfuzz
