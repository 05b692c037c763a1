#include "tools/toolchain/clock_harness.h"

namespace sharkfuzz {

void add_clock_harness(Source& source, const Language& language) {
  Harness& harness = source.harness;
  if (language.is_c_or_cpp()) {
    source.add_harness_source("clock.c");
    // The last is where std::random_device gets its numbers.
    for (const char* name : {"time", "clock", "gettimeofday", "clock_gettime", "getpid",
                             "_ZNSt13random_device9_M_getvalEv"})
      harness.flags.push_back(std::string("-Wl,--wrap=") + name);
  } else if (language.syntax == Syntax::python) {
    harness.run_before_python(harness_file("clock.py"));
  } else if (language.syntax == Syntax::java) {
    // The JVM's own waits go by the clock, so only the program's calls are changed.
    source.add_harness_source("Clock.java");
    harness.replacements = {{"new Random()", "new Random(sharkfuzz.Clock.next())"},
                            {"util.Random()", "util.Random(sharkfuzz.Clock.next())"},
                            {"System.currentTimeMillis()", "sharkfuzz.Clock.millis()"},
                            {"System.nanoTime()", "(1000000 * sharkfuzz.Clock.millis())"},
                            {"Math.random()", "sharkfuzz.Clock.random()"}};
  } else if (language.syntax == Syntax::javascript) {
    harness.replacements = {{"Math.random()", "sharkfuzzRandom()"},
                            {"Date.now()", "sharkfuzzMillis()"}};
    harness.epilogue = "\n;" + harness_file("clock.cjs").bytes;
  }
}

}  // namespace sharkfuzz
