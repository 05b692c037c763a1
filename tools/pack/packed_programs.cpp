#include "tools/pack/packed_programs.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/error.h"
#include "tools/export/export.h"
#include "tools/export/single_file.h"
#include "tools/support/embedded.h"
#include "tools/toolchain/dependencies.h"
#include "tools/toolchain/source_copy.h"
#include "tools/toolchain/testlib.h"

namespace sharkfuzz {
namespace {

constexpr const char* kTestlibName = "testlib.h";

std::string clean_source(const ProblemFiles& files, const Path& file) {
  std::string text = read_file(file);
  if (language_of(file) == nullptr) return text;
  text = decoded_source(text);
  for (const auto& [from, to] : files.constants) text = replaced(text, from, to);
  return text.ends_with('\n') ? text : text + '\n';
}

std::string our_testlib() {
  return with_includes_inlined("#include \"testlib.h\"\n", [](std::string_view name) {
    return embedded_file("tools/testlib/" + std::string(name));
  });
}

}  // namespace

bool PackedHelper::uses_testlib() const {
  return std::ranges::count(headers, kTestlibName, &NamedFile::name) > 0;
}

Words PackedHelper::add_to(Bundle& bundle, const std::string& folder) const {
  Words paths = {folder + source.name};
  bundle[paths[0]] = source.bytes;
  for (const NamedFile& header : headers)
    bundle[paths.emplace_back(folder + header.name)] = header.bytes;
  return paths;
}

PackedHelper packed_helper(const ProblemFiles& files, const Path& file, const std::string& stem) {
  PackedHelper helper{{stem + file.extension().string(), clean_source(files, file)},
                      {},
                      language_of(file),
                      files.follows_kattis(file),
                      files.setup_of(file).arguments};
  if (helper.language == nullptr || helper.language->sanitize.empty()) return helper;
  for (const Path& header : places_searched(helper.source.bytes, {file.parent_path()})) {
    if (is_regular_file(header) &&
        equivalent(from_anywhere(header).parent_path(), from_anywhere(file).parent_path()))
      helper.headers.push_back({header.filename(), read_file(header)});
  }
  if (helper.uses_testlib() || !uses_testlib(file)) return helper;
  const std::optional<Path> real = real_testlib_for(file, files.address);
  helper.headers.push_back({kTestlibName, real ? read_file(*real) : our_testlib()});
  return helper;
}

std::optional<PackedHelper> packed_checker(const Problem& problem) {
  const ProblemFiles& files = problem.info.files;
  if (files.checker) return packed_helper(files, *files.checker, "checker");
  const Comparison& comparison = files.comparison;
  if (comparison.unit == Comparison::Unit::words && comparison.greatest_tolerance() == 0 &&
      !comparison.counts_blanks)
    return std::nullopt;
  return PackedHelper{{"checker.cpp", export_checker(comparison)}, {}, &language_named("cpp")};
}

void require_usual_language(const PackedHelper& helper, std::string_view format) {
  if (helper.language != nullptr && is_among(helper.language->name, "c cpp python")) return;
  throw UserError(fmt::format(
      "a {} package can hold a {} only in C, C++ or Python. Write it in one of those, or use "
      "--format flat",
      format, Path(helper.source.name).stem().string()));
}

std::string plain_name(std::string_view name, std::string_view otherwise) {
  std::string plain;
  for (const char c : name) {
    const bool is_plain =
        (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '_';
    if (is_plain || (!plain.empty() && !plain.ends_with('-'))) plain += is_plain ? c : '-';
  }
  if (plain.ends_with('-')) plain.pop_back();
  return plain.empty() ? std::string(otherwise) : plain;
}

void add_solution(Bundle& bundle, const std::string& folder, const Problem& problem,
                  const Scorecard& card) {
  const Path file = card.spec.name;
  Source source{file.empty() ? export_solver(problem, card.solver.value())
                             : clean_source(problem.info.files, file)};
  std::string ending = file.empty() ? ".cpp" : file.extension().string();
  // A Java file must be named after its public class.
  if (const Language* language = language_of(file);
      language != nullptr && language->syntax == Syntax::java) {
    language->adapt(source);
    ending = "/" + source.file_name;
  }
  const std::string name =
      folder + plain_name(file.empty() ? card.name : file.stem().string(), "solution");
  std::string path = name + ending;
  for (int number = 2; bundle.files.contains(path); ++number)
    path = fmt::format("{}-{}{}", name, number, ending);
  bundle[path] = source.text;
}

std::vector<Scorecard> packed_solutions(const Problem& problem, std::vector<Scorecard> cards) {
  std::erase_if(cards, [](const Scorecard& card) { return card.kind == Scorecard::Kind::given; });
  if (std::ranges::count(cards, Scorecard::Kind::accepted, &Scorecard::kind) > 0) return cards;
  // A judge may set its limit by the slowest accepted program, so the reference is the last resort.
  const Solver solver = problem.info.has_fast ? kFast : kReference;
  if (problem.info.has_fast || problem.solvers->are_programs())
    cards.push_back({problem.name_of(solver),
                     Scorecard::Kind::accepted,
                     {.name = problem.file_of(solver).value_or("")},
                     solver});
  return cards;
}

}  // namespace sharkfuzz
