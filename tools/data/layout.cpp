#include "tools/data/layout.h"

#include <algorithm>
#include <map>
#include <optional>
#include <set>
#include <tuple>

#include "tools/data/file_roles.h"
#include "tools/source/tokens.h"

namespace sharkfuzz {
namespace {

constexpr Wording kNotATest = {"not named like an input or an answer",
                               "입력이나 답 파일의 이름이 아님"};

// Whether this is a folder in which Kattis keeps test cases for its validators.
bool is_for_validators(const Path& folder) {
  static const std::set<std::string> names = {"invalid_input", "invalid_output", "invalid_answer",
                                              "valid_output"};
  std::string name = replaced(in_lower_case(folder.filename()), "-", "_");
  if (name.ends_with('s')) name.pop_back();
  return names.contains(name) || (name == "bad" && folder.parent_path().filename() == "data");
}

// For each Kattis or Polygon package, the one folder in it that holds tests.
std::map<Path, Path> test_folders_of(const Words& files) {
  const std::set<std::string> all(files.begin(), files.end());
  std::map<Path, Path> folders;
  for (const Path file : files) {
    const bool kattis = file.filename() == "problem.yaml";
    if (!kattis && file.filename() != "problem.xml") continue;
    const Path tests = file.parent_path() / (kattis ? "data" : "tests");
    const auto first = all.lower_bound(tests / "");
    if (first != all.end() && first->starts_with((tests / "").native()))
      folders[file.parent_path()] = tests;
  }
  return folders;
}

// If a file is where no test can be, returns it or the outermost such folder that holds it.
std::optional<UnusedFile> set_aside(const Path& file, const std::map<Path, Path>& test_folders) {
  Path place;
  for (const Path& part : file) {
    const auto package = test_folders.find(place);
    place /= part;
    if (part.native().starts_with('.') || part == "__MACOSX") return UnusedFile{place, kHiddenFile};
    // Polygon has a second set of tests in pretests/.
    if (package != test_folders.end() && package->second != place && part != "pretests")
      return UnusedFile{place, {"outside the package's tests", "패키지의 테스트 폴더 밖에 있음"}};
    if (place != file && is_for_validators(place))
      return UnusedFile{
          place, {"for validators, not for solutions", "풀이가 아니라 검증기를 위한 데이터"}};
  }
  return std::nullopt;
}

// Whether `pack`, in any format, uses this path for something other than a test.
bool is_written_by_pack(const Path& file) {
  const std::string top = *file.begin();
  if (top == "data") return is_among(file.extension().native(), ".yaml .desc");
  return top.starts_with("checker") || top.starts_with("hydro_checker") ||
         is_among(top,
                  "manifest.json catches.md init.yml config.yaml testlib.h problem problem.yaml "
                  "problem.txt .timelimit domjudge-problem.ini statement problem_statement "
                  "generators submissions input_validators output_validator output_validators");
}

// The files that `pack` wrote beside its tests, which need not be reported as unused. A file that
// is named like a test is never among them.
std::set<std::string> companions_of_packs(const Words& files) {
  const std::set<std::string> all(files.begin(), files.end());
  std::set<std::string> companions;
  for (const Path manifest : files) {
    if (manifest.filename() != "manifest.json" ||
        !all.contains(manifest.parent_path() / "catches.md"))
      continue;
    const std::string pack = manifest.parent_path() / "";
    for (const std::string& file : files) {
      if (!file.starts_with(pack) || !is_written_by_pack(file.substr(pack.size()))) continue;
      const FileRole::Kind kind = role_of(file.substr(pack.size())).kind;
      const bool is_test = kind == FileRole::Kind::input || kind == FileRole::Kind::answer;
      if (!is_test || !Path(file).has_extension()) companions.insert(file);
    }
  }
  return companions;
}

class Pairing {
 public:
  void add_input(const std::string& file, const FileRole& role) {
    for (std::size_t k = 0; k < role.keys.size(); ++k)
      places_[{role.kind, k, role.keys[k]}].push_back(inputs_.size());
    inputs_.push_back({{.input = file}, role.kind});
  }

  // Pairs an answer file with its input. Returns the reason if that is not possible.
  std::optional<Wording> add_answer(const std::string& file, const FileRole& role) {
    for (const FileRole::Kind kind : {FileRole::Kind::input, FileRole::Kind::possible_input}) {
      for (std::size_t k = 0; k < role.keys.size(); ++k) {
        const auto found = places_.find({kind, k, role.keys[k]});
        if (found == places_.end()) continue;
        if (found->second.size() > 1)
          return Wording{"an answer that fits several inputs", "어느 입력의 답인지 알 수 없음"};
        inputs_[found->second[0]].first.answers.push_back(file);
        return std::nullopt;
      }
    }
    return Wording{"an answer with no input", "입력 파일이 없는 답"};
  }

  void finish(Layout& layout) const {
    for (const auto& [test, kind] : inputs_) {
      if (kind == FileRole::Kind::input || !test.answers.empty()) {
        layout.tests.push_back(test);
      } else {
        layout.unused.push_back({test.input, kNotATest});
      }
    }
  }

 private:
  std::vector<std::pair<TestPaths, FileRole::Kind>> inputs_;
  std::map<std::tuple<FileRole::Kind, std::size_t, std::string>, std::vector<std::size_t>> places_;
};

// Names each test after its input, without the extension unless two names would then clash.
void name_tests(std::vector<TestPaths>& tests) {
  std::map<std::string, int> uses;
  for (TestPaths& test : tests) {
    test.name = Path(test.input).replace_extension();
    ++uses[test.name];
    if (test.name != test.input) ++uses[test.input];
  }
  for (TestPaths& test : tests) {
    if (uses[test.name] > 1) test.name = test.input;
  }
  std::ranges::sort(tests, naturally_before, &TestPaths::name);
}

}  // namespace

Layout layout_of(const Words& files) {
  Layout layout;
  const std::map<Path, Path> test_folders = test_folders_of(files);
  const std::set<std::string> companions = companions_of_packs(files);
  std::set<std::string> named;
  Pairing pairing;
  std::vector<std::pair<std::string, FileRole>> answers;
  for (const std::string& file : files) {
    if (const std::optional<UnusedFile> aside = set_aside(file, test_folders)) {
      if (!companions.contains(file) && named.insert(aside->name).second)
        layout.unused.push_back(*aside);
      continue;
    }
    const FileRole role = role_of(file);
    if (role.kind == FileRole::Kind::other) {
      layout.unused.push_back({file, kNotATest});
    } else if (role.kind == FileRole::Kind::answer) {
      answers.emplace_back(file, role);
    } else {
      pairing.add_input(file, role);
    }
  }
  for (const auto& [file, role] : answers) {
    if (const std::optional<Wording> why = pairing.add_answer(file, role))
      layout.unused.push_back({file, *why});
  }
  pairing.finish(layout);
  std::erase_if(layout.unused,
                [&](const UnusedFile& file) { return companions.contains(file.name); });
  name_tests(layout.tests);
  return layout;
}

}  // namespace sharkfuzz
