#include "tools/folder/folder_files.h"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>

#include "tools/folder/shape_slips.h"
#include "tools/toolchain/language.h"
#include "tools/toolchain/source_copy.h"
#include "tools/toolchain/testlib.h"

namespace sharkfuzz {

std::string text_of(const Path& file) {
  constexpr std::size_t kLargestText = std::size_t{1} << 20U;
  return decoded_source(read_file(file, kLargestText));
}

std::string lowered(std::string text) {
  for (char& letter : text)
    letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
  return text;
}

std::string source_text_of(const Path& program) {
  const std::string bytes = read_file(program);
  return language_of(program) != nullptr || bytes.starts_with("#!") ? decoded_source(bytes) : "";
}

bool has_source_among(const Path& executable, const std::vector<Path>& files) {
  return std::ranges::any_of(files, [&](const Path& file) {
    return file.stem() == executable.stem() && language_of(file) != nullptr;
  });
}

std::string add_named(std::vector<OwnFile>& list, const Path& file) {
  const auto is_taken = [&](const std::string& name) {
    return name == "fast" || name == "reference" ||
           std::ranges::count(list, name, &OwnFile::name) > 0;
  };
  std::string name = is_taken(file.stem()) ? file.filename() : file.stem();
  while (is_taken(name)) name = fmt::format("{}-{}", file.parent_path().filename().string(), name);
  list.push_back({name, file});
  return name;
}

void add_mistake(Description& description, const Path& file, bool is_slow, std::string advice) {
  description.mistakes.push_back(
      {add_named(description.files.mistakes, file), is_slow, std::move(advice)});
}

void read_shape(Description& description, const Path& file) {
  description.shape = parse_users_shape(text_of(file), file).source;
}

bool can_draw_inputs(const ProblemFiles& files) {
  return !files.validators.empty() && !files.lacks_a_validator &&
         source_to_run_backwards(files.validators[0]);
}

Phrase note_of_unknown_language(const Path& file) {
  return phrase({"{0} is not used, since it is in no language that can be run here",
                 "{0}: 여기서 실행할 수 있는 언어가 아니어서 사용하지 않습니다"},
                file.string());
}

}  // namespace sharkfuzz
