#include "tools/pack/test_data.h"

#include <algorithm>

#include "reference/common/unicode.h"
#include "tools/pack/bundle.h"
#include "tools/support/error.h"

namespace sharkfuzz {

std::vector<StoredTest> load_test_data(const Path& path) {
  const Bundle files = read_bundle(path, [](const Path& name) {
    // macOS puts a ._NAME beside every file that it archives.
    const bool hidden = name.filename().native().starts_with('.');
    return !hidden &&
           (name.extension() == ".in" || name.extension() == ".out" || name.extension() == ".ans");
  });
  std::vector<StoredTest> tests;
  for (const auto& [name, bytes] : files) {
    if (!name.ends_with(".in")) continue;
    StoredTest& test =
        tests.emplace_back(StoredTest{Path(name).replace_extension(), path / name, bytes});
    for (const char* extension : {".out", ".ans"}) {
      if (const auto answer = files.find(test.name + extension); answer != files.end())
        test.answer = to_utf8(answer->second);
    }
  }
  if (tests.empty()) throw UserError("there is no .in file in " + path.string());
  std::ranges::sort(tests, naturally_before, &StoredTest::name);
  return tests;
}

}  // namespace sharkfuzz
