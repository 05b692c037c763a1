#pragma once

// testlib's patterns. They look like regular expressions, but are matched greedily with no
// backtracking, and brackets group only when they run to the end.

#include <algorithm>
#include <bitset>
#include <climits>
#include <cstdlib>
#include <stdexcept>
#include <string>
#include <vector>

namespace sharkfuzz_testlib {

class Pattern {
 public:
  // A part matches `fewest` to `most` of its letters, and then one of the `next` parts, if any.
  struct Part {
    // The allowed letters, sorted.
    std::string letters;
    std::bitset<256> has;
    bool is_negated = false;
    int fewest = 0;
    int most = 0;
    std::vector<std::size_t> next;
  };

  // Throws std::invalid_argument.
  explicit Pattern(const std::string& source) : source_(source) {
    std::vector<Sign> signs;
    for (std::size_t at = 0; at < source.size(); ++at) {
      const bool is_escaped = source[at] == '\\' && at + 1 < source.size();
      if (is_escaped || source[at] != ' ')
        signs.push_back({source[is_escaped ? ++at : at], is_escaped});
    }
    parse(signs.data(), signs.data() + signs.size());
  }

  const std::string& src() const { return source_; }
  // Matching starts at the first part.
  const std::vector<Part>& parts() const { return parts_; }

  bool matches(const std::string& text) const { return matches(text, 0, 0); }

  template <class Random>
  std::string next(Random& random) const {
    std::string text;
    for (const Part* part = parts_.data();;) {
      if (part->most == INT_MAX) refuse();
      const int count = part->most > 0 ? random.next(part->most - part->fewest + 1) : 0;
      for (int i = 0; i < part->fewest + count; ++i)
        text += part->letters[random.next(static_cast<int>(part->letters.size()))];
      if (part->next.empty()) return text;
      part = &parts_[part->next[random.next(static_cast<int>(part->next.size()))]];
    }
  }

 private:
  struct Sign {
    char letter;
    bool is_escaped;

    bool is(char mark) const { return letter == mark && !is_escaped; }
  };

  [[noreturn]] void refuse() const {
    throw std::invalid_argument("the pattern \"" + source_ + "\" cannot be used");
  }

  bool matches(const std::string& text, std::size_t at, std::size_t place) const {
    const Part& part = parts_[place];
    int count = 0;
    for (; count < part.most && at < text.size() && part.has[static_cast<unsigned char>(text[at])];
         ++at)
      ++count;
    if (count < part.fewest) return false;
    for (const std::size_t next : part.next) {
      if (matches(text, at, next)) return true;
    }
    return part.next.empty() && at == text.size();
  }

  std::size_t parse(const Sign* at, const Sign* end) {
    if (at == end) refuse();
    const std::size_t place = parts_.size();
    parts_.emplace_back();
    std::vector<const Sign*> bars;
    const Sign* first_close = nullptr;
    int depth = 0;
    for (const Sign* sign = at; sign != end && depth >= 0; ++sign) {
      if (sign->is('(')) ++depth;
      if (sign->is(')') && --depth == 0 && first_close == nullptr) first_close = sign;
      if (sign->is('|') && depth == 0) bars.push_back(sign);
    }
    if (depth != 0) refuse();

    Part part;
    if (!bars.empty()) {
      for (const Sign* bar : bars) {
        part.next.push_back(parse(at, bar));
        at = bar + 1;
      }
    } else if (at->is('(') && first_close == end - 1) {
      ++at;
      if (at == --end) refuse();
    } else {
      at = parse_count(parse_letters(at, end, part), end, part);
    }
    if (at != end || !bars.empty()) part.next.push_back(parse(at, end));
    parts_[place] = part;
    return place;
  }

  const Sign* parse_letters(const Sign* at, const Sign* end, Part& part) const {
    if (at->is('[')) {
      part.is_negated = ++at != end && at->is('^');
      if (part.is_negated) ++at;
      for (; at != end && !at->is(']'); ++at) {
        const bool is_range = end - at > 2 && at[1].is('-') && !at[2].is(']');
        const int first = static_cast<unsigned char>(at->letter);
        if (is_range) at += 2;
        const int last = static_cast<unsigned char>(at->letter);
        if (first > last) refuse();
        for (int code = first; code <= last; ++code) part.letters += static_cast<char>(code);
      }
      if (at == end) refuse();
    } else {
      part.letters = at->letter;
    }
    for (const char letter : part.letters) part.has.set(static_cast<unsigned char>(letter));
    if (part.is_negated) {
      part.has.flip().reset(255);
      part.letters.clear();
      for (int code = 0; code < 255; ++code) {
        if (part.has[code]) part.letters += static_cast<char>(code);
      }
    }
    std::sort(part.letters.begin(), part.letters.end());
    return at + 1;
  }

  const Sign* parse_count(const Sign* at, const Sign* end, Part& part) const {
    part.fewest = part.most = 1;
    if (at == end) return at;
    if (at->is('?') || at->is('*')) part.fewest = 0;
    if (at->is('+') || at->is('*')) part.most = INT_MAX;
    if (at->is('?') || at->is('*') || at->is('+')) return at + 1;
    if (!at->is('{')) return at;
    std::string counts;
    while (++at != end && !at->is('}')) counts += at->letter;
    char* rest = nullptr;
    part.fewest = part.most = static_cast<int>(std::strtol(counts.c_str(), &rest, 10));
    if (at == end || rest == counts.c_str()) refuse();
    if (rest[0] == ',' && rest[1] != '\0')
      part.most = static_cast<int>(std::strtol(rest + 1, nullptr, 10));
    if (part.fewest > part.most) refuse();
    return at + 1;
  }

  std::string source_;
  std::vector<Part> parts_;
};

}  // namespace sharkfuzz_testlib
