#include "core/shape/word_pattern.h"

#include <algorithm>
#include <bitset>
#include <map>
#include <set>
#include <stdexcept>
#include <utility>

namespace sharkfuzz {
namespace {

constexpr std::size_t kAsciiCodes = 128;
constexpr std::size_t kMostPatternStates = 2000;
constexpr int kDeepestPattern = 40;
constexpr int kEndless = -1;

using Letters = std::bitset<kAsciiCodes>;

[[noreturn]] void refuse_as_too_large() {
  throw std::invalid_argument(
      "the pattern is too large: write * or +, and give the length in the field's brackets");
}

// A nondeterministic automaton, which is built while the expression is parsed.
class Automaton {
 public:
  struct Place {
    // Each of these letters leads to the next place.
    Letters letters;
    // The places that follow without a letter.
    std::vector<int> jumps;
  };

  explicit Automaton(std::string_view expression) : rest_(expression) {
    accept('^');
    end = choice(add_place(), 0);
    if (!rest_.empty()) throw std::invalid_argument("the pattern has a ')' too many");
  }

  // Adds the places that jumps lead to.
  std::set<int> closure(std::vector<int> pending) const {
    std::set<int> reached;
    while (!pending.empty()) {
      const int place = pending.back();
      pending.pop_back();
      if (!reached.insert(place).second) continue;
      pending.insert(pending.end(), places[place].jumps.begin(), places[place].jumps.end());
    }
    return reached;
  }

  std::vector<Place> places;
  int end = 0;

 private:
  bool accept(char sign) {
    if (rest_.empty() || rest_[0] != sign) return false;
    rest_.remove_prefix(1);
    return true;
  }
  unsigned char take(const char* missing) {
    if (rest_.empty()) throw std::invalid_argument(std::string("the pattern lacks ") + missing);
    const auto code = static_cast<unsigned char>(rest_[0]);
    if (code >= kAsciiCodes) throw std::invalid_argument("a pattern must be ASCII");
    rest_.remove_prefix(1);
    return code;
  }
  int add_place(int from = -1) {
    if (places.size() == 4 * kMostPatternStates) refuse_as_too_large();
    places.emplace_back();
    const int place = static_cast<int>(places.size()) - 1;
    if (from >= 0) places[from].jumps.push_back(place);
    return place;
  }

  // Each of the parsing functions adds a part that starts at `from`, and returns where it ends.
  int choice(int from, int depth) {
    if (depth > kDeepestPattern) refuse_as_too_large();
    const int joined = add_place();
    do {
      int at = from;
      while (!rest_.empty() && rest_[0] != '|' && rest_[0] != ')') at = repeated(at, depth);
      places[at].jumps.push_back(joined);
    } while (accept('|'));
    return joined;
  }

  // The count follows the atom, so the atom is parsed once to find it, and again for each copy.
  int repeated(int from, int depth) {
    const std::string_view atom_text = rest_;
    int start = add_place(from);
    int at = atom(start, depth);
    const auto [least, most] = count();
    const std::string_view after = rest_;
    const int done = add_place(least == 0 ? from : -1);
    for (int copies = 1; most != 0; ++copies) {
      if (copies >= least) places[at].jumps.push_back(done);
      if (most == kEndless && copies >= least) places[at].jumps.push_back(start);
      if (copies >= std::max(least, most)) break;
      rest_ = atom_text;
      start = add_place(at);
      at = atom(start, depth);
    }
    rest_ = after;
    return done;
  }

  std::pair<int, int> count() {
    if (accept('*')) return {0, kEndless};
    if (accept('+')) return {1, kEndless};
    if (accept('?')) return {0, 1};
    if (!accept('{')) return {1, 1};
    const int least = number();
    const int most = accept(',') ? number() : least;
    if (!accept('}') || least == kEndless || (most != kEndless && most < least))
      throw std::invalid_argument("a count in a pattern is written {3}, {1,3} or {3,}");
    return {least, most};
  }

  // Returns kEndless if there is no digit.
  int number() {
    int value = kEndless;
    while (!rest_.empty() && rest_[0] >= '0' && rest_[0] <= '9') {
      value = std::max(value, 0) * 10 + (take("") - '0');
      if (value > static_cast<int>(kMostPatternStates)) refuse_as_too_large();
    }
    return value;
  }

  int atom(int from, int depth) {
    if (rest_ == "$" && accept('$')) return from;
    if (accept('(')) {
      const int joined = choice(from, depth + 1);
      if (!accept(')')) throw std::invalid_argument("the pattern lacks a ')'");
      return joined;
    }
    if (std::string_view("*+?{^$").find(rest_[0]) != std::string_view::npos)
      throw std::invalid_argument(std::string("'") + rest_[0] +
                                  "' has no meaning here. For the character, put \\ before it");
    const Letters letters = accept('.') ? ~Letters() : accept('[') ? set() : one_letter();
    places[add_place(from)].letters = letters;
    return add_place();
  }

