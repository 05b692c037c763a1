// Records what a C or C++ program does at each of its sites, as tools/feedback/behaviour.h
// describes. The source is marked, and is built with GCC's callbacks for
// comparisons and memory accesses. The table is shared with the fork server, which prints it after
// each run, however that ended. This file is built as C and as C++.

#pragma GCC optimize("O2")

#include <stdint.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <unistd.h>

// NOLINTBEGIN(modernize-avoid-c-arrays,modernize-use-using): it is built as C too.
#define PROBE __attribute__((no_sanitize_coverage, no_sanitize_address))
#define HELPER PROBE __attribute__((always_inline)) static inline
#ifdef __cplusplus
#define CALLBACK extern "C" PROBE
#else
#define CALLBACK PROBE
#endif
// The caller's place in the code, and its stack pointer.
#define CALLER (uintptr_t) __builtin_return_address(0), (uintptr_t)__builtin_dwarf_cfa()

enum { kStatement, kComparison, kAccess, kDepth };
enum { kMostSites = 4000, kSlots = 8192, kMostFrames = 1 << 18 };
#ifdef SHARKFUZZ_LONG_RUNS
enum { kMostSteps = 60000000 };
#else
enum { kMostSteps = 20000000 };
#endif

typedef struct {
  uint64_t key, kind, mark, counts[3], greatest, index;
  int64_t nearest[2], last[2];
} Site;

typedef struct {
  uint64_t count, steps, is_cut;
  uint16_t slots[kSlots];
  Site sites[kMostSites + 1];
} Table;

// A call of one of the program's own functions, and the last mark that it passed.
typedef struct {
  uintptr_t stack;
  uint64_t mark;
} Frame;

extern char __executable_start, __data_start, _end;
static Table* table;
static Frame frames[kMostFrames] = {{0, 0}};
static int depth;
static Site* deepest;

HELPER uint64_t distance(int64_t a, int64_t b) {
  return a < b ? (uint64_t)b - (uint64_t)a : (uint64_t)a - (uint64_t)b;
}

// Addresses differ from one process to the next, so they must not count as values. These are the
// ranges in which Linux puts a heap, and stacks and mappings, on x86-64 and on 64-bit Arm.
HELPER int is_address(int64_t value) {
  const uint64_t top = (uint64_t)value >> 40;
  return top == 0x55 || top == 0x56 || (top >= 0x70 && top <= 0x7f) || top == 0xaa ||
         (top >= 0xfe && top <= 0xff);
}

// Once the table is full, new sites share its last entry, which is never printed.
HELPER Site* site_of(uint64_t kind, uint64_t place) {
  const uint64_t key = (place * 4 + kind) * 0x9E3779B97F4A7C15ULL;
  uint64_t slot = (key >> 40) % kSlots;
  for (; table->slots[slot] != 0; slot = (slot + 1) % kSlots) {
    if (table->sites[table->slots[slot] - 1].key == key)
      return &table->sites[table->slots[slot] - 1];
  }
  const uint64_t count = table->count;
  if (count >= kMostSites) return &table->sites[kMostSites];
  table->slots[slot] = (uint16_t)(table->count = count + 1);
  Site* site = &table->sites[count];
  site->key = key;
  site->kind = kind;
  site->mark = frames[depth].mark;
  return site;
}

HELPER void forget_finished_calls(uintptr_t stack) {
  while (depth > 0 && frames[depth].stack < stack) --depth;
}

HELPER void step(void) {
  if (++table->steps < kMostSteps) return;
  table->is_cut = 1;
  _exit(0);
}

CALLBACK void sharkfuzz_visit(int mark) {
  const uintptr_t stack = (uintptr_t)__builtin_dwarf_cfa();
  step();
  forget_finished_calls(stack);
  if (frames[depth].stack != stack && depth + 1 < kMostFrames) ++depth;
  frames[depth].stack = stack;
  frames[depth].mark = (uint64_t)mark;
  ++site_of(kStatement, (uint64_t)mark)->counts[0];
  if (!deepest) deepest = site_of(kDepth, 0);
  if ((uint64_t)depth > deepest->greatest) deepest->greatest = (uint64_t)depth;
}

