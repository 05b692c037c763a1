#include "tools/toolchain/source.h"

#include "tools/support/embedded.h"

namespace sharkfuzz {

// Python imports a module of this name as it starts.
void Harness::run_before_python(const NamedFile& script) {
  run_files.push_back({"warm/site/sitecustomize.py", script.bytes});
  environment.emplace_back("PYTHONPATH=warm/site");
}

NamedFile warm_file(std::string_view path) {
  return {"warm" / Path(path).filename(), std::string(embedded_file(path).value())};
}

NamedFile harness_file(std::string_view name) {
  return warm_file("tools/toolchain/harness/" + std::string(name));
}

void Source::add_harness_source(std::string_view name) {
  harness.sources.push_back(companions.emplace_back(harness_file(name)).name);
}

}  // namespace sharkfuzz
