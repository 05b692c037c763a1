#pragma once

// The extended regular expressions of checktestdata. std::regex would overflow the stack on a long
// line, and regcomp() allows no count above 32767.

#include <algorithm>
#include <bitset>
#include <cctype>
#include <climits>
#include <cstdlib>
#include <map>
#include <set>
#include <stdexcept>
#include <string>
#include <vector>

namespace sharkfuzz_testlib {

struct Regex {
  enum class Kind { letter, sequence, choice, repeat };

  Kind kind = Kind::sequence;
  std::bitset<256> letters;
  // A repeat has one part, which it matches from `fewest` to `most` times.
  std::vector<Regex> parts;
  int fewest = 0;
  int most = 0;

  // The length of the longest match at the start of the text, or -1.
  long long longest_in(const char* text, std::size_t size) const {
    const Positions ends = ends_from({0}, text, size);
    return ends.empty() ? -1 : static_cast<long long>(ends.back());
  }

 private:
  // These are sorted, with none twice.
  using Positions = std::vector<std::size_t>;

  Positions ends_from(Positions starts, const char* text, std::size_t size) const {
    if (kind == Kind::letter) return ends_of_a_run(*this, 1, 1, starts, text, size);
    if (kind == Kind::repeat && parts[0].kind == Kind::letter)
      return ends_of_a_run(parts[0], fewest, most, starts, text, size);
    if (kind == Kind::sequence) {
      for (const Regex& part : parts) starts = part.ends_from(std::move(starts), text, size);
      return starts;
    }
    std::set<std::size_t> ends;
    if (kind == Kind::choice) {
      for (const Regex& part : parts) {
        for (const std::size_t end : part.ends_from(starts, text, size)) ends.insert(end);
      }
      return {ends.begin(), ends.end()};
    }
    // Once there have been enough rounds, a position is worth going on from only when first
    // reached.
    const auto is_known = [&](std::size_t end) { return !ends.insert(end).second; };
    for (long long rounds = 0; !starts.empty(); ++rounds) {
      if (rounds >= fewest)
        starts.erase(std::remove_if(starts.begin(), starts.end(), is_known), starts.end());
      starts = rounds < most ? parts[0].ends_from(std::move(starts), text, size) : Positions();
    }
    return {ends.begin(), ends.end()};
  }

  static Positions ends_of_a_run(const Regex& letter, std::size_t least, std::size_t greatest,
                                 const Positions& starts, const char* text, std::size_t size) {
    Positions ends;
    std::size_t stop = 0;
    for (const std::size_t start : starts) {
      stop = std::max(stop, start);
      while (stop < size && stop - start < greatest &&
             letter.letters[static_cast<unsigned char>(text[stop])])
        ++stop;
      for (std::size_t end = std::max(start + least, ends.empty() ? 0 : ends.back() + 1);
           end <= stop; ++end)
        ends.push_back(end);
    }
    return ends;
  }
};

class RegexParser {
 public:
  // Throws std::invalid_argument.
  static Regex parse(const std::string& source) {
    RegexParser parser(source);
    Regex regex = parser.choice(0);
    if (parser.at_ < source.size()) refuse("a bracket that closes nothing");
    return regex;
  }

 private:
  using Kind = Regex::Kind;
  static constexpr int kDeepest = 100;

  explicit RegexParser(const std::string& source) : source_(source) {}

  [[noreturn]] static void refuse(const char* what) { throw std::invalid_argument(what); }

  bool takes(char sign) {
    const bool is_there = at_ < source_.size() && source_[at_] == sign;
    at_ += is_there ? 1 : 0;
    return is_there;
  }
  unsigned char take() {
    if (at_ == source_.size()) refuse("an end that comes too soon");
    return source_[at_++];
  }

  static Regex simplified(Regex regex) {
    return regex.parts.size() == 1 ? std::move(regex.parts[0]) : std::move(regex);
  }

