#pragma once

#include <yaml-cpp/yaml.h>

#include "tools/folder/description.h"
#include "tools/toolchain/target_spec.h"

namespace sharkfuzz {

// A Description that a layout's reader is filling in, with the helpers that all readers share.
class Package {
 public:
  explicit Package(Description& of) : description(of), files(of.files), root(of.files.root) {}

  // Each of these leaves out a file that cannot be run here.
  void add_right_solution(const Path& file);
  void add_wrong_solution(const Path& file, bool is_slow);
  void add_generator(const Path& file);
  void add_validator(const Path& file);
  // If the program cannot be run, these record that no output can be judged.
  void add_checker(const Path& file);
  void set_interactor(const Path& file);
  bool can_run(const Path& file) const;
  // Whether the file is a source that can be run as a solution.
  bool can_solve_with(const Path& file) const;
  // Resolves a path that the package names. Throws UserError if it leads out of the package.
  Path inside(const std::string& name) const;

  // The answer file need not exist.
  PackagedTest& add_test(const Path& input, const Path& answer, bool is_sample);
  // Returns the index of these rules in `description.rules`, adding them if they are new.
  std::size_t index_of(const GroupRules& rules);
  void set_limits(std::optional<double> seconds, std::optional<double> megabytes);
  // Reports what the package lacks, and picks the fast solver and the reference from its right
  // solutions, unless the user has added a fast.* or a reference.*.
  void finish();

  [[noreturn]] void refuse_as(std::string_view kind) const;

  Description& description;
  ProblemFiles& files;
  const Path root;

 private:
  bool is_usable(const Path& file);
  bool can_judge_with(const Path& file, std::string_view role);

  std::vector<Path> right_solutions_;
  std::vector<Path> unusable_solutions_;
};

// Returns a null node if there is no such file. Throws UserError.
YAML::Node load_yaml(const Path& file, const Replacements& constants = {});
// Returns a null node if `map` is not a map, or lacks the key.
YAML::Node entry_of(const YAML::Node& map, const std::string& key);
// yaml-cpp's own as<std::string>(otherwise) gives "null" for an entry that is not there.
inline std::string text_in(const YAML::Node& entry, const std::string& otherwise = "") {
  return entry.IsScalar() ? entry.Scalar() : otherwise;
}

// yaml-cpp's own as<double>(otherwise) would hide a slip such as "64MB". Throws YAML::Exception.
inline double number_in(const YAML::Node& entry, double otherwise) {
  return entry.IsNull() ? otherwise : entry.as<double>();
}

bool is_own_pack(const Path& root);

void read_own_pack(Package& package);
void read_testcase_ac(Package& package);
void read_polygon(Package& package);
void read_kattis(Package& package);

}  // namespace sharkfuzz
