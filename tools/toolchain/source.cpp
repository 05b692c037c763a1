#include "tools/toolchain/source.h"

#include "tools/support/embedded.h"

namespace sharkfuzz {

// Python imports a module of this name as it starts.
void Harness::run_before_python(const NamedFile& script) {
  run_files.push_back({"warm/site/sitecustomize.py", script.bytes});
  environment.emplace_back("PYTHONPATH=warm/site");
}

NamedFile harness_file(std::string_view name) {
  return {"warm" / Path(name),
          std::string(embedded_file("tools/toolchain/harness/" + std::string(name)).value())};
}

void Source::add_harness_source(std::string_view name) {
  harness.sources.push_back(companions.emplace_back(harness_file(name)).name);
}

}  // namespace sharkfuzz
