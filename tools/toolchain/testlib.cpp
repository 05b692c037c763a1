#include "tools/toolchain/testlib.h"

#include <algorithm>

#include "tools/support/embedded.h"
#include "tools/toolchain/checktestdata.h"
#include "tools/toolchain/dependencies.h"
#include "tools/toolchain/language.h"
#include "tools/toolchain/source_copy.h"

namespace sharkfuzz {
namespace {

constexpr const char* kTestlib = "testlib.h";

void add_our_testlib(TargetSpec& spec) {
  if (is_checktestdata(spec.name)) {
    spec.translation = translated_checktestdata(spec.name, spec.replacements);
    spec.language = "cpp";
  }
  for (const std::string name : {"chance.h", "conditions.h", "hooks.h", "options.h", "patterns.h",
                                 "streams.h", "testlib.h", "texts.h", "verdicts.h"}) {
    spec.companions.push_back(
        {"testlib/" + name, std::string(embedded_file("tools/testlib/" + name).value())});
  }
  // The real header takes a third longer to compile at -O2, and hardly runs any faster.
  spec.flags.insert(spec.flags.end(), {"-idirafter", "testlib", "-O1"});
}

std::optional<Path> folder_with_testlib(const Path& start) {
  std::error_code ignored;
  for (Path folder = std::filesystem::weakly_canonical(from_anywhere(start), ignored);;
       folder = folder.parent_path()) {
    if (std::filesystem::is_regular_file(folder / kTestlib, ignored)) return folder;
    if (folder == folder.parent_path()) return std::nullopt;
  }
}

}  // namespace

std::string translated_checktestdata(const Path& file, const Replacements& constants) {
  std::string script = decoded_source(read_file(file));
  for (const auto& [from, to] : constants) script = replaced(script, from, to);
  return testlib_validator_for(script, file);
}

bool uses_testlib(const Path& source) {
  if (language_of(source) != &language_named("cpp")) return is_checktestdata(source);
  const std::string text = decoded_source(read_file(source));
  return contains(text, kTestlib) ||
         std::ranges::any_of(places_searched(text, {source.parent_path()}), [](const Path& header) {
           return std::filesystem::is_regular_file(header) && contains(read_file(header), kTestlib);
         });
}

std::optional<Path> real_testlib_for(const Path& source, const Path& problem) {
  std::optional<Path> folder = folder_with_testlib(source);
  if (!folder) folder = folder_with_testlib(problem);
  return folder ? std::optional(*folder / kTestlib) : std::nullopt;
}

void add_testlib(TargetSpec& spec, const Path& problem) {
  add_our_testlib(spec);
  // The folder is searched after the system's, since it may hold files with any name.
  if (const std::optional<Path> real = real_testlib_for(spec.name, problem))
    spec.flags.insert(spec.flags.begin(), {"-idirafter", real->parent_path()});
}

std::string advice_on_testlib(const Path& source, const Path& problem) {
  if (is_checktestdata(source) || !uses_testlib(source) || real_testlib_for(source, problem))
    return "";
  return "\nIf it needs a part of testlib that sharkfuzz's own header lacks, put the real "
         "testlib.h "
         "in the problem's folder or above it";
}

void add_backwards_testlib(TargetSpec& spec) {
  add_our_testlib(spec);
  spec.flags.insert(spec.flags.end(), {"-DSHARKFUZZ_BACKWARDS", "-include", "testlib/testlib.h",
                                       "-shared", "-fPIC", "-Wl,-Bsymbolic"});
}

}  // namespace sharkfuzz
