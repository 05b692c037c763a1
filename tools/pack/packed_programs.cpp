#include "tools/pack/packed_programs.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/error.h"
#include "tools/export/export.h"
#include "tools/export/single_file.h"
#include "tools/folder/own_program.h"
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
  text = with_replacements(std::move(text), files.constants);
  return text.ends_with('\n') ? text : text + '\n';
}

std::string our_testlib() {
  return with_includes_inlined("#include \"testlib.h\"\n", [](std::string_view name) {
    return embedded_file("tools/testlib/" + std::string(name));
  });
}

// Adds the headers that a text includes from its folder or below it, and those that they include.
void add_headers(std::string_view text, const Path& home, const Path& folder,
                 std::vector<NamedFile>& headers) {
  for (const Path& header : places_searched(text, {folder})) {
    const Path name = header.lexically_normal().lexically_relative(home);
    if (!is_regular_file(header) || name.empty() || *name.begin() == ".." ||
        std::ranges::count(headers, name.string(), &NamedFile::name) > 0)
      continue;
    const std::string bytes = read_file(header);
    headers.push_back({name, bytes});
    add_headers(bytes, home, header.parent_path(), headers);
  }
}

// Writes into a C or C++ source what our build command gives it, since a judge's command will not.
void take_in_the_flags(const Blueprint& blueprint, PackedProgram& program) {
  const std::string& text = blueprint.source.text;
  std::string start;
  for (const std::string macro : {"ONLINE_JUDGE", "BOJ"}) {
    const auto names_it = [&](const NamedFile& header) { return contains(header.bytes, macro); };
    if (contains(text, macro) || std::ranges::any_of(program.headers, names_it))
      start += fmt::format("#ifndef {0}\n#define {0} 1\n#endif\n", macro);
  }
  const Words& command = blueprint.command;
  for (std::size_t at = 1; at < command.size(); ++at) {
    if (command[at - 1] == "-include") start += "#include <" + command[at] + ">\n";
    if (command[at].starts_with("-std=gnu++"))
      program.standard = command[at].ends_with("2b") ? 23 : std::stoi(command[at].substr(10));
  }
  program.source.bytes = start + text + (text.ends_with('\n') ? "" : "\n");
}

PackedProgram packed_file(const Problem& problem, const Path& file, const std::string& stem,
                          Role role) {
  const ProblemFiles& files = problem.info.files;
  PackedProgram program{{stem + file.extension().string(), clean_source(files, file)},
                        {},
                        language_of(file),
                        files.follows_kattis(file),
                        files.setup_of(file).arguments};
  if (program.language == nullptr || !program.language->is_c_or_cpp()) return program;
  const Path home = from_anywhere(file).parent_path().lexically_normal();
  add_headers(program.source.bytes, home, home, program.headers);
  Listener quiet;
  try {
    if (const auto blueprint = OwnProgram(problem, file, role, quiet).built().blueprint())
      take_in_the_flags(*blueprint, program);
  } catch (const OwnFault&) {
    // The trial of the package finds that it does not build.
  }
  return program;
}

}  // namespace

bool PackedProgram::uses_testlib() const {
  return std::ranges::count(headers, kTestlibName, &NamedFile::name) > 0;
}

Words PackedProgram::add_to(Bundle& bundle, const std::string& folder) const {
  Words paths = {folder + source.name};
  bundle[paths[0]] = source.bytes;
  for (const NamedFile& header : headers)
    bundle[paths.emplace_back(folder + header.name)] = header.bytes;
  return paths;
}

PackedProgram packed_helper(const Problem& problem, const Path& file, const std::string& stem) {
  PackedProgram helper = packed_file(problem, file, stem, Role::helper);
  if (helper.language == nullptr || !helper.language->is_c_or_cpp()) return helper;
  if (helper.uses_testlib() || !uses_testlib(file)) return helper;
  const std::optional<Path> real = real_testlib_for(file, problem.info.files.address);
  helper.headers.push_back({kTestlibName, real ? read_file(*real) : our_testlib()});
  return helper;
}

PackedProgram packed_solution(const Problem& problem, const Scorecard& card) {
  const Path file = card.spec.name;
  const std::string stem = plain_name(file.empty() ? card.name : file.stem().string(), "solution");
  if (file.empty())
    return {
        {stem + ".cpp", export_solver(problem, card.solver.value())}, {}, &language_named("cpp")};
  PackedProgram solution = packed_file(problem, file, stem, Role::judged);
  if (solution.language == nullptr || solution.language->syntax != Syntax::java) return solution;
  // A Java file must be named after its public class, so it gets a folder.
  Source source{
      replaced(solution.source.bytes, "System.getProperty(\"ONLINE_JUDGE\")", "String.valueOf(1)")};
  solution.language->adapt(source);
  solution.source = {stem + "/" + source.file_name, source.text};
  return solution;
}

void require_usual_language(const PackedProgram& helper, std::string_view format) {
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

void add_solution(Bundle& bundle, const std::string& folder, PackedProgram solution) {
  const std::string name = solution.source.name;
  const std::string stem = name.substr(0, name.find_first_of("./"));
  const bool has_headers = !solution.headers.empty();
  const std::string ending = has_headers ? "/" + name : name.substr(stem.size());
  const auto is_taken = [&](const std::string& path) {
    const auto next = bundle.files.lower_bound(path);
    return next != bundle.files.end() && next->first.starts_with(path);
  };
  std::string unique = folder + stem;
  for (int number = 2; is_taken(ending.starts_with('/') ? unique + "/" : unique + ending); ++number)
    unique = fmt::format("{}{}-{}", folder, stem, number);
  if (!has_headers) solution.source.name = ending;
  solution.add_to(bundle, has_headers ? unique + "/" : unique);
}

std::vector<Scorecard> packed_solutions(const Problem& problem, const Suite& suite) {
  const auto stays_out = [&](const Scorecard& card) {
    return card.kind == Scorecard::Kind::given ||
           std::ranges::count(suite.left_behind, card.name, &LeftBehind::name) > 0;
  };
  std::vector<Scorecard> cards = suite.cards;
  std::erase_if(cards, stays_out);
  if (std::ranges::count(cards, Scorecard::Kind::accepted, &Scorecard::kind) > 0) return cards;
  // A judge may set its limit by the slowest accepted program, so the reference is the last resort.
  if (problem.info.files.reference)
    cards.push_back(card_of_reference(problem, std::nullopt));
  else if (problem.info.has_fast)
    cards.push_back({problem.name_of(kFast), Scorecard::Kind::accepted, {.name = ""}, kFast});
  std::erase_if(cards, stays_out);
  return cards;
}

}  // namespace sharkfuzz
