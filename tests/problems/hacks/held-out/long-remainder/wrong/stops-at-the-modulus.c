// It subtracts only while the remainder exceeds the modulus, so a multiple of the modulus leaves
// the modulus itself and not 0.
#include <stdio.h>

#define MOD 998244353

char s[100005];

int main(void) {
  scanf("%s", s);
  long long r = 0;
  for (int i = 0; s[i]; i++) {
    r = r * 10 + (s[i] - '0');
    while (r > MOD) r -= MOD;
  }
  printf("%lld\n", r);
  return 0;
}
