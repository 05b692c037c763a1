// A right solution of Baby Shark. It refuses a board that is too large, as AFL++ will give it one.
#include <stdio.h>
#include <string.h>

// NOLINTNEXTLINE(modernize-avoid-c-arrays): this is C.
static int sea[400], steps[400], queue[400], side;

// The cell of the next fish that is eaten, or -1.
static int next_meal(int shark, int size) {
  int meal = -1, tail = 1;
  memset(steps, -1, sizeof steps);
  steps[queue[0] = shark] = 0;
  for (int head = 0; head < tail && (meal < 0 || steps[queue[head]] == steps[meal]); ++head) {
    const int at = queue[head];
    if (sea[at] > 0 && sea[at] < size && (meal < 0 || at < meal)) meal = at;
    for (int way = 0; way < 4; ++way) {
      const int row = at / side + (way == 0) - (way == 1);
      const int column = at % side + (way == 2) - (way == 3);
      const int to = row * side + column;
      if (row < 0 || row >= side || column < 0 || column >= side) continue;
      if (steps[to] < 0 && sea[to] <= size) steps[queue[tail++] = to] = steps[at] + 1;
    }
  }
  return meal;
}

int main(void) {
  int shark = 0, size = 2, eaten = 0, seconds = 0;
  if (scanf("%d", &side) != 1 || side < 1 || side > 20) return 1;
  for (int at = 0; at < side * side; ++at) {
    if (scanf("%d", &sea[at]) != 1) return 1;
    if (sea[at] == 9) sea[shark = at] = 0;
  }
  while ((shark = next_meal(shark, size)) >= 0) {
    seconds += steps[shark];
    sea[shark] = 0;
    if (++eaten < size) continue;
    ++size;
    eaten = 0;
  }
  printf("%d\n", seconds);
  return 0;
}
