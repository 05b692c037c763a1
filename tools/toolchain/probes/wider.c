// This text is put before a C or C++ source whose integers tools/edits/widening.h has widened.

#include <stdio.h>

// NOLINTBEGIN(modernize-use-using, modernize-avoid-c-arrays): it is built as C too.
typedef long long sharkfuzz_int64;
typedef __int128 sharkfuzz_int128;

// The most numbers that one call of scanf or printf may take.
enum { kSharkfuzzMostNumbers = 64 };

static const char* sharkfuzz_digits(sharkfuzz_int128 value) {
  static char texts[kSharkfuzzMostNumbers][48];
  static unsigned used;
  char* first = texts[used++ % kSharkfuzzMostNumbers] + sizeof texts[0] - 1;
  unsigned __int128 rest = value < 0 ? -(unsigned __int128)value : (unsigned __int128)value;
  do *--first = (char)('0' + rest % 10);
  while (rest /= 10);
  if (value < 0) *--first = '-';
  return first;
}

// scanf reads 64 bits into a slot, and they are then copied to a variable of any width.
static struct {
  long long value;
  void* variable;
  size_t size;
} sharkfuzz_slots[kSharkfuzzMostNumbers];
static unsigned sharkfuzz_slots_used;
// NOLINTEND(modernize-use-using, modernize-avoid-c-arrays)

static long long* sharkfuzz_slot(void* variable, size_t size) {
  const unsigned slot = sharkfuzz_slots_used++ % kSharkfuzzMostNumbers;
  sharkfuzz_slots[slot].variable = variable;
  sharkfuzz_slots[slot].size = size;
  return &sharkfuzz_slots[slot].value;
}
#define SHARKFUZZ_SLOT(variable) sharkfuzz_slot(variable, sizeof *(variable))

// Wraps a call of scanf: copies the slots to their variables, and returns scanf's result.
static int sharkfuzz_scanned(int count) {
  for (unsigned slot = 0; count > 0 && slot < sharkfuzz_slots_used; ++slot) {
    const sharkfuzz_int128 value = sharkfuzz_slots[slot].value;
    __builtin_memcpy(sharkfuzz_slots[slot].variable, &value, sharkfuzz_slots[slot].size);
  }
  sharkfuzz_slots_used = 0;
  return count;
}

#ifdef __cplusplus
#include <type_traits>

template <class Stream, class Number>
using SharkfuzzIfStream = std::enable_if_t<std::is_same<Number, sharkfuzz_int128>::value,
                                           decltype(std::declval<Stream&>().rdbuf(), 0)>;

template <class Stream, class Number, SharkfuzzIfStream<Stream, Number> = 0>
auto& operator<<(Stream& out, Number value) {
  return out << sharkfuzz_digits(value);
}

template <class Stream, class Number, SharkfuzzIfStream<Stream, Number> = 0>
auto& operator>>(Stream& in, Number& variable) {
  long long value = 0;
  if (in >> value) variable = value;
  return in;
}

// Widening may give the arguments of max or min different types, which std::max refuses.
template <class A, class B>
using SharkfuzzCommon = std::enable_if_t<std::is_integral<A>::value && std::is_integral<B>::value &&
                                             !std::is_same<A, B>::value,
                                         decltype(A() + B())>;

namespace std {
template <class A, class B>
constexpr SharkfuzzCommon<A, B> max(A a, B b) {
  return a < b ? b : a;
}
template <class A, class B>
constexpr SharkfuzzCommon<A, B> min(A a, B b) {
  return b < a ? b : a;
}
}  // namespace std
#endif