  Regex choice(int depth) {
    Regex all{Kind::choice};
    Regex merged{Kind::letter};
    bool are_letters = true;
    do {
      Regex sequence;
      while (at_ < source_.size() && source_[at_] != '|' && source_[at_] != ')')
        sequence.parts.push_back(repeated(atom(depth), depth));
      all.parts.push_back(simplified(std::move(sequence)));
      are_letters = are_letters && all.parts.back().kind == Kind::letter;
      merged.letters |= all.parts.back().letters;
    } while (takes('|'));
    return are_letters ? merged : simplified(std::move(all));
  }

  Regex atom(int depth) {
    if (depth > kDeepest) refuse("too many brackets");
    if (takes('(')) {
      Regex inner = choice(depth + 1);
      if (!takes(')')) refuse("a bracket that is not closed");
      return inner;
    }
    if (at_ == 0 && takes('^')) return {};
    Regex one{Kind::letter};
    if (takes('.'))
      one.letters.set().reset('\n');
    else if (takes('['))
      one.letters = bracketed();
    else if (std::string("^$*+?{").find(source_[at_]) != std::string::npos)
      refuse("an anchor, or a count of nothing");
    else if (takes('\\') && std::isalnum(static_cast<unsigned char>(source_[at_])) != 0)
      refuse("a backslash before a letter or a digit");
    else
      one.letters.set(take());
    return one;
  }

  std::bitset<256> bracketed() {
    const bool is_negated = takes('^');
    std::bitset<256> letters;
    do {
      if (source_.compare(at_, 2, "[:") == 0) {
        add_named_class(letters);
        continue;
      }
      const unsigned char first = take();
      const unsigned char last = source_.compare(at_, 2, "-]") != 0 && takes('-') ? take() : first;
      for (unsigned code = first; code <= last; ++code) letters.set(code);
    } while (!takes(']'));
    return is_negated ? ~letters : letters;
  }

  void add_named_class(std::bitset<256>& letters) {
    const std::map<std::string, int (*)(int)> tests = {
        {"alnum", isalnum}, {"alpha", isalpha}, {"blank", isblank}, {"cntrl", iscntrl},
        {"digit", isdigit}, {"graph", isgraph}, {"lower", islower}, {"print", isprint},
        {"punct", ispunct}, {"space", isspace}, {"upper", isupper}, {"xdigit", isxdigit}};
    const std::size_t end = source_.find(":]", at_);
    const auto test = tests.find(source_.substr(at_ + 2, end - at_ - 2));
    if (end == std::string::npos || test == tests.end()) refuse("an unknown class of characters");
    for (int code = 0; code < 128; ++code) letters[code] = letters[code] || test->second(code) != 0;
    at_ = end + 2;
  }

  int count_or(int otherwise) {
    const char* start = source_.c_str() + at_;
    if (std::isdigit(static_cast<unsigned char>(*start)) == 0) return otherwise;
    char* end = nullptr;
    const long long count = std::strtoll(start, &end, 10);
    at_ += end - start;
    return static_cast<int>(std::min<long long>(count, INT_MAX));
  }

  Regex repeated(Regex part, int depth) {
    Regex repeat{Kind::repeat};
    repeat.most = INT_MAX;
    if (takes('{')) {
      repeat.fewest = count_or(-1);
      repeat.most = takes(',') ? count_or(INT_MAX) : repeat.fewest;
      if (!takes('}') || repeat.fewest < 0 || repeat.fewest > repeat.most)
        refuse("a count in the wrong form");
    } else if (takes('?')) {
      repeat.most = 1;
    } else if (takes('+')) {
      repeat.fewest = 1;
    } else if (!takes('*')) {
      return part;
    }
    if (depth > kDeepest) refuse("too many counts");
    repeat.parts.push_back(std::move(part));
    return repeated(std::move(repeat), depth + 1);
  }

  const std::string& source_;
  std::size_t at_ = 0;
};

}  // namespace sharkfuzz_testlib
