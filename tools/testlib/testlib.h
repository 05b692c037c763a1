// The interface of testlib (https://github.com/MikeMirzayanov/testlib) for validators, checkers,
// interactors and generators, written anew. It stands in where a problem comes without testlib.h,
// and with SHARKFUZZ_BACKWARDS it lets a validator write inputs. It keeps to C++14.

// This is the real header's guard, so that the real header is skipped if ours comes first.
#ifndef _TESTLIB_H_
#define _TESTLIB_H_

// Programs rely on the real testlib.h to include these headers.
#include <algorithm>
#include <climits>
#include <cstdint>
#include <cstring>
#include <fstream>
#include <functional>
#include <limits>
#include <map>
#include <set>

#include "chance.h"
#include "options.h"
#include "streams.h"

#define NORETURN [[noreturn]]
#define I64 "%lld"
#define U64 "%llu"
#define LF '\n'
#define CR '\r'
#define TAB '\t'
#define SPACE ' '
#define EOFC 255

static InStream inf;
static InStream ouf;
static InStream ans;
// What an interactor passes on to the checker.
static std::ofstream tout;

namespace sharkfuzz_testlib {

struct TestGroup {
  std::string testset() const { return options().value_of("testset", ""); }
  std::string group() const { return options().value_of("group", ""); }
};

}  // namespace sharkfuzz_testlib

static const sharkfuzz_testlib::TestGroup validator{};
static const sharkfuzz_testlib::TestGroup checker{};
inline std::string getTestset() { return validator.testset(); }
inline std::string getGroup() { return validator.group(); }
inline void addFeature(const std::string& /*name*/) {}
inline void feature(const std::string& /*name*/) {}

#define FMT_TO_RESULT(last, form, result) SHARKFUZZ_FORMAT(result, last, form)

inline long long stringToLongLong(InStream& from, const std::string& word) {
  if (word.find_first_of(" \t\r\n") != std::string::npos) from.quit(_pe, "expected an integer");
  return InStream(from, word).readLong();
}
inline double stringToDouble(InStream& from, const std::string& word) {
  if (word.find_first_of(" \t\r\n") != std::string::npos) from.quit(_pe, "expected a number");
  return InStream(from, word).readDouble();
}

inline void registerValidation(int count = 0, char** arguments = nullptr) {
  prepareOpts(count, arguments);
  sharkfuzz_testlib::run().duty = "a validator must end with readEof";
  inf.init(stdin, _input);
  inf.strict = true;
}

inline void registerTestlibCmd(int count, char** arguments) {
  ensuref(count > 3, "a checker is given the input, the output and the answer");
  prepareOpts(count, arguments);
  inf.init(arguments[1], _input);
  ouf.init(arguments[2], _output);
  ans.init(arguments[3], _answer);
  ouf.skipBom();
  sharkfuzz_testlib::run().duty = "a checker must end with quit or quitf";
  sharkfuzz_testlib::run().is_output_spent = [] { return ouf.seekEof(); };
}

inline void registerInteraction(int count, char** arguments) {
  ensuref(count > 2, "an interactor is given the input and a file to write");
  prepareOpts(count, arguments);
  inf.init(arguments[1], _input);
  tout.open(arguments[2]);
  ensuref(tout.is_open(), "cannot write %s", arguments[2]);
  ouf.listen_to(stdin);
  if (count > 3) ans.init(arguments[3], _answer);
}

// Sends what a generator prints from now on to the file of this test.
inline void startTest(int number) {
  ensuref(std::freopen(vtos(number).c_str(), "w", stdout) != nullptr, "cannot write test %d",
          number);
}

inline void registerGen(int count, char** arguments, int version = 0) {
  prepareOpts(count, arguments);
  rnd.setVersion(version);
  rnd.setSeed(count, arguments);
}

#ifdef SHARKFUZZ_BACKWARDS
#undef ensure
#define ensuref SHARKFUZZ_REQUIRE
#define ensure SHARKFUZZ_REQUIRE
#endif

#endif
