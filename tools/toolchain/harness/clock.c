// Gives a generator a clock, a process id and random numbers that depend on its seed alone. The
// linker's --wrap sends the program's calls here. This file is built as C and as C++.

#include <stdio.h>
#include <stdlib.h>
#include <sys/time.h>
#include <time.h>

#ifdef __cplusplus
extern "C" {
#endif

static unsigned long long seed, draws, readings;

// This comes after the warm server's fork, and before the program's globals. The call of srand
// serves a program that forgets its own.
__attribute__((constructor(102))) static void read_seed(void) {
  FILE* file = fopen("sharkfuzz-seed", "r");
  if (file == NULL) return;
  if (fscanf(file, "%llu", &seed) == 1) srand((unsigned)seed);
  fclose(file);
}

static unsigned mixed(unsigned long long number) {
  for (int round = 0; round < 3; ++round) number = (number ^ number >> 29) * 0x9E3779B97F4A7C15ULL;
  return (unsigned)(number >> 32);
}

// Each reading is a millisecond after the last, so that a loop that waits for the clock ends.
static long long nanoseconds(void) {
  return (long long)(seed * 1000000000 + mixed(seed) % 1000000000 + 1000000 * readings++);
}

time_t __wrap_time(time_t* result) {
  const time_t now = nanoseconds() / 1000000000;
  if (result != NULL) *result = now;
  return now;
}

// A program may stop at a fixed reading of clock(), so that starts within a tenth of a second.
clock_t __wrap_clock(void) { return (clock_t)(mixed(seed) % 100000 + 1000 * readings++); }

int __wrap_gettimeofday(struct timeval* result, void* zone) {
  const long long now = nanoseconds();
  (void)zone;
  result->tv_sec = now / 1000000000;
  result->tv_usec = now % 1000000000 / 1000;
  return 0;
}

int __wrap_clock_gettime(clockid_t clock, struct timespec* result) {
  const long long now = nanoseconds();
  (void)clock;
  result->tv_sec = now / 1000000000;
  result->tv_nsec = now % 1000000000;
  return 0;
}

int __wrap_getpid(void) { return (int)(2 + mixed(~seed) % 4000000); }

unsigned __wrap__ZNSt13random_device9_M_getvalEv(void) { return mixed(seed << 32 | ++draws); }

#ifdef __cplusplus
}
#endif
