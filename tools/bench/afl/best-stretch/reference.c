// The best stretch ends somewhere, and starts just after the lowest running sum before that.
#include <stdio.h>

int main(void) {
  long long best = -1000000000, sum = 0, lowest = 0, number = 0;
  if (scanf("%lld", &number) != 1) return 1;
  while (scanf("%lld", &number) == 1) {
    sum += number;
    if (sum - lowest > best) best = sum - lowest;
    if (sum < lowest) lowest = sum;
  }
  printf("%lld\n", best);
  return 0;
}
