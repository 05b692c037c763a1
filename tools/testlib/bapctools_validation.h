#pragma once

// The interface for input validators of validation.h in
// https://github.com/RagnarGrootKoerkamp/BAPCtools, written anew for backward runs alone. It may be
// more lenient than the package's own header, which judges every input that is made with this one.

// Validators rely on the real header to include these.
#include <algorithm>
#include <array>
#include <bitset>
#include <cassert>
#include <cmath>
#include <cstring>
#include <fstream>
#include <functional>
#include <iomanip>
#include <iostream>
#include <map>
#include <numeric>
#include <optional>
#include <random>
#include <set>
#include <string>
#include <string_view>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <vector>

#include "breaches.h"
#include "text_reader.h"

// What must hold among the values that are read under one name.
struct ArbitraryTag {
  bool is_unique = false;
  // How each value must compare with the one before it.
  sharkfuzz_testlib::Relation order = sharkfuzz_testlib::Relation::unknown;
};
inline constexpr ArbitraryTag Arbitrary{};
inline constexpr ArbitraryTag Unique{true};
inline constexpr ArbitraryTag Increasing{false, sharkfuzz_testlib::Relation::at_least};
inline constexpr ArbitraryTag Decreasing{false, sharkfuzz_testlib::Relation::at_most};
inline constexpr ArbitraryTag StrictlyIncreasing{false, sharkfuzz_testlib::Relation::greater};
inline constexpr ArbitraryTag StrictlyDecreasing{false, sharkfuzz_testlib::Relation::less};

enum class Separator { Space, Newline };
inline constexpr Separator Space = Separator::Space;
inline constexpr Separator Newline = Separator::Newline;

class Validator {
  using Tag = ArbitraryTag;
  using Want = sharkfuzz_testlib::Want;

  // The first argument of a call, which takes the line of that call with it.
  struct Name {
    Name(const char* given, int at = __builtin_LINE()) : text(given), line(at) {}
    Name(const std::string& given, int at = __builtin_LINE()) : Name(given.c_str(), at) {}
    sharkfuzz_testlib::Place place() const { return {line, text}; }

    const char* text;
    int line;
  };
  struct Anything {
    template <class T>
    Anything(const T& /*value*/, int at = __builtin_LINE()) : line(at) {}
    int line;
  };

 public:
  Validator(int count, char** arguments) {
    for (int i = 1; i + 1 < count; ++i) {
      if (arguments[i][0] == '-') parameters_.emplace(arguments[i] + 1, arguments[i + 1]);
    }
  }
  Validator(const Validator&) = delete;
  Validator& operator=(const Validator&) = delete;
  ~Validator() { eof_and_AC(); }

  void space() { in_.literal(' '); }
  void newline() { in_.literal('\n'); }
  void eof_and_AC() {
    in_.finish();
    std::_Exit(0);
  }

  long long read_integer(Name name, long long low, long long high, Tag tag = {}) {
    return held_to(tag, name, in_.integer(name.place(), low, high));
  }
  long double read_float(Name name, long double low, long double high, Tag tag = {}) {
    return held_to<long double>(
        tag, name,
        in_.real(name.place(), static_cast<double>(low), static_cast<double>(high), 0, INT_MAX));
  }
  std::string read_string(Name name, long long fewest, long long most,
                          std::string_view letters = "", Tag tag = {}) {
    return held_to(tag, name, text(name, Want::word, fewest, most, letters));
  }
  std::string read_line(Name name, long long fewest, long long most,
                        std::string_view letters = "") {
    std::string line = text(name, Want::line, fewest, most, letters);
    newline();
    return line;
  }

  std::vector<long long> read_integers(Name name, int count, long long low, long long high,
                                       Tag tag = {}, Separator separator = Space) {
    return list<long long>(name, count, separator,
                           [&] { return read_integer(name, low, high, tag); });
  }
  std::vector<long double> read_floats(Name name, int count, long double low, long double high,
                                       Tag tag = {}, Separator separator = Space) {
    return list<long double>(name, count, separator,
                             [&] { return read_float(name, low, high, tag); });
  }
  std::vector<std::string> read_strings(Name name, int count, int fewest, int most,
                                        std::string_view letters = "", Tag tag = {},
                                        Separator separator = Space) {
    return list<std::string>(name, count, separator,
                             [&] { return read_string(name, fewest, most, letters, tag); });
  }

