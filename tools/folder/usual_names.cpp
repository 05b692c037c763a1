#include "tools/folder/usual_names.h"

#include <algorithm>
#include <array>
#include <cctype>

#include "tools/folder/folder_files.h"
#include "tools/source/tokens.h"
#include "tools/toolchain/language.h"
#include "tools/toolchain/source_copy.h"

namespace sharkfuzz {
namespace {

// The words for each StressPart, in the enum's order. "Baoli" is Chinese for a brute force, "trau"
// is Vietnamese for one, and "duipai" is Chinese for a stress test.
constexpr std::array<std::string_view, 3> kUsualWords = {
    "std bf naive slow correct ac brute bruteforce brut force ref reference right good stupid "
    "baoli bl trau",
    "gen generator generate generater data rand random maker make mk datamaker makedata mkdata "
    "datagen gendata testgen gentest randgen",
    "stress test tester check checker chk compare cmp diff run runner judge duipai dp pai script"};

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

bool has_word_for(StressPart part, const Path& file) {
  return std::ranges::any_of(words_in_name(file.stem()), [&](const std::string& word) {
    return is_among(word, kUsualWords[static_cast<int>(part)]);
  });
}

}  // namespace

std::vector<Path> named_like(StressPart part, const std::vector<Path>& programs) {
  std::vector<Path> exact;
  std::vector<Path> loose;
  for (const Path& file : programs) {
    if (is_among(lowered(file.stem()), kUsualWords[static_cast<int>(part)])) exact.push_back(file);
    // slow_gen.py makes inputs for the slow solver, and is not that solver.
    else if (has_word_for(part, file) &&
             (part != StressPart::reference || !has_word_for(StressPart::generator, file)))
      loose.push_back(file);
  }
  return exact.empty() ? loose : exact;
}

bool belongs_to_a_loop(const Path& program) {
  const std::string bytes = read_file(program);
  if (language_of(program) == nullptr && !bytes.starts_with("#!")) return false;
  const std::string text = decoded_source(bytes);
  const auto has_any = [&](std::string_view signs) {
    return std::ranges::any_of(words_of(signs), [&](auto sign) { return contains(text, sign); });
  };
  const bool takes_files = has_any("argv[2] argv[1: argv[2: $2 ${2 $@ testlib") ||
                           (has_any("argv args Args") && !has_any("system( subprocess popen"));
  return !takes_files && has_any("open( fstream system( subprocess filecmp diff cmp");
}

}  // namespace sharkfuzz
