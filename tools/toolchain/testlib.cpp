#include "tools/toolchain/testlib.h"

#include <algorithm>
#include <array>

#include "tools/support/embedded.h"
#include "tools/toolchain/checktestdata.h"
#include "tools/toolchain/dependencies.h"
#include "tools/toolchain/language.h"
#include "tools/toolchain/source_copy.h"

namespace sharkfuzz {
namespace {

constexpr const char* kTestlib = "testlib.h";

// A header of validators that we can stand in for in a backward run.
struct KnownHeader {
  const char* name;
  // Text that the real one holds, since any header may have such a name.
  const char* mark;
  const char* ours;
};
constexpr std::array kKnownHeaders = {
    KnownHeader{"validator.h", "IntType Int(", "kodsport_validator.h"},
    KnownHeader{"validation.h", "class InputValidator", "bapctools_validation.h"}};

// These validators state their conditions with assert(), which <cassert> defines anew each time.
constexpr const char* kAssertHeader = R"(#include_next <assert.h>
#undef assert
#define assert SHARKFUZZ_REQUIRE
)";

const KnownHeader* known_header_of(const Path& source) {
  if (language_of(source) != &language_named("cpp")) return nullptr;
  const std::vector<Path> included =
      places_searched(decoded_source(read_file(source)), {source.parent_path()});
  for (const KnownHeader& header : kKnownHeaders) {
    const Path file = source.parent_path() / header.name;
    if (std::ranges::count(included, file) > 0 && is_regular_file(file) &&
        contains(read_file(file), header.mark))
      return &header;
  }
  return nullptr;
}

void add_our_testlib(TargetSpec& spec) {
  if (is_checktestdata(spec.name)) {
    spec.translation = translated_checktestdata(spec.name, spec.replacements);
    spec.language = "cpp";
  }
  for (const std::string name :
       {"bapctools_validation.h", "breaches.h", "chance.h", "ctd_regex.h", "ctd_runtime.h",
        "hooks.h", "kodsport_validator.h", "options.h", "patterns.h", "streams.h", "testlib.h",
        "text_reader.h", "texts.h", "verdicts.h"}) {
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
  return cpp_validator_for(with_replacements(decoded_source(read_file(file)), constants), file);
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
  return "\nIf it needs a part of testlib that sharkfuzz's own header lacks, "
         "put the real testlib.h in the problem's folder or above it";
}

std::optional<Path> source_to_run_backwards(const Path& validator) {
  std::vector<Path> sources =
      is_directory(validator) ? files_in(validator) : std::vector{validator};
  std::erase_if(sources, [](const Path& file) {
    return !uses_testlib(file) && known_header_of(file) == nullptr;
  });
  return sources.size() == 1 ? std::optional(sources[0]) : std::nullopt;
}

void add_backwards_headers(TargetSpec& spec) {
  const KnownHeader* header = known_header_of(spec.name);
  const bool has_testlib = header == nullptr && !is_checktestdata(spec.name);
  add_our_testlib(spec);
  spec.flags.insert(spec.flags.end(), {"-DSHARKFUZZ_BACKWARDS", "-include",
                                       has_testlib ? "testlib/testlib.h" : "testlib/breaches.h",
                                       "-shared", "-fPIC", "-Wl,-Bsymbolic"});
  if (header == nullptr) return;
  // A file beside our copy of the source is found before the one in the validator's own folder.
  spec.companions.push_back(
      {header->name, "#include \"testlib/" + std::string(header->ours) + "\"\n"});
  spec.companions.push_back({"asserting/assert.h", kAssertHeader});
  spec.flags.emplace_back("-Iasserting");
}

}  // namespace sharkfuzz
