#include "tools/folder/layouts/layouts.h"

#include <fmt/core.h>

#include <algorithm>
#include <functional>

#include "core/error.h"
#include "tools/toolchain/language.h"

namespace sharkfuzz {
namespace {

// Whether the file has a role on testcase.ac, and none in our own layout.
bool is_part_of_testcase_ac(const Path& file) {
  const std::string name = file.filename();
  const Words starts = {"rejected", "generator", "singlegen", "testcase", "description.md"};
  return is_called_correct(file) || file.extension() == ".in" ||
         std::ranges::any_of(starts, [&](const auto& start) { return name.starts_with(start); });
}

}  // namespace

bool is_called_correct(const Path& file) {
  return file.filename().native().starts_with("correct") && language_of(file) != nullptr;
}

FolderLayout layout_of(const Path& root, bool has_reference) {
  const auto has = [&](const char* name) { return std::filesystem::exists(root / name); };
  if (has("problem.xml")) return FolderLayout::polygon;
  const bool has_kattis_parts =
      has("data/sample") || has("data/secret") || has("submissions/accepted");
  if (has("problem.yaml") ? has_kattis_parts || !has_reference
                          : has_kattis_parts && !has_reference && has("data") && has("submissions"))
    return FolderLayout::kattis;
  if (is_own_pack(root)) return FolderLayout::pack;

  std::vector<Path> parts = files_in(root);
  std::erase_if(parts, std::not_fn(is_part_of_testcase_ac));
  if (has("metadata.yaml") && (!parts.empty() || !has_reference)) return FolderLayout::testcase_ac;
  // A stress test leaves its last input behind, so a stray .in file is no sign of a package.
  std::erase_if(parts, [](const Path& file) {
    return file.extension() == ".in" && !file.filename().native().starts_with("sample") &&
           !file.filename().native().starts_with("testcase");
  });
  // A lone correct.py is more likely a brute force in our own layout than a testcase.ac package.
  const bool is_lone = parts.size() == 1 && parts[0].stem() == "correct";
  return !has_reference && !is_lone && std::ranges::any_of(parts, is_called_correct)
             ? FolderLayout::testcase_ac
             : FolderLayout::own;
}

void read_package(Package& package) {
  const FolderLayout layout = package.files.layout;
  package.description.settings.extra_time = layout == FolderLayout::testcase_ac;
  try {
    (layout == FolderLayout::polygon  ? read_polygon
     : layout == FolderLayout::kattis ? read_kattis
     : layout == FolderLayout::pack   ? read_own_pack
                                      : read_testcase_ac)(package);
  } catch (const YAML::Exception& error) {
    throw UserError(fmt::format("{}: a setting has the wrong form, on line {} of its file",
                                package.root.string(), error.mark.line + 1));
  }
  package.description.settings.comparison = package.files.comparison;
}

}  // namespace sharkfuzz
