#include "tools/folder/word_edits.h"

#include <algorithm>
#include <array>
#include <charconv>

#include "generators/shape/ladder.h"

namespace sharkfuzz {
namespace {

// Longer lists are cut only coarsely, since each step costs a run.
constexpr int kMostChunks = 255;
constexpr std::size_t kMostCounts = 6;
constexpr std::size_t kMostWidths = 12;
constexpr std::size_t kMostNumbers = 400;

struct WordPlace {
  std::size_t line;
  std::size_t word;
};

int chunks_of(std::size_t items) { return std::min(chunk_count(items), kMostChunks); }

template <class List>
void erase_chunk(List& list, Chunk chunk) {
  list.erase(list.begin() + chunk.begin, list.begin() + chunk.end);
}

void lower(Lines& lines, WordPlace place, long long by) {
  std::string& word = lines[place.line][place.word];
  word = std::to_string(integer_in(word).value() - by);
}

// Finds numbers between `least` and `most` that may be counts of what starts at `line`. It looks in
// the first line, and then in the nearest line above that has any.
std::vector<WordPlace> counts_above(const Lines& lines, std::size_t line, long long least,
                                    long long most) {
  std::vector<WordPlace> places;
  const auto add_from = [&](std::size_t at) {
    for (std::size_t word = 0; lines[at].size() <= kMostCounts && word < lines[at].size(); ++word) {
      const std::optional<long long> number = integer_in(lines[at][word]);
      if (number >= least && number <= most) places.push_back({at, word});
    }
  };
  if (line > 0) add_from(0);
  const std::size_t in_first = places.size();
  for (std::size_t at = line; at > 1 && places.size() == in_first;) add_from(--at);
  places.resize(std::min(places.size(), kMostCounts));
  return places;
}

// The guesses at which counts to lower are: each one alone, then all of them, then none.
constexpr int kGuesses = kMostCounts + 2;
bool lower_counts(Lines& lines, const std::vector<WordPlace>& counts, int guess, long long by) {
  if (guess == kGuesses - 1) return true;
  if (guess == kGuesses - 2) {
    for (const WordPlace place : counts) lower(lines, place, by);
    return counts.size() > 1;
  }
  if (guess < std::ssize(counts)) lower(lines, counts[guess], by);
  return guess < std::ssize(counts);
}

ShrinkSteps<Lines> drop_lines(const Lines& lines) {
  // Keep the first line, which usually holds the counts.
  const std::size_t body = lines.empty() ? 0 : lines.size() - 1;
  return {chunks_of(body) * kGuesses, [&lines, body](int step) -> std::optional<Lines> {
            const Chunk part = chunk_at(body, step / kGuesses);
            const int length = part.end - part.begin;
            Lines draft = lines;
            if (!lower_counts(draft, counts_above(lines, part.begin + 1, length, std::ssize(lines)),
                              step % kGuesses, length))
              return std::nullopt;
            erase_chunk(draft, {part.begin + 1, part.end + 1});
            return draft;
          }};
}

// If the first number counts test cases, drops several lines as one case and lowers that number.
ShrinkSteps<Lines> drop_a_case(const Lines& lines) {
  constexpr int kMostLines = 40;
  const int count = std::min<int>(kMostLines, std::ssize(lines));
  const bool has_cases = count > 2 && lines[0].size() == 1 && integer_in(lines[0][0]) > 1;
  return {has_cases ? count * (count + 1) : 0, [&lines, count](int step) -> std::optional<Lines> {
            const int length = step % count + 1;
            // The first steps drop the last case, even if it starts beyond kMostLines.
            const int first = step < count ? static_cast<int>(lines.size()) - length : step / count;
            if (first < 1 || first + length > std::ssize(lines)) return std::nullopt;
            Lines draft = lines;
            lower(draft, {0, 0}, 1);
            erase_chunk(draft, {first, first + length});
            return draft;
          }};
}

// The number of words in a line, or the number of characters if it has only one word.
std::size_t width_of_line(const Words& line) {
  return line.size() == 1 ? line[0].size() : line.size();
}

// Drops columns from a run of equally wide lines, as in a list or a grid. A square loses rows too.
ShrinkSteps<Lines> drop_columns(const Lines& lines) {
  struct Run {
    int first;
    int end;
    std::size_t width;
  };
  std::vector<Run> runs;
  for (int line = 0; line < std::ssize(lines); ++line) {
    const std::size_t width = width_of_line(lines[line]);
    if (line > 1 && !runs.empty() && runs.back().end == line && runs.back().width == width &&
        lines[line - 1].size() == lines[line].size()) {
      ++runs.back().end;
    } else if (width > 1) {
      runs.push_back({line, line + 1, width});
    }
  }
  std::ranges::stable_sort(runs, std::greater(), &Run::width);
  runs.resize(std::min(runs.size(), kMostWidths));
  constexpr int kStepsOfARun = 2 * kMostChunks * kGuesses;
  return {static_cast<int>(runs.size()) * kStepsOfARun,
          [&lines, runs](int step) -> std::optional<Lines> {
            const auto [first, end, width] = runs[step / kStepsOfARun];
            const int chunk = step % kStepsOfARun / (2 * kGuesses);
            const bool as_square = step / kGuesses % 2 == 1;
            const auto count = static_cast<long long>(width);
            if (chunk >= chunks_of(width) || (as_square && end - first != count))
              return std::nullopt;
            const Chunk columns = chunk_at(width, chunk);
            const std::vector<WordPlace> counts = counts_above(lines, first, count, count);
            Lines draft = lines;
            if (!lower_counts(draft, counts, step % kGuesses, columns.end - columns.begin))
              return std::nullopt;
            for (int line = first; line < end; ++line)
              lines[line].size() == 1 ? erase_chunk(draft[line][0], columns)
                                      : erase_chunk(draft[line], columns);
            if (as_square) erase_chunk(draft, {first + columns.begin, first + columns.end});
            return draft;
          }};
}

ShrinkSteps<Lines> lower_numbers(const Lines& lines) {
  std::vector<WordPlace> places;
  for (std::size_t line = 0; line < lines.size(); ++line) {
    for (std::size_t word = 0; word < lines[line].size() && places.size() < kMostNumbers; ++word) {
      if (integer_in(lines[line][word]).value_or(0) != 0) places.push_back({line, word});
    }
  }
  const Ladder ladder({{kLeastNumber, kGreatestNumber}}, 0, 2);
  return {static_cast<int>(places.size()) * ladder.rungs(),
          [&lines, places, ladder](int step) -> std::optional<Lines> {
            const auto [line, word] = places[step / ladder.rungs()];
            const std::optional<Number> to =
                ladder.at(integer_in(lines[line][word]).value(), step % ladder.rungs());
            if (!to) return std::nullopt;
            Lines draft = lines;
            draft[line][word] = std::to_string(*to);
            return draft;
          }};
}

}  // namespace

Lines split_words(std::string_view text) {
  Lines lines;
  for (const std::string_view line : lines_of(text)) {
    const std::vector<std::string_view> words = words_of(line);
    lines.emplace_back(words.begin(), words.end());
  }
  return lines;
}

std::string join_words(const Lines& lines) {
  std::string text;
  for (const Words& line : lines) text += joined(line, " ") + "\n";
  return text;
}

std::optional<long long> integer_in(std::string_view word) {
  long long value = 0;
  const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), value);
  return error == std::errc{} && end == word.data() + word.size() ? std::optional(value)
                                                                  : std::nullopt;
}

