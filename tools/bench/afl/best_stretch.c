// A right solution of the best-stretch example.
#include <stdio.h>

int main(void) {
  long long best = -1000000000, here = 0, number = 0;
  if (scanf("%lld", &number) != 1) return 1;
  while (scanf("%lld", &number) == 1) {
    here = here > 0 ? here + number : number;
    if (here > best) best = here;
  }
  printf("%lld\n", best);
  return 0;
}
