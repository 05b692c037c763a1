#include "tools/pack/packed_checkers.h"

#include <fmt/core.h>

#include "tools/export/export.h"

namespace sharkfuzz {
namespace {

// Code that changes a checker's arguments before it starts. glibc gives a constructor the arguments
// of main.
struct Prologue {
  std::string_view in_c;
  std::string_view in_python;
};

constexpr Prologue kSwapping = {R"(
// Hydro names the answer before the output.
__attribute__((constructor)) static void sharkfuzz_swap_files(int count, char** arguments) {
  if (count < 4) return;
  char* answer = arguments[2];
  arguments[2] = arguments[3];
  arguments[3] = answer;
}
)",
                                "import sys\nsys.argv[2:4] = sys.argv[3], sys.argv[2]  # Hydro "
                                "names the answer before the output.\n"};

constexpr Prologue kTrimming = {R"(
// testcase.ac takes the blanks off the ends of the lines and of the text, and this checker expects it.
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/syscall.h>
#include <unistd.h>
__attribute__((constructor)) static void sharkfuzz_trim_files(int count, char** arguments) {
  static char names[4][40];
  for (int i = 2; i < 4 && i < count; ++i) {
    FILE* file = fopen(arguments[i], "rb");
    const int copy = (int)syscall(SYS_memfd_create, "trimmed", 0);
    if (!file || copy < 0 || fseek(file, 0, SEEK_END) != 0) continue;
    char* text = (char*)malloc((size_t)ftell(file) + 1);
    size_t size = 0;
    rewind(file);
    for (int letter = getc(file); letter != EOF; letter = getc(file)) {
      while (letter == '\n' && size > 0 && text[size - 1] != '\n' && isspace((unsigned char)text[size - 1])) --size;
      text[size++] = (char)letter;
    }
    while (size > 0 && isspace((unsigned char)text[size - 1])) --size;
    if (write(copy, text, size) != (ssize_t)size) continue;
    snprintf(names[i], sizeof names[i], "/proc/self/fd/%d", copy);
    arguments[i] = names[i];
  }
}
)",
                                R"(import os, sys
# testcase.ac takes the blanks off the ends of the lines and of the text, and this checker expects it.
for _place in 2, 3:
    _copy = os.memfd_create("trimmed")
    os.write(_copy, b"\n".join(line.rstrip() for line in open(sys.argv[_place], "rb")).rstrip())
    sys.argv[_place] = "/proc/self/fd/%d" % _copy
)"};

PackedProgram with_prologue(PackedProgram checker, const Prologue& prologue) {
  std::string& text = checker.source.bytes;
  if (checker.language == nullptr) return checker;
  if (checker.language->is_c_or_cpp()) text += prologue.in_c;
  if (checker.language->syntax != Syntax::python) return checker;
  // Python allows no statement before a __future__ import.
  const std::size_t future = text.rfind("from __future__ import");
  text.insert(future == std::string::npos ? 0 : text.find('\n', future) + 1, prologue.in_python);
  return checker;
}

constexpr std::string_view kQingdaoChecker =
    R"(// A special judge for QingdaoU OnlineJudge, written by sharkfuzz for the tests of this pack alone.
// It accepts an output that has the words of the answer, whatever blanks are between them.
#include <ctype.h>
#include <stdio.h>

// The hashes of each test's input and answer.
static const unsigned long long kTests[][2] = {{
{}}};

// FNV-1a, of the words with a space after each.
static unsigned long long hash_of(const char* name) {{
  unsigned long long hash = 14695981039346656037ULL;
  FILE* file = fopen(name, "rb");
  for (int letter = ' ', last = ' '; file && letter != EOF; last = letter) {{
    letter = getc(file);
    const int is_blank = letter == EOF || isspace(letter);
    if (!is_blank || !isspace(last)) hash = (hash ^ (is_blank ? ' ' : letter)) * 1099511628211ULL;
  }}
  return hash;
}}

int main(int count, char** arguments) {{
  if (count < 3) return -1;
  const unsigned long long input = hash_of(arguments[1]), output = hash_of(arguments[2]);
  int status = -1;
  for (size_t test = 0; test < sizeof kTests / sizeof kTests[0] && status != 0; ++test) {{
    if (kTests[test][0] == input) status = kTests[test][1] != output;
  }}
  return status;
}}
)";

std::uint64_t hash_of_words(const std::string& text) {
  std::uint64_t hash = 14695981039346656037ULL;
  const auto add = [&](unsigned char letter) { hash = (hash ^ letter) * 1099511628211ULL; };
  for (const std::string_view word : words_of(text)) {
    std::ranges::for_each(word, add);
    add(' ');
  }
  return hash;
}

}  // namespace

bool compares_plain_words(const ProblemFiles& files) {
  const Comparison& comparison = files.comparison;
  return files.checkers.empty() && comparison.unit == Comparison::Unit::words &&
         !comparison.tolerance && !comparison.counts_blanks;
}

PackedProgram packed_checker(const Problem& problem) {
  const ProblemFiles& files = problem.info.files;
  if (!files.checkers.empty()) return packed_helper(problem, files.checkers[0], "checker");
  return {{"checker.cpp", export_checker(files.comparison)}, {}, &language_named("cpp")};
}

PackedProgram trimming_checker(const Problem& problem) {
  const ProblemFiles& files = problem.info.files;
  const bool expects_trimming =
      !files.checkers.empty() && files.layout == FolderLayout::testcase_ac;
  return expects_trimming ? with_prologue(packed_checker(problem), kTrimming)
                          : packed_checker(problem);
}

PackedProgram with_files_swapped(PackedProgram checker) {
  return with_prologue(std::move(checker), kSwapping);
}

std::string qingdao_checker(const Suite& suite) {
  std::string rows;
  for (const Test& test : suite.tests) {
    rows += fmt::format("    {{{:#018x}ULL, {:#018x}ULL}},\n",
                        hash_of_words(test.candidate.text.str()), hash_of_words(test.answer.str()));
  }
  return fmt::format(kQingdaoChecker, rows);
}

}  // namespace sharkfuzz
