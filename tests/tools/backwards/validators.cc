// Many small validators in one, so that the tests build it once. Its argument chooses.

#include "testlib.h"

namespace {

int line_of(int low, int high) {
  const int value = inf.readInt(low, high);
  inf.readEoln();
  return value;
}

void list() {
  const int n = inf.readInt(1, 100000, "n");
  inf.readEoln();
  inf.readLongs(n, -1000000000000LL, 1000000000000LL, "a");
  inf.readEoln();
}

void permutation() {
  const int n = line_of(1, 100000);
  std::set<int> seen;
  for (const int value : inf.readInts(n, 1, n)) ensuref(seen.insert(value).second, "a repeat");
  inf.readEoln();
}

int top_of(std::vector<int>& above, int node) {
  while (above[node] != 0) {
    if (above[above[node]] != 0) above[node] = above[above[node]];
    node = above[node];
  }
  return node;
}

void tree() {
  const int n = line_of(2, 100000);
  std::vector<int> above(n + 1);
  for (int edge = 1; edge < n; ++edge) {
    const int a = top_of(above, inf.readInt(1, n, "a"));
    inf.readSpace();
    const int b = top_of(above, inf.readInt(1, n, "b"));
    inf.readEoln();
    ensuref(a != b, "a cycle");
    if (a != b) above[a] = b;
  }
}

// After a failed condition its walk would never end.
void parents() {
  const int n = line_of(1, 3000);
  const std::vector<int> parent = inf.readInts(n, 0, n);
  inf.readEoln();
  ensuref(std::count(parent.begin(), parent.end(), 0) == 1, "one root");
  for (int node = 1; node <= n; ++node) {
    int steps = 0;
    for (int at = node; at != 0; at = parent[at - 1]) ensuref(++steps <= n, "a cycle");
  }
}

void capped() {
  int total = 0;
  for (int cases = line_of(1, 1000); cases > 0; --cases) {
    const int n = inf.readInt(1, 100000, "n");
    inf.readEoln();
    total += n;
    inf.readInts(n, 0, 9);
    inf.readEoln();
  }
  ensuref(total <= 100000, "too many");
}

void maze() {
  const int rows = inf.readInt(2, 300, "rows");
  inf.readSpace();
  const int columns = inf.readInt(2, 300, "columns");
  inf.readEoln();
  int starts = 0;
  for (int row = 0; row < rows; ++row) {
    const std::string cells = inf.readToken();
    inf.readEoln();
    ensuref(static_cast<int>(cells.size()) == columns, "the width");
    for (const char cell : cells) {
      ensuref(cell == '.' || cell == '#' || cell == 'S', "a cell");
      starts += cell == 'S' ? 1 : 0;
    }
  }
  ensuref(starts == 1, "one start");
}

void names() {
  std::set<std::string> known;
  for (int n = line_of(1, 20); n > 0; --n) known.insert(inf.readLine("[a-z]{4,10}", "name"));
  ensuref(known.count(inf.readLine("[a-z]{4,10}", "asked")) > 0, "a stranger");
}

void until_zero() {
  for (int rounds = 1; line_of(0, 99) != 0; ++rounds) ensuref(rounds <= 500, "too many");
}

void until_a_word() {
  for (std::string word; (word = inf.readLine("[^]+")) != "STOP";) ensure(word.size() <= 20);
  inf.readLine("-");
}

void until_the_end() {
  int rounds = 0;
  for (; !inf.eof(); ++rounds) {
    inf.readStrictDouble(-1, 1, 2, 3);
    inf.readEoln();
  }
  ensure(1 <= rounds && rounds <= 200);
}

void word() {
  const std::size_t length = inf.readLine("[a-z]+").size();
  ensure(2 <= length && length <= 5000);
}

void unruly() {
  const int n = line_of(1, 40);
  if (n % 8 == 1) {
    for (volatile int spin = 0;;) spin = 1 - spin;
  }
  if (n % 8 == 2) std::abort();
  if (n % 8 == 3) {
    for (std::vector<std::string> hoard;;) hoard.emplace_back(1U << 26U, 'x');
  }
}

// Queries of the kind 0 must repeat a number that a query of the kind 1 has added.
void removals() {
  std::multiset<int> present;
  for (int queries = line_of(1, 50000); queries > 0; --queries) {
    const int kind = inf.readInt(0, 2, "kind");
    inf.readSpace();
    const int value = inf.readInt(1, 1000000000, "value");
    inf.readEoln();
    if (kind == 1) present.insert(value);
    const bool is_missing = kind == 0 && present.extract(value).empty();
    ensuref(!is_missing, "it is not there");
    if (is_missing) std::abort();
  }
}

// It stops at the first fault, so it never reads past a repeated edge.
void brittle_tree() {
  const int n = line_of(2, 20000);
  std::vector<int> above(n + 1);
  for (int edge = 1; edge < n; ++edge) {
    const int a = top_of(above, inf.readInt(1, n, "a"));
    inf.readSpace();
    const int b = top_of(above, inf.readInt(1, n, "b"));
    inf.readEoln();
    ensuref(a != b, "a cycle");
    if (a == b) std::abort();
    above[a] = b;
  }
}

void endless() {
  for (;;) line_of(0, 9);
}

}  // namespace

int main(int argc, char** argv) {
  registerValidation(argc, argv);
  const std::map<std::string, void (*)()> validators = {{"list", list},
                                                        {"permutation", permutation},
                                                        {"tree", tree},
                                                        {"parents", parents},
                                                        {"capped", capped},
                                                        {"maze", maze},
                                                        {"names", names},
                                                        {"until_zero", until_zero},
                                                        {"until_the_end", until_the_end},
                                                        {"word", word},
                                                        {"until_a_word", until_a_word},
                                                        {"removals", removals},
                                                        {"brittle_tree", brittle_tree},
                                                        {"unruly", unruly},
                                                        {"endless", endless}};
  validators.at(argv[1])();
  inf.readEof();
}
