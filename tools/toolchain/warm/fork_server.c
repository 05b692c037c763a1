// Runs a C or C++ program many times, each in a fork that is made before any of the program's own
// code has run. It is linked into the program, and does nothing unless that is started under the
// name below. The protocol is in tools/process/launch.h. This file is built as C and as C++.
//
// A program may define its own read() or strcmp(). So the system calls are made directly, and a run
// that is not a server's calls no function at all.

#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif
#include <stdio.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <unistd.h>

// A probe must not take the server's steps for the program's.
#if __has_attribute(no_sanitize_coverage)
#define UNWATCHED __attribute__((no_sanitize_coverage, no_sanitize_address))
#else
#define UNWATCHED
#endif

// NOLINTBEGIN(modernize-avoid-c-arrays): it is built as C too.
enum { kRequests = 3, kReplies = 4 };

int sharkfuzz_fork(void) __asm__("__fork");
// A probe may define this. It is called before the first run, and after each.
void sharkfuzz_between_runs(void) __attribute__((weak));

UNWATCHED static int is_servers_name(const char* name) {
  const char* wanted = "./warm-program";
  while (*wanted != 0 && *name == *wanted) ++name, ++wanted;
  return *name == *wanted;
}

UNWATCHED __attribute__((constructor(101))) static void serve(int count, char** arguments) {
  static char line[64];
  static struct rusage usage;
  static int status;
  if (count != 1 || !is_servers_name(arguments[0])) return;
  while (1) {
    const long seconds = usage.ru_utime.tv_sec + usage.ru_stime.tv_sec;
    const int length =
        snprintf(line, sizeof line, "%d %ld %ld\n", status, usage.ru_maxrss,
                 seconds * 1000000 + usage.ru_utime.tv_usec + usage.ru_stime.tv_usec);
    int child = 0;
    if (sharkfuzz_between_runs) sharkfuzz_between_runs();
    if (syscall(SYS_write, kReplies, line, length) != length ||
        syscall(SYS_read, kRequests, line, sizeof line) <= 0)
      _exit(0);
    child = sharkfuzz_fork();
    if (child == 0) break;
    if (child < 0 || syscall(SYS_wait4, child, &status, 0, &usage) != child) _exit(1);
  }
  syscall(SYS_close, kRequests);
  syscall(SYS_close, kReplies);
}
// NOLINTEND(modernize-avoid-c-arrays)
