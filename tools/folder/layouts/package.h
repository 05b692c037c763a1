#pragma once

#include <yaml-cpp/yaml.h>

#include "tools/folder/description.h"

namespace sharkfuzz {

inline constexpr const char* kManifestFile = "manifest.json";

// A description that a layout is filling in.
class Package {
 public:
  explicit Package(Description& of) : description(of), files(of.files), root(of.files.root) {}

  // Each notes a file that cannot be run, and leaves it out.
  void add_right_solution(const Path& file);
  void add_wrong_solution(const Path& file, bool is_slow);
  void add_generator(const Path& file);
  void add_validator(const Path& file);
  // No output can be judged without it.
  void set_checker(const Path& file);
  bool can_run(const Path& file) const;
  // A file that the package names. Throws UserError if that leads out of it.
  Path inside(const std::string& name) const;

  void add_test(const Path& input, const Path& answer, bool is_sample);
  void set_limits(std::optional<double> seconds, std::optional<double> megabytes);
  // Says what the package lacks, and gives its right solutions the parts that no reference.* or
  // fast.* has taken.
  void finish();

  [[noreturn]] void refuse_as(std::string_view kind) const;

  Description& description;
  ProblemFiles& files;
  const Path root;

 private:
  bool is_usable(const Path& file);

  std::vector<Path> right_solutions_;
  std::vector<Path> unusable_solutions_;
};

// Null if there is no such file. Throws UserError.
YAML::Node load_yaml(const Path& file);
// Null if `map` is no map, or has no such key.
YAML::Node entry_of(const YAML::Node& map, const std::string& key);

bool is_own_pack(const Path& root);

void read_own_pack(Package& package);
void read_testcase_ac(Package& package);
void read_polygon(Package& package);
void read_kattis(Package& package);

}  // namespace sharkfuzz