// A library function such as std::min has one site for each statement that calls it.
HELPER void compare(int64_t left, int64_t right, uintptr_t code, uintptr_t stack) {
  step();
  if (is_address(left) || is_address(right)) return;
  forget_finished_calls(stack);
  const uint64_t caller = frames[depth].stack == stack ? 0 : frames[depth].mark + 1;
  Site* site = site_of(kComparison, code - (uintptr_t)&__executable_start + (caller << 32));
  ++site->counts[left < right ? 0 : left == right ? 1 : 2];
  if (distance(left, 0) > site->greatest) site->greatest = distance(left, 0);
  site->last[0] = left;
  site->last[1] = right;
  if (left == right || (site->nearest[0] != site->nearest[1] &&
                        distance(left, right) > distance(site->nearest[0], site->nearest[1])))
    return;
  site->nearest[0] = left;
  site->nearest[1] = right;
}

// Only a global array has the same place in every process, so only its indexes are recorded.
HELPER void touch(const void* address, int64_t value, uintptr_t code, uintptr_t stack) {
  forget_finished_calls(stack);
  if (frames[depth].stack != stack) return;
  Site* site = site_of(kAccess, code - (uintptr_t)&__executable_start);
  const uintptr_t offset = (uintptr_t)address - (uintptr_t)&__data_start;
  if (offset < (uintptr_t)(&_end - &__data_start) && offset > site->index) site->index = offset;
  if (distance(value, 0) > site->greatest && !is_address(value))
    site->greatest = distance(value, 0);
}

HELPER int64_t rounded(double value) {
  return value > -9e18 && value < 9e18 ? (int64_t)value : value < 0 ? INT64_MIN : INT64_MAX;
}

// With a constant, GCC passes that first, whichever side it stands on.
#define CALLBACKS_FOR(bytes, Type)                                             \
  CALLBACK void __sanitizer_cov_trace_cmp##bytes(u##Type a, u##Type b) {       \
    compare((Type)a, (Type)b, CALLER);                                         \
  }                                                                            \
  CALLBACK void __sanitizer_cov_trace_const_cmp##bytes(u##Type a, u##Type b) { \
    compare((Type)b, (Type)a, CALLER);                                         \
  }                                                                            \
  CALLBACK void __asan_load##bytes##_noabort(void* address) {                  \
    touch(address, *(Type*)address, CALLER);                                   \
  }                                                                            \
  CALLBACK void __asan_store##bytes##_noabort(void* address) { touch(address, 0, CALLER); }
CALLBACKS_FOR(1, int8_t)
CALLBACKS_FOR(2, int16_t)
CALLBACKS_FOR(4, int32_t)
CALLBACKS_FOR(8, int64_t)

CALLBACK void __sanitizer_cov_trace_cmpf(float a, float b) {
  compare(rounded(a), rounded(b), CALLER);
}
CALLBACK void __sanitizer_cov_trace_cmpd(double a, double b) {
  compare(rounded(a), rounded(b), CALLER);
}

// The compiler calls these too, and they tell nothing of use.
#define IGNORED(function, ...) \
  CALLBACK void function(__VA_ARGS__) {}
// NOLINTBEGIN(misc-unused-parameters)
IGNORED(__sanitizer_cov_trace_switch, uint64_t value, void* cases)
IGNORED(__asan_load16_noabort, void* address)
IGNORED(__asan_store16_noabort, void* address)
IGNORED(__asan_loadN_noabort, void* address, long size)
IGNORED(__asan_storeN_noabort, void* address, long size)
IGNORED(__asan_handle_no_return, void)
IGNORED(__asan_before_dynamic_init, const void* module)
IGNORED(__asan_after_dynamic_init, void)
// NOLINTEND(misc-unused-parameters)

PROBE void sharkfuzz_between_runs(void) {
  if (!table) {
    table =
        (Table*)mmap(0, sizeof(Table), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    return;
  }
  const uint64_t count = table->count < kMostSites ? table->count : (uint64_t)kMostSites;
  syscall(SYS_write, 2, table->sites, count * sizeof(Site));
  syscall(SYS_write, 2, table, 3 * sizeof(uint64_t));
  syscall(SYS_write, 2, "sf-sites", 8);
  memset(table, 0, (size_t)((char*)&table->sites[count] - (char*)table));
}
// NOLINTEND(modernize-avoid-c-arrays,modernize-use-using)