ShrinkSteps<Lines> word_shrinks(const Lines& lines, int pass) {
  constexpr std::array<ShrinkSteps<Lines> (*)(const Lines&), kWordShrinkPasses> kPasses = {
      drop_lines, drop_columns, drop_a_case, lower_numbers};
  return kPasses.at(pass)(lines);
}

Lines with_a_word_changed(Lines lines, Rng& rng) {
  if (lines.empty()) return lines;
  // Seldom pick the first line, since it usually holds counts, which cannot change alone.
  Words& line = lines[lines.size() > 1 && rng.percent(90) ? 1 + rng.below(lines.size() - 1) : 0];
  if (line.empty()) return lines;
  std::string& word = line[rng.below(line.size())];
  std::string& other = line[rng.below(line.size())];
  const std::optional<long long> number = integer_in(word);
  const int kind = rng.below(4);
  if (!number || (line.size() == 1 && kind == 0)) {
    const int from = rng.below(other.size());
    word[rng.below(word.size())] = other[from];
  } else if (kind == 0) {
    word = other;
  } else if (kind == 1) {
    std::swap(word, other);
  } else {
    const long long safe = std::clamp(*number, -(1LL << 61U), 1LL << 61U);
    word = std::to_string(rng.pick({safe - 1, safe + 1, safe / 2, safe * 2, -safe, 0LL, 1LL}));
  }
  return lines;
}

}  // namespace sharkfuzz