  std::string test_strings(const std::vector<std::string>& choices, const std::string& name = "",
                           int line = __builtin_LINE()) {
    std::string pattern;
    for (const std::string& choice : choices) {
      if (!pattern.empty()) pattern += '|';
      for (const char letter : choice) pattern += {'\\', letter};
    }
    std::string word = in_.text({line, name.c_str()}, Want::word, pattern.c_str());
    sharkfuzz_testlib::require(line, std::count(choices.begin(), choices.end(), word) > 0);
    return word;
  }
  std::string test_string(const std::string& word, const std::string& name = "",
                          int line = __builtin_LINE()) {
    return test_strings({word}, name, line);
  }
  bool peek(char letter, const std::string& name = "", int line = __builtin_LINE()) {
    return in_.is_next({line, name.c_str()}, letter);
  }

  // These return, so that one run shows every failure.
  template <class... Rest>
  void WA(Anything first, const Rest&... /*message*/) const {
    sharkfuzz_testlib::require(first.line, false);
  }
  template <class... Rest>
  void sharkfuzz_require(int line, bool condition, const Rest&... /*message*/) const {
    sharkfuzz_testlib::require(line, condition);
  }
  struct Condition {
    Condition(bool given, int at = __builtin_LINE()) : holds(given), line(at) {}
    bool holds;
    int line;
  };
  template <class... Rest>
  void check(Condition condition, const Rest&... /*message*/) const {
    sharkfuzz_require(condition.line, condition.holds);
  }

  template <class... Values>
  void log_constraint(const Values&... /*values*/) const {}
  std::string_view get_param(std::string_view name, std::string_view otherwise) const {
    const auto found = parameters_.find(name);
    return found != parameters_.end() ? found->second : otherwise;
  }

  // The real header can generate inputs too, and validators ask whether it is doing so.
  const bool gen = false;
  std::mt19937_64 rng;

 private:
  template <class T>
  struct Seen {
    std::set<T> all;
    std::optional<T> last;
  };
  template <class T>
  static Seen<T>& seen(Name name) {
    static std::map<std::string, Seen<T>> by_name;
    return by_name[name.text];
  }

  template <class T>
  static T held_to(Tag tag, Name name, T value) {
    using sharkfuzz_testlib::Relation;
    if (tag.is_unique)
      sharkfuzz_testlib::require(name.line, seen<T>(name).all.insert(value).second);
    if (tag.order == Relation::unknown) return value;
    if (const std::optional<T> last = std::exchange(seen<T>(name).last, value)) {
      const bool rises = tag.order == Relation::at_least || tag.order == Relation::greater;
      const bool may_repeat = tag.order == Relation::at_least || tag.order == Relation::at_most;
      const bool holds = value == *last ? may_repeat : (value > *last) == rises;
      sharkfuzz_testlib::require(name.line,
                                 sharkfuzz_testlib::noted(holds, tag.order, value, *last));
    }
    return value;
  }

  template <class T, class ReadOne>
  std::vector<T> list(Name name, int count, Separator separator, const ReadOne& read_one) {
    seen<T>(name) = {};
    std::vector<T> values;
    for (int i = 0; i < count; ++i) {
      if (i > 0) separator == Space ? space() : newline();
      values.push_back(read_one());
    }
    newline();
    return values;
  }

  std::string text(Name name, Want want, long long fewest, long long most,
                   std::string_view letters) {
    std::string found =
        in_.text(name.place(), want,
                 sharkfuzz_testlib::pattern_of(std::string(letters), fewest, most).c_str());
    const auto length = static_cast<long long>(found.size());
    if (length < fewest || length > most ||
        (!letters.empty() && found.find_first_not_of(letters) != std::string::npos))
      in_.reject("the text has another length, or other letters");
    return found;
  }

  sharkfuzz_testlib::TextReader& in_ = sharkfuzz_testlib::reader();
  std::map<std::string_view, std::string_view> parameters_;
};

class InputValidator : public Validator {
 public:
  explicit InputValidator(int count = 0, char** arguments = nullptr)
      : Validator(count, arguments) {}
};

// The macro shows sharkfuzz both sides of a condition. A validator with a check() of its own builds
// only without.
#ifndef SHARKFUZZ_WHOLE_CONDITIONS
#define check(...) SHARKFUZZ_REQUIRE(__VA_ARGS__)
#endif
