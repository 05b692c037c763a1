#pragma once

// How a validator, a checker or a generator ends.

#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <string>

#include "hooks.h"
#include "texts.h"

#ifdef SHARKFUZZ_BACKWARDS
#include "breaches.h"
#endif

enum TResult : int {
  _ok = 0,
  _wa = 1,
  _pe = 2,
  _fail = 3,
  _dirt = 4,
  _points = 5,
  _unexpected_eof = 8,
  _partially = 16
};
enum TMode { _input, _output, _answer };

#define _pc(code) (static_cast<TResult>(_partially + (code)))

namespace sharkfuzz_testlib {

struct Run {
  // If not null, the step that the program must still take. Exiting without it is a failure.
  const char* duty = nullptr;
  int test_case = 0;
  // Set in a checker, to tell whether the output has been read to its end.
  bool (*is_output_spent)() = nullptr;

  // If not null, returns why the program's arguments were wrong for it, or "".
  std::string (*fault_in_arguments)() = nullptr;

  ~Run() {
    const std::string fault = fault_in_arguments != nullptr ? fault_in_arguments() : "";
    if (!fault.empty()) duty = fault.c_str();
    if (duty == nullptr) return;
    std::fprintf(stderr, "FAIL %s\n", duty);
    std::_Exit(_fail);
  }
};

inline Run& run() {
  static Run the_run;
  return the_run;
}

[[noreturn]] inline void end_with(TResult result, const std::string& message) {
  if ((result == _ok || result == _points || result >= _partially) &&
      run().is_output_spent != nullptr && !run().is_output_spent())
    end_with(_pe, "the output goes on after the answer");
  if (result == _dirt || result == _unexpected_eof) result = _pe;
  const std::string title = result >= _partially
                                ? format("partially correct (%d)", result - _partially)
                            : result == _ok   ? "ok"
                            : result == _wa   ? "wrong answer"
                            : result == _pe   ? "wrong output format"
                            : result == _fail ? "FAIL"
                                              : "points";
  std::fprintf(stderr, "%s %s", title.c_str(), trim(message).c_str());
  if (run().test_case != 0 && result != _ok)
    std::fprintf(stderr, " (test case %d)", run().test_case);
  std::fputc('\n', stderr);
  run().duty = nullptr;
  constexpr int kGivesPoints = 7;
  std::exit(result == _points ? kGivesPoints : result >= _partially ? result - _partially : result);
}

}  // namespace sharkfuzz_testlib

[[noreturn]] inline void quit(TResult result, const std::string& message) {
  sharkfuzz_testlib::end_with(result, message);
}
[[noreturn]] inline void quitf(TResult result, const char* form, ...) {
  SHARKFUZZ_FORMAT(message, form, form);
  quit(result, message);
}
inline void quitif(bool condition, TResult result, const char* form, ...) {
  if (!condition) return;
  SHARKFUZZ_FORMAT(message, form, form);
  quit(result, message);
}
[[noreturn]] inline void quitp(double points, const std::string& message = "") {
  if (!(points >= 0 && points <= 1e6)) quit(_fail, "points must be from 0 to 1000000");
  std::string number = format("%.10f", points);
  number.erase(number.find_last_not_of('0') + 1);
  if (number.back() == '.') number.pop_back();
  quit(_points, number + " " + message);
}
template <class First, class... Rest>
[[noreturn]] void quitp(double points, const char* form, First first, Rest... rest) {
  quitp(points, format(form, first, rest...));
}
[[noreturn]] inline void quitpi(const std::string& about_points, const std::string& message = "") {
  quit(_points, "points_info=" + about_points + " " + message);
}

template <class T>
[[noreturn]] void expectedButFound(TResult result, const T& expected, const T& found,
                                   const char* form = "", ...) {
  SHARKFUZZ_FORMAT(place, form, form);
  quit(result, place + (place.empty() ? "" : ": ") + "expected '" + compress(vtos(expected)) +
                   "', but found '" + compress(vtos(found)) + "'");
}

inline void ensuref(bool condition, const char* form, ...) {
  if (condition) return;
  SHARKFUZZ_FORMAT(message, form, form);
  quit(_fail, message);
}
#define ensure(...) ensuref(static_cast<bool>(__VA_ARGS__), "%s does not hold", #__VA_ARGS__)
#define ensure_ext ensure

inline void setTestCase(int number) { sharkfuzz_testlib::run().test_case = number; }
inline void unsetTestCase() { setTestCase(0); }
inline void disableFinalizeGuard() { sharkfuzz_testlib::run().duty = nullptr; }
inline void setName(const char* /*form*/, ...) {}

// The lesser of the absolute and the relative error.
inline double doubleDelta(double expected, double found) {
  const double error = std::fabs(found - expected);
  return std::fabs(expected) > 1e-9 ? std::fmin(error, std::fabs(error / expected)) : error;
}

inline bool doubleCompare(double expected, double found, double tolerance) {
  if (std::isnan(expected)) return std::isnan(found);
  if (std::isinf(expected) || !std::isfinite(found)) return found == expected;
  return std::fabs(found - expected) <= (tolerance + 1e-15) * std::fmax(1.0, std::fabs(expected));
}
