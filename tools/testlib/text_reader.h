#pragma once

// The reads of a validator that does not use testlib. Like InStream, it tells sharkfuzz of each
// read in a backward run. Unlike it, it declares no global name that could clash with the
// validator's.

#include <algorithm>
#include <array>
#include <cerrno>
#include <climits>
#include <cstdio>
#include <cstdlib>
#include <string>

#include "hooks.h"

#ifdef SHARKFUZZ_BACKWARDS
#include "breaches.h"
#endif

namespace sharkfuzz_testlib {

// Tells one read in the validator's source from the others.
struct Place {
  int number;
  const char* name = "";
};

// A testlib pattern for a run of these letters, or of any if there are none.
inline std::string pattern_of(const std::string& letters, long long fewest, long long most) {
  std::string pattern = letters.empty() ? "[^" : "[";
  for (const char letter : letters) pattern += {'\\', letter};
  const auto count = [](long long n) {
    return std::to_string(std::max(0LL, std::min<long long>(n, INT_MAX)));
  };
  return pattern + "]{" + count(fewest) + "," + count(std::max(fewest, most)) + "}";
}

class TextReader {
 public:
  static constexpr int kEnd = -1;

  [[noreturn]] void reject(const std::string& why) const {
    const auto line = std::count(text_.data, text_.data + std::min(text_.at, text_.size), '\n');
    std::fprintf(stderr, "%s (line %ld of the input)\n", why.c_str(), static_cast<long>(line + 1));
    std::_Exit(1);
  }

  long long integer(Place place, long long low, long long high) {
    announce({Want::integer, place.number, place.name, low, high, 0, 0, 0, 0, nullptr});
    const std::size_t start = text_.at;
    const bool is_negative = takes('-');
    const bool starts_with_zero = peek() == '0';
    const std::size_t length = digits();
    if (length == 0 || (starts_with_zero && (length > 1 || is_negative)))
      reject("expected an integer");
    errno = 0;
    const long long value = std::strtoll(since(start).c_str(), nullptr, 10);
    if (errno != 0 || value < low || value > high)
      reject(since(start).substr(0, 40) + " is not in " + std::to_string(low) + ".." +
             std::to_string(high));
    return value;
  }

  enum class Notation { any, fixed, scientific };
  double real(Place place, double low, double high, int fewest_places, int most_places,
              Notation notation = Notation::any) {
    announce({Want::real, place.number, place.name, 0, 0, low, high, fewest_places, most_places,
              nullptr});
    const std::size_t start = text_.at;
    takes('-');
    bool is_whole = digits() > 0;
    const bool has_point = takes('.');
    const auto places = static_cast<long long>(has_point ? digits() : 0);
    const bool has_exponent = notation != Notation::fixed && (takes('e') || takes('E'));
    if (has_exponent && !takes('+')) takes('-');
    is_whole = is_whole && (!has_point || places > 0) &&
               (has_exponent ? digits() > 0 : notation != Notation::scientific);
    if (!is_whole || places < fewest_places || places > most_places)
      reject("expected a number in another form");
    const double value = std::strtod(since(start).c_str(), nullptr);
    if (value < low || value > high) reject(since(start).substr(0, 40) + " is out of range");
    return value;
  }

  // Reads up to the next blank, or up to the end of the line. The pattern only guides the drawing.
  std::string text(Place place, Want want, const char* pattern) {
    announce({want, place.number, place.name, 0, 0, 0, 0, 0, 0, pattern});
    const std::size_t start = text_.at;
    while (peek() != kEnd && peek() != '\n' && (want == Want::line || peek() > ' ')) ++text_.at;
    if (want == Want::word && text_.at == start) reject("expected a word");
    return since(start);
  }

  // Reads as much as `length_at` says that it matches of the rest of the text, or rejects the text
  // if that is negative. The pattern guides the drawing, and leaves out the line end if there is
  // one.
  template <class Match>
  std::string match(Place place, Want want, const char* pattern, bool ends_line,
                    const Match& length_at) {
    const std::size_t start = text_.at;
    const auto length = [&] { return length_at(text_.data + start, text_.size - start); };
    Read read{want, place.number, place.name, 0, 0, 0, 0, 0, 0, pattern};
    const bool is_there = start < text_.size;
    long long found = is_there ? length() : -1;
    if (found >= 0) read.length = found - (ends_line ? 1 : 0);
    announce(read);
    text_.at = text_.size;
    if (ends_line && !is_there) announce({Want::literal, 0, "", '\n', 0, 0, 0, 0, 0, nullptr});
    text_.at = start;
    if (!is_there) found = length();
    if (found < 0) reject("the text does not match its regular expression");
    text_.at += found;
    return since(start);
  }

  char character(Place place) {
    announce({Want::character, place.number, place.name, 0, 0, 0, 0, 0, 0, nullptr});
    if (peek() == kEnd) reject("expected a character");
    return text_.data[text_.at++];
  }

  void literal(char letter) {
    announce({Want::literal, 0, "", letter, 0, 0, 0, 0, 0, nullptr});
    if (!takes(letter))
      reject(letter == '\n'  ? "expected the end of the line"
             : letter == ' ' ? "expected a space"
                             : std::string("expected '") + letter + "'");
  }

  bool is_next(Place place, char letter) {
    // Each letter that is asked about is a question of its own.
    constexpr int kPlacesOfALetter = 100'000;
    announce({Want::is_next, place.number + kPlacesOfALetter * static_cast<unsigned char>(letter),
              place.name, letter, 0, 0, 0, 0, 0, nullptr});
    return peek() == static_cast<unsigned char>(letter);
  }

  bool is_at_end(Place place) {
    announce({Want::file_end, place.number, place.name, 0, 0, 0, 0, 0, 0, nullptr});
    return peek() == kEnd && !text_.goes_on;
  }

  void finish() {
    announce({Want::finish, 0, "", 0, 0, 0, 0, 0, 0, nullptr});
    if (peek() != kEnd) reject("expected the end of the file");
  }

 private:
#ifdef SHARKFUZZ_BACKWARDS
  static Text& input() { return *sharkfuzz_hooks.text; }
  static void announce(const Read& read) { sharkfuzz_hooks.before_read(&read); }
#else
  static Text& input() {
    static std::string bytes;
    std::array<char, 1U << 16U> block;
    for (std::size_t got = 0; (got = std::fread(block.data(), 1, block.size(), stdin)) > 0;)
      bytes.append(block.data(), got);
    static Text text{bytes.data(), bytes.size(), 0, false};
    return text;
  }
  static void announce(const Read& /*read*/) {}
#endif

  int peek() const {
    return text_.at < text_.size ? static_cast<unsigned char>(text_.data[text_.at]) : kEnd;
  }
  bool takes(char letter) {
    const bool is_there = peek() == static_cast<unsigned char>(letter);
    text_.at += is_there ? 1 : 0;
    return is_there;
  }
  std::size_t digits() {
    const std::size_t start = text_.at;
    while (peek() >= '0' && peek() <= '9') ++text_.at;
    return text_.at - start;
  }
  std::string since(std::size_t start) const { return {text_.data + start, text_.at - start}; }

  Text& text_ = input();
};

// It is made on first use, since the hooks are set only after the validator has been loaded.
inline TextReader& reader() {
  static TextReader the_reader;
  return the_reader;
}

}  // namespace sharkfuzz_testlib