  static Letters between(unsigned char low, unsigned char high) {
    if (low > high) throw std::invalid_argument("a range in the pattern is backwards");
    return ~Letters() >> (kAsciiCodes - 1 - (high - low)) << low;
  }

  Letters one_letter() {
    const bool is_escaped = accept('\\');
    const unsigned char code = take("a character after the \\");
    if (!is_escaped) return between(code, code);
    const Letters word = between('0', '9') | between('A', 'Z') | between('a', 'z');
    if (code == 'd') return between('0', '9');
    if (code == 'w') return word | between('_', '_');
    if (word[code]) throw std::invalid_argument("a pattern knows \\d and \\w, and no other class");
    return between(code, code);
  }

  static unsigned char only_letter_of(const Letters& letters) {
    if (letters.count() != 1) throw std::invalid_argument("a range cannot start or end in a class");
    unsigned char code = 0;
    while (!letters[code]) ++code;
    return code;
  }

  Letters set() {
    const bool is_inverted = accept('^');
    Letters letters;
    while (!accept(']')) {
      if (rest_.empty()) throw std::invalid_argument("the pattern lacks a ']'");
      const Letters first = one_letter();
      const bool is_range = rest_.size() > 1 && rest_[0] == '-' && rest_[1] != ']';
      letters |= is_range && accept('-')
                     ? between(only_letter_of(first), only_letter_of(one_letter()))
                     : first;
    }
    return is_inverted ? ~letters : letters;
  }

  std::string_view rest_;
};

}  // namespace

// The subset construction: a state is the set of places that the letters so far can lead to.
WordPattern::WordPattern(std::string_view expression, const Allowed& alphabet) {
  for (char letter = ' '; letter <= '~'; ++letter) {
    if (alphabet.allows(letter)) letters_ += letter;
  }
  const Automaton automaton(expression);
  std::vector<std::set<int>> states = {automaton.closure({0})};
  // A state is looked up by the places before their closure, which is the costly part.
  std::map<std::vector<int>, State> known = {{{}, kDead}};
  std::vector<bool> accepting;
  while (moves_.size() < states.size()) {
    if (states.size() > kMostPatternStates) refuse_as_too_large();
    const std::set<int> state = states[moves_.size()];
    accepting.push_back(state.count(automaton.end) > 0);
    std::vector<State>& moves = moves_.emplace_back(kAsciiCodes, kDead);
    for (const char letter : letters_) {
      std::vector<int> next;
      for (const int place : state) {
        if (automaton.places[place].letters[letter]) next.push_back(place + 1);
      }
      const auto [entry, is_new] = known.emplace(next, static_cast<State>(states.size()));
      if (is_new) states.push_back(automaton.closure(next));
      moves[letter] = entry->second;
    }
  }
  find_endings(std::move(accepting));
  if (lengths().low > lengths().high)
    throw std::invalid_argument("no string of this field's characters matches the pattern");
}

void WordPattern::find_endings(std::vector<bool> accepting) {
  std::vector<std::set<State>> successors;
  for (const std::vector<State>& moves : moves_)
    successors.emplace_back(moves.begin(), moves.end());
  std::map<std::vector<bool>, std::size_t> seen;
  std::vector<bool> ending = std::move(accepting);
  while (seen.emplace(ending, endings_.size()).second) {
    if (endings_.size() > 2 * kMostPatternStates) refuse_as_too_large();
    endings_.push_back(ending);
    const auto can_end_there = [&](State next) { return next != kDead && endings_.back()[next]; };
    for (std::size_t state = 0; state < ending.size(); ++state)
      ending[state] =
          std::any_of(successors[state].begin(), successors[state].end(), can_end_there);
  }
  cycle_start_ = seen[ending];
}

WordPattern::State WordPattern::after(State state, char letter) const {
  return state == kDead ? kDead : moves_[state][static_cast<unsigned char>(letter)];
}

bool WordPattern::can_end(State state, std::size_t count) const {
  if (count >= endings_.size())
    count = cycle_start_ + (count - cycle_start_) % (endings_.size() - cycle_start_);
  return state != kDead && endings_[count][state];
}

Span WordPattern::lengths() const {
  Span lengths{kGreatestNumber, 0};
  for (std::size_t count = 0; count < endings_.size(); ++count) {
    if (!endings_[count][kStart]) continue;
    lengths.low = std::min(lengths.low, static_cast<Number>(count));
    lengths.high = count >= cycle_start_ ? kGreatestNumber : static_cast<Number>(count);
  }
  return lengths;
}

}  // namespace sharkfuzz
