#pragma once

// How a validator, a checker or a generator ends.

#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <string>

#include "hooks.h"
#include "texts.h"

enum TResult {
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

#ifdef SHARKFUZZ_BACKWARDS
extern "C" {
__attribute__((weak)) sharkfuzz_testlib::Hooks sharkfuzz_hooks;
}
#endif

namespace sharkfuzz_testlib {

struct Run {
  // If not null, the step that the program must still take. Exiting without it is a failure.
  const char* duty = nullptr;
  int test_case = 0;
  // Set in a checker, to tell whether the output has been read to its end.
  bool (*is_output_spent)() = nullptr;

  ~Run() {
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
  if (result == _ok && run().is_output_spent != nullptr && !run().is_output_spent())
    end_with(_pe, "the output goes on after the answer");
  if (result == _dirt || result == _unexpected_eof) result = _pe;
  const char* title = result == _ok     ? "ok"
                      : result == _wa   ? "wrong answer"
                      : result == _pe   ? "wrong output format"
                      : result == _fail ? "FAIL"
                                        : "points";
  std::fprintf(stderr, "%s %s", title, trim(message).c_str());
  if (run().test_case != 0 && result != _ok)
    std::fprintf(stderr, " (test case %d)", run().test_case);
  std::fputc('\n', stderr);
  run().duty = nullptr;
  constexpr int kGivesPoints = 7;
  std::exit(result <= _fail ? static_cast<int>(result) : kGivesPoints);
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
template <class Points, class... Rest>
[[noreturn]] void quitp(Points points, const Rest&... /*message*/) {
  quit(_points, vtos(points));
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
