#pragma once

// What the parts of the Kattis reader share. They read the versions "legacy" and "2025-09" of
// https://www.kattis.com/problem-package-format, which DOMjudge and BAPCtools use too.

#include "tools/folder/layouts/package.h"

namespace sharkfuzz {

struct KattisPackage {
  explicit KattisPackage(Package& of);

  // Whether problem.yaml has this word in its `type`, or in the `validation` of the legacy version.
  bool is(std::string_view kind) const;
  // A value from domjudge-problem.ini, or a null node.
  YAML::Node domjudge_setting(std::string_view key) const;

  Package& package;
  const Path& root;
  const YAML::Node problem;
  const bool is_legacy;
  // Whether `pack` wrote it.
  const bool is_own;
  // The name by which the package's settings know each validator.
  std::map<Path, std::string> names;
};

// Reads a YAML value that is either a string of words or a list of them.
Words words_in(const YAML::Node& node);
// The files and folders in `folder`, sorted and without the hidden ones.
std::vector<Path> entries_of(const Path& folder);

// The entries of `folder` that are programs, and not headers, notes or programs that were set
// aside.
std::vector<Path> programs_of(const Path& folder);
// A program may be a folder. This returns its main source, and records its other files in its
// setup. It returns the folder itself if it cannot tell which source that is.
Path main_source_of(Package& package, const Path& program, const std::string& entry_point = "");
// The same for a validator or a grader, which is run as a folder if it has scripts.
Path helper_at(KattisPackage& kattis, const Path& program);

// Our name for one of the format's language codes. Nothing if we do not run that language.
std::optional<std::string> language_of_code(std::string_view code);

void read_kattis_submissions(KattisPackage& kattis);
// Reads data/. The validators must have been read.
void read_kattis_data(KattisPackage& kattis);

}  // namespace sharkfuzz
