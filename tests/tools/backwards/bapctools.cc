// A validator in the style of BAPCtools: a rising list, a word, and an ordered pair.

#include "bapctools_validation.h"

int main(int count, char** arguments) {
  InputValidator v(count, arguments);
  const auto n = static_cast<int>(v.read_integer("n", 1, 50'000));
  v.newline();
  v.read_integers("a", n, 0, 1'000'000, StrictlyIncreasing);
  v.read_string("s", 1, 5, "xyz");
  v.space();
  const long long low = v.read_integer("low", 1, 9);
  v.space();
  const long long high = v.read_integer("high", 1, 9);
  v.check(low < high, "not in order");
  v.newline();
}
