// A validator in Kodsport's style: a tree of at most `max_n` vertices, given by parents, and a
// grid.

#include "kodsport_validator.h"

void run() {
  const int n = Int(2, Arg("max_n"));
  Endl();
  for (int child = 2; child <= n; ++child) {
    const int parent = Int(1, n);
    assert(parent < child);
    Endl();
  }
  AssertUnique(SpacedInts(n, 0, 1'000'000));
  for (int cell = 0; cell < 3; ++cell) {
    const char letter = Char();
    assert(letter == '.' || letter == '#');
  }
  Endl();
}
