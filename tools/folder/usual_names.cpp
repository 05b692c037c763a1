#include "tools/folder/usual_names.h"

#include <algorithm>
#include <array>
#include <cctype>
#include <regex>

#include "tools/folder/folder_files.h"
#include "tools/source/tokens.h"
#include "tools/toolchain/language.h"
#include "tools/toolchain/source_copy.h"

namespace sharkfuzz {
namespace {

// The words for each StressPart, in the enum's order. In Chinese, "baoli" is a brute force and
// "biaoda" a model answer. "Trau" is a brute force in Vietnamese.
constexpr std::array<std::string_view, 2> kUsualWords = {
    "std bf naive slow correct ac brute bruteforce brut force ref reference right good stupid "
    "ok baoli bl biaoda trau",
    "gen generator generate generater data rand random maker make mk datamaker makedata mkdata "
    "datagen gendata testgen gentest randgen"};

// Texts by which a source is seen to start other programs.
constexpr std::string_view kSignsOfStarting = "system( subprocess popen";

bool contains_any_of(std::string_view text, std::string_view signs) {
  return std::ranges::any_of(words_of(signs), [&](auto sign) { return contains(text, sign); });
}

bool starts_other_programs(const std::string& source) {
  return contains_any_of(replaced(source, "system(\"pause\")", ""), kSignsOfStarting);
}

// Splits at every character that is no letter, and before a capital that follows a small letter.
Words words_in_name(const std::string& name) {
  std::string spaced;
  unsigned char last = ' ';
  for (const unsigned char letter : name) {
    if (std::isupper(letter) != 0 && std::islower(last) != 0) spaced += ' ';
    spaced += std::isalpha(letter) != 0 ? static_cast<char>(letter) : ' ';
    last = letter;
  }
  Words words;
  for_each_word(spaced,
                [&](std::string_view word) { words.push_back(lowered(std::string(word))); });
  return words;
}

bool has_word_for(StressPart part, const Path& file, const Words& ignored = {}) {
  return std::ranges::any_of(words_in_name(file.stem()), [&](const std::string& word) {
    return is_among(word, kUsualWords[static_cast<int>(part)]) &&
           std::ranges::count(ignored, word) == 0;
  });
}

}  // namespace

std::vector<Path> named_like(StressPart part, const std::vector<Path>& programs,
                             const std::vector<Path>& targets) {
  Words ignored;
  for (const Path& target : targets)
    std::ranges::move(words_in_name(target.stem()), std::back_inserter(ignored));
  std::vector<Path> exact;
  std::vector<Path> loose;
  for (const Path& file : programs) {
    if (is_among(lowered(file.stem()), kUsualWords[static_cast<int>(part)])) exact.push_back(file);
    // slow_gen.py makes inputs for the slow solver, and is not that solver.
    else if (has_word_for(part, file, ignored) &&
             (part != StressPart::reference || !has_word_for(StressPart::generator, file)))
      loose.push_back(file);
  }
  // In a folder of several problems, a_brute.cpp belongs to a.cpp.
  std::vector<Path> own = loose;
  std::erase_if(own, [&](const Path& file) {
    const std::string name = replaced(file.stem(), "-", "_");
    return targets.size() != 1 || !name.starts_with(replaced(targets[0].stem(), "-", "_") + "_");
  });
  exact.insert(exact.end(), own.begin(), own.end());
  return exact.empty() ? loose : exact;
}

Phrase note_of_part(const Path& name, StressPart part) {
  return phrase(part == StressPart::reference
                    ? Wording{"{0} is taken for the reference", "{0} 파일을 기준 풀이로 씁니다"}
                    : Wording{"{0} is taken for the generator", "{0} 파일을 생성기로 씁니다"},
                name.string());
}

bool runs_other_programs(const Path& program) {
  return starts_other_programs(decoded_source(read_file(program)));
}

bool belongs_to_a_loop(const Path& program) {
  const std::string text = source_text_of(program);
  const bool takes_files =
      contains_any_of(text, "[2] [1: [2: $2 ${2 $@ testlib") ||
      (contains_any_of(text, "argv args Args") && !contains_any_of(text, kSignsOfStarting));
  static const std::regex kOpensAFixedFile(R"((open|fstream \w{1,40}) ?\( ?["'])");
  return !takes_files && (starts_other_programs(text) || contains(text, "filecmp") ||
                          std::regex_search(text, kOpensAFixedFile) || contains(text, "diff "));
}

}  // namespace sharkfuzz
