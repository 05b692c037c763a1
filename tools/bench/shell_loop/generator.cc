// The usual generator for a stress test: generator SEED prints a baby-shark board of side 2 to 4.

#include <cstdio>
#include <cstdlib>
#include <random>

int main(int argc, char** argv) {
  std::minstd_rand random(argc > 1 ? std::strtoul(argv[1], nullptr, 10) : 1);
  const unsigned long side = 2 + random() % 3;
  const unsigned long shark = random() % (side * side);
  std::printf("%lu\n", side);
  for (unsigned long cell = 0; cell < side * side; ++cell) {
    std::printf("%lu%c", cell == shark ? 9 : random() % 4, cell % side + 1 == side ? '\n' : ' ');
  }
}
