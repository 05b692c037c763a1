#pragma once

// The interface of validator.h in https://github.com/Kodsport/testdata_tools, written anew for
// backward runs alone. It may be more lenient than the package's own header, which judges every
// input that is made with this one.

// Validators rely on the real header to include these, and to open the namespace.
#include <algorithm>
#include <cassert>
#include <climits>
#include <cstdlib>
#include <fstream>
#include <iostream>
#include <map>
#include <set>
#include <sstream>
#include <string>
#include <vector>

#include "breaches.h"
#include "text_reader.h"

using namespace std;

void run();

struct IntType {
  IntType(long long number) : value(number) {}
  operator long long() const { return value; }
  operator int() const { return static_cast<int>(value); }
  operator bool() const { return value != 0; }

  long long value;
};

// The value of an argument NAME=VALUE. A number may be written as 1e9.
struct ArgType {
  operator string() const { return text; }
  operator long long() const { return static_cast<long long>(strtold(text.c_str(), nullptr)); }
  operator int() const { return static_cast<int>(operator long long()); }
  operator bool() const { return operator long long() != 0; }

  string text;
};

namespace sharkfuzz_testlib {

inline map<string, string>& named_arguments() {
  static map<string, string> all;
  return all;
}

}  // namespace sharkfuzz_testlib

inline ArgType Arg(const string& name) { return {sharkfuzz_testlib::named_arguments().at(name)}; }
inline string Arg(const string& name, const string& otherwise) {
  return sharkfuzz_testlib::named_arguments().count(name) > 0 ? Arg(name).text : otherwise;
}
inline ArgType Arg(const string& name, long long otherwise) {
  return {Arg(name, to_string(otherwise))};
}

// These return, so that one run shows every failure.
inline void die(const string& /*message*/, int line = __builtin_LINE()) {
  sharkfuzz_testlib::require(line, false);
}
inline void die_line(const string& message, int line = __builtin_LINE()) { die(message, line); }

template <class List>
void AssertUnique(const List& list, int line = __builtin_LINE()) {
  vector<typename List::value_type> values(list.begin(), list.end());
  sort(values.begin(), values.end());
  sharkfuzz_testlib::require(line, adjacent_find(values.begin(), values.end()) == values.end());
}

namespace IO {

inline void Space() { sharkfuzz_testlib::reader().literal(' '); }
inline void Endl() { sharkfuzz_testlib::reader().literal('\n'); }
inline void Eof() { sharkfuzz_testlib::reader().finish(); }

// These reads have no names, and one line often has several. So the macros below number them.
struct NumberedRead {
  IntType Int(long long low, long long high) const {
    return sharkfuzz_testlib::reader().integer(place, low, high);
  }
  double Float(double low, double high, int decimals, bool /*is_strict*/ = true) const {
    return sharkfuzz_testlib::reader().real(place, low, high, 0, decimals);
  }
  // Older versions of the header set no limit on the decimals, but forbid trailing zeroes.
  double Float(double low, double high, bool /*is_strict*/ = true) const {
    return Float(low, high, INT_MAX - 1);
  }
  char Char() const { return sharkfuzz_testlib::reader().character(place); }
  static void Char(char letter) {
    letter == -1 ? Eof() : sharkfuzz_testlib::reader().literal(letter);
  }
  string Line() const {
    string line = sharkfuzz_testlib::reader().text(place, sharkfuzz_testlib::Want::line, nullptr);
    Endl();
    return line;
  }

  template <class T, class ReadOne>
  static vector<T> spaced(long long count, const ReadOne& read_one) {
    vector<T> values;
    for (long long i = 0; i < count; ++i) {
      if (i > 0) Space();
      values.push_back(static_cast<T>(read_one()));
    }
    Endl();
    return values;
  }

  sharkfuzz_testlib::Place place;
};

template <class T>
vector<T> SpacedInts(long long count, T low, T high, int line = __builtin_LINE()) {
  return NumberedRead::spaced<T>(count, [&] {
    return NumberedRead{{line, "list"}}.Int(low, high).value;
  });
}

inline vector<double> SpacedFloats(long long count, double low, double high,
                                   int decimals = INT_MAX - 1, int line = __builtin_LINE()) {
  return NumberedRead::spaced<double>(count, [&] {
    return NumberedRead{{line, "list"}}.Float(low, high, decimals);
  });
}

inline NumberedRead numbered_read(int number) { return {{number}}; }

}  // namespace IO

using namespace IO;

#define Int(...) numbered_read(__COUNTER__).Int(__VA_ARGS__)
#define Float(...) numbered_read(__COUNTER__).Float(__VA_ARGS__)
#define Char(...) numbered_read(__COUNTER__).Char(__VA_ARGS__)
#define Line(...) numbered_read(__COUNTER__).Line(__VA_ARGS__)

// NOLINTNEXTLINE(misc-definitions-in-headers): the real header defines it too.
int main(int count, char** arguments) {
  for (int i = 1; i < count; ++i) {
    const string word = arguments[i];
    const size_t equals = word.find('=');
    if (equals != string::npos)
      sharkfuzz_testlib::named_arguments()[word.substr(0, equals)] = word.substr(equals + 1);
  }
  run();
  Eof();
  _Exit(0);
}
