// Reads back what `sharkfuzz pack` writes, in the formats that hold tests but no solutions.

#include "tools/folder/layouts/package.h"

namespace sharkfuzz {

bool is_own_pack(const Path& root) {
  const Path file = root / kManifestFile;
  return std::filesystem::is_regular_file(file) && contains(read_file(file), "\"sharkfuzz\":");
}

void read_own_pack(Package& package) {
  Description& description = package.description;
  const Path file = package.root / kManifestFile;
  const YAML::Node manifest = load_yaml(file);
  if (!manifest["settings"]) {
    description.built_in = manifest["problem"].as<std::string>();
  } else if (manifest["settings"].IsNull()) {
    description.obstacle = "its outputs need a checker, which the pack does not hold";
  } else {
    description.settings = parse_settings(YAML::Dump(manifest["settings"]), file, nullptr);
    description.settings.is_comparison_stated = false;
    package.files.comparison = description.settings.comparison;
    if (manifest["checker"])
      package.add_checker(package.inside(manifest["checker"].as<std::string>()));
  }
  for (const YAML::Node& test : manifest["tests"]) {
    package.add_test(package.inside(test["input"].as<std::string>()),
                     package.inside(test["answer"].as<std::string>()), false);
  }
}

}  // namespace sharkfuzz
