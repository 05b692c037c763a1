// Linked with a schema, a source that holds many edits. The program's arguments are the edit to run
// and its limit in microseconds of CPU time. This file is built as C and as C++.

#include <stdlib.h>
#include <sys/time.h>

int sharkfuzz_edit = -1;

// glibc passes the arguments to constructors, and this one runs before the program's globals.
__attribute__((constructor(101))) static void choose(int count, char** arguments) {
  if (count < 3) return;
  sharkfuzz_edit = atoi(arguments[1]);
  const long limit = atol(arguments[2]);
  const struct itimerval timer = {{0, 0}, {limit / 1000000, limit % 1000000}};
  setitimer(ITIMER_PROF, &timer, NULL);
}
