#include "tools/problem/input_files.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "core/error.h"
#include "core/shape/input_error.h"
#include "core/shell_words.h"
#include "core/text.h"

namespace sharkfuzz {
namespace {

bool looks_like_source(std::string_view bytes) {
  const auto sign = [&](std::string_view word) { return contains(bytes, word); };
  return std::ranges::any_of(std::array{"#include", "import ", "def ", "print(", "input(", "class ",
                                        "main(", "require(", "console.log"},
                             sign);
}

}  // namespace

Case parse_input(const Problem& problem, const std::string& name, const std::string& bytes,
                 Listener& listener, Strictness strictness) {
  try {
    const Reading reading = problem.inputs->read(bytes, strictness);
    if (reading.title) {
      listener.note(
          phrase({"{0}: skipped the title line '{1}'", "{0}: 제목 줄을 건너뜁니다('{1}')"}, name,
                 *reading.title));
    }
    return reading.input;
  } catch (const InputError& error) {
    const std::string pointer =
        looks_like_source(bytes)
            ? "\nThis looks like a program, not an input. To test it: sharkfuzz " +
                  quote_command(problem.command("check", {name}))
            : "";
    throw UserError(fmt::format("{}:{}{}", name, error.what(), pointer));
  }
}

Case load_input(const Problem& problem, const Path& path, Listener& listener) {
  return parse_input(problem, input_name(path), read_file(path), listener);
}

std::string input_name(const Path& path) {
  return path.native() == "-" ? "<stdin>" : path.string();
}

}  // namespace sharkfuzz
