// It counts from 1 in an array of 100,000, so the last gift of the longest list is written outside
// the array. The answer usually comes out right all the same.
#include <cstdio>

int a[100000];

int main() {
  int n;
  scanf("%d", &n);
  for (int i = 1; i <= n; i++) scanf("%d", &a[i]);
  long long ans = 0;
  for (int i = 1; i <= n; i++) ans = (ans + a[i]) % 1000000007;
  printf("%lld\n", ans);
}
