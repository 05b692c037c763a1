// A profiler for a source whose lines call sharkfuzz_mark(). The program's arguments are how long
// to wait and how long to watch, in microseconds. It reports each mark's visits and the time until
// the next mark, and whether the program ended first. This file is built as C and as C++.

#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

static long long start, length, last_time;
// NOLINTNEXTLINE(modernize-avoid-c-arrays): it is built as C too.
static long long visits[SHARKFUZZ_MARKS], spent[SHARKFUZZ_MARKS];
static int last_mark = -1;
static unsigned calls;

static long long now(void) {
  struct timespec time;
  clock_gettime(CLOCK_MONOTONIC, &time);
  return time.tv_sec * 1000000000LL + time.tv_nsec;
}

static void report(void) {
  for (int mark = 0; mark < SHARKFUZZ_MARKS; ++mark) {
    if (visits[mark] > 0)
      dprintf(2, "\nsharkfuzz-mark %d %lld %lld\n", mark, visits[mark], spent[mark]);
  }
}

__attribute__((constructor(101))) static void begin(int count, char** arguments) {
  start = now() + 1000 * atoll(arguments[count - 2]);
  length = 1000 * atoll(arguments[count - 1]);
}

__attribute__((destructor)) static void end(void) {
  report();
  dprintf(2, "\nsharkfuzz-end\n");
}

void sharkfuzz_mark(int mark) {
  if (last_mark < 0 && (calls++ % 64 != 0 || now() < start)) return;
  const long long time = now();
  if (last_mark >= 0)
    spent[last_mark] += time - last_time;
  else
    start = time;
  ++visits[last_mark = mark];
  last_time = time;
  if (time < start + length) return;
  report();
  _exit(0);
}
