#include "tools/data/test_data.h"

#include <map>
#include <optional>

#include "core/sha256.h"
#include "core/unicode.h"
#include "tools/data/data_limit.h"
#include "tools/data/layout.h"
#include "tools/data/zip_reader.h"

namespace sharkfuzz {
namespace {

using Contents = std::map<std::string, std::string>;

Words names_in_folder(const Path& folder, std::vector<UnusedFile>& unused) {
  Words names;
  for (const Path& file : walk_folder(folder, unused))
    names.push_back(file.lexically_relative(folder));
  return names;
}

Contents read_from_folder(const Path& folder, const Words& names) {
  DataLimit declared(folder);
  for (const std::string& name : names)
    declared.count_file(name, std::filesystem::file_size(folder / name));
  DataLimit actual(folder);
  Contents contents;
  for (const std::string& name : names)
    actual.count_file(name, (contents[name] = read_file(folder / name)).size());
  return contents;
}

Words files_of_tests(const std::vector<TestPaths>& tests) {
  Words names;
  for (const TestPaths& test : tests) {
    names.push_back(test.input);
    names.insert(names.end(), test.answers.begin(), test.answers.end());
  }
  return names;
}

// Inputs that differ only in blanks and line ends count as the same.
std::vector<Repeat> repeats_among(const std::vector<StoredTest>& tests) {
  std::vector<Repeat> repeats;
  std::map<std::string, std::string> first_by_hash;
  for (const StoredTest& test : tests) {
    const std::string text = to_utf8(test.input);
    std::string words;
    for (const std::string_view word : words_of(text)) words.append(word).push_back(' ');
    const auto [first, is_new] = first_by_hash.emplace(sha256(words), test.name);
    if (!is_new) repeats.push_back({test.name, first->second});
  }
  return repeats;
}

}  // namespace

TestData load_test_data(const Path& path) {
  TestData data;
  std::optional<ZipReader> zip;
  if (std::filesystem::is_regular_file(path)) {
    zip.emplace(path, data.unused);
  } else if (!std::filesystem::is_directory(path)) {
    throw UserError("cannot read " + path.string() + ": there is no such folder or archive");
  }
  const Layout layout = layout_of(zip ? zip->names() : names_in_folder(path, data.unused));
  for (const UnusedFile& file : layout.unused) data.unused.push_back({path / file.name, file.why});
  if (layout.tests.empty()) {
    throw UserError("there is no test in " + path.string() +
                    ": inputs have names like 1.in, in/1.txt, input1.txt or 01" +
                    unused_lines(data.unused));
  }

  const Words wanted = files_of_tests(layout.tests);
  Contents contents = zip ? zip->read(wanted) : read_from_folder(path, wanted);
  for (const TestPaths& files : layout.tests) {
    StoredTest test{files.name, path / files.input, std::move(contents.at(files.input))};
    for (const std::string& name : files.answers) {
      if (!test.answers.empty()) {
        data.unused.push_back({path / name,
                               {"a second answer to a test, so it is only checked",
                                "한 테스트의 두 번째 답이라 맞는지만 확인함"}});
      }
      test.answers.push_back({path / name, to_utf8(contents.at(name))});
    }
    data.tests.push_back(std::move(test));
  }
  data.repeats = repeats_among(data.tests);
  return data;
}

}  // namespace sharkfuzz
