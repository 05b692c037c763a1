// Finds the programs of a Kattis package, each of which is a file or a folder.

#include <algorithm>
#include <functional>

#include "tools/folder/folder_files.h"
#include "tools/folder/layouts/kattis.h"
#include "tools/support/folder_walk.h"
#include "tools/toolchain/checktestdata.h"
#include "tools/toolchain/language.h"
#include "tools/toolchain/scripted_program.h"

namespace sharkfuzz {
namespace {

bool is_a_header(const Path& file) {
  return is_among(file.extension().native(), ".h .hh .hpp .hxx");
}

bool is_a_program(const Path& entry) {
  const Words others = {".md", ".txt", ".yaml", ".pyc", ".template"};
  // Setters disable a program by giving it another extension, as in check.py.bak.
  const bool is_set_aside =
      language_of(entry) == nullptr &&
      (language_of(entry.stem()) != nullptr || is_checktestdata(entry.stem()));
  return !is_set_aside && !is_a_header(entry) && entry.filename() != "__pycache__" &&
         entry.filename() != "README" &&
         std::ranges::count(others, entry.extension().native()) == 0;
}

std::vector<Path> files_of_program(const Path& folder) {
  std::vector<UnusedFile> unused;
  std::vector<Path> files = walk_folder(folder, unused);
  std::erase_if(
      files, [](const Path& file) { return language_of(file) == nullptr && !is_a_header(file); });
  return files;
}

// The sources in the folder itself, among which the program starts.
std::vector<Path> starts_of(const Path& folder) {
  std::vector<Path> sources = entries_of(folder);
  std::erase_if(sources, [](const Path& file) {
    return language_of(file) == nullptr || file.filename() == "__init__.py";
  });
  return sources;
}

bool defines_main(const Path& file) {
  const std::optional<Syntax> syntax = language_of(file)->syntax;
  const std::string text = text_of(file);
  const std::vector<Token> tokens = tokens_of(text, syntax.value_or(Syntax::java));
  for (std::size_t at = 0; at + 1 < tokens.size(); ++at) {
    if (is_among(tokens[at].text, "main Main") && tokens[at + 1].text == "(") return true;
  }
  return false;
}

std::optional<Path> main_among(std::vector<Path> sources, const std::string& entry_point) {
  if (sources.size() == 1) return sources[0];
  for (const std::string& name :
       {entry_point, std::string("__main__"), std::string("main"), std::string("Main")}) {
    for (const Path& file : sources) {
      if (file.stem() == name || file.filename() == name) return file;
    }
  }
  std::erase_if(sources, std::not_fn(defines_main));
  return sources.size() == 1 ? std::optional(sources[0]) : std::nullopt;
}

}  // namespace

std::vector<Path> programs_of(const Path& folder) {
  std::vector<Path> programs = entries_of(folder);
  std::erase_if(programs, std::not_fn(is_a_program));
  return programs;
}

Path main_source_of(Package& package, const Path& program, const std::string& entry_point) {
  const std::optional<Path> main =
      is_directory(program) ? main_among(starts_of(program), entry_point) : std::nullopt;
  if (!main) return program;
  std::vector<Path> others = files_of_program(program);
  std::erase_if(others, [&](const Path& file) {
    return file == *main || (!is_a_header(file) && language_of(file) != language_of(*main));
  });
  // A header is found where it is, unless it has constants to be filled in.
  const auto is_a_part = [&](const Path& file) {
    if (!is_a_header(file)) return file.filename() != "__init__.py";
    return std::ranges::any_of(package.files.constants, [&](const auto& constant) {
      return contains(read_file(file), constant.first);
    });
  };
  if (std::ranges::any_of(others, is_a_part)) package.files.setups[*main].other_files = others;
  return *main;
}

Path helper_at(KattisPackage& kattis, const Path& program) {
  // Our own packs wrap each of a folder's programs in scripts. The program keeps our conventions.
  const bool is_wrapped = kattis.is_own && has_scripts(program) && starts_of(program).size() == 1;
  Path file =
      has_scripts(program) && !is_wrapped ? program : main_source_of(kattis.package, program);
  kattis.package.files.setups[file].is_wrapped = is_wrapped;
  kattis.names[file] = is_directory(program) ? program.filename() : program.stem();
  return file;
}

std::optional<std::string> language_of_code(std::string_view code) {
  if (is_among(code, "c cpp csharp go java javascript kotlin rust")) return std::string(code);
  if (is_among(code, "cgmp cppgmp")) return std::string(code.substr(0, code.size() - 3));
  if (code == "javaalgs4") return "java";
  return is_among(code, "python3 python3numpy") ? std::optional<std::string>("python")
                                                : std::nullopt;
}

}  // namespace sharkfuzz
