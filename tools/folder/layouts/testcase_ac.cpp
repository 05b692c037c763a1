// Reads the layout that testcase/FORMAT.en.md in https://github.com/testcase-ac/testcase-ac gives.

#include "tools/folder/folder_files.h"
#include "tools/folder/layouts/package.h"
#include "tools/toolchain/language.h"

namespace sharkfuzz {
namespace {

std::optional<double> scaled(const YAML::Node& number, double unit) {
  return number.IsNull() ? std::nullopt : std::optional(number.as<double>() * unit);
}

void add_by_name(Package& package, const Path& file) {
  const std::string name = file.filename();
  const std::size_t mark = name.find(".in");
  if (contains(name, ".out")) return;
  if (name.starts_with("correct")) {
    // Skip a file with no extension, which is probably a compiled solution.
    if (file.has_extension()) package.add_right_solution(file);
  } else if (name.starts_with("rejected")) {
    package.add_wrong_solution(file, false);
  } else if (name.starts_with("generator")) {
    package.add_generator(file);
  } else if (name.starts_with("singlegen")) {
    if (package.can_run(file))
      package.add_test(file, file.native() + ".out", false).arguments.emplace();
  } else if (mark != std::string::npos) {
    package.add_test(file, package.root / std::string(name).replace(mark, 3, ".out"),
                     name.starts_with("sample"));
  } else if (name.starts_with("testcase")) {
    package.add_test(file, "", false);
  } else if (file.stem() == "validator" && file.has_extension()) {
    package.add_validator(file);
  }
}

}  // namespace

void read_testcase_ac(Package& package) {
  Description& description = package.description;
  const YAML::Node metadata = load_yaml(package.root / "metadata.yaml");
  if (const YAML::Node title = entry_of(metadata, "title"); title.IsScalar())
    description.settings.title = title.Scalar();
  package.set_limits(scaled(entry_of(metadata, "timeLimitMs"), 0.001),
                     scaled(entry_of(metadata, "memoryLimitMb"), 1));
  for (const auto& code : entry_of(metadata, "codes")) {
    if (code.second.Scalar() == "pypy3" && find_tool(language_named("pypy")))
      package.files.setups[package.root / code.first.Scalar()].language = "pypy";
  }
  if (exists(package.root / "description.md"))
    description.statement = text_of(package.root / "description.md");

  for (const Path& file : files_in(package.root)) add_by_name(package, file);
  if (entry_of(metadata, "outputOnly").as<bool>(false)) package.add_test("/dev/null", "", false);
  if (entry_of(metadata, "isInteractive").as<bool>(false) ||
      exists(package.root / "interactor.cpp"))
    package.set_interactor(package.root / "interactor.cpp");
  // A special judge needs its checker, since comparing words would fail other right answers.
  if (exists(package.root / "checker.cpp") ||
      (entry_of(metadata, "isSpecialJudge").as<bool>(false) && !package.files.interactor))
    package.add_checker(package.root / "checker.cpp");
  package.files.comparison.unit = Comparison::Unit::spacing;
}

}  // namespace sharkfuzz
