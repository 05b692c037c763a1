#include <cstdio>

int main() {
  int n;
  scanf("%d", &n);
  long long total = 0;
  for (int i = 0, gift; i < n; i++) {
    scanf("%d", &gift);
    total += gift;
  }
  printf("%lld\n", total % 1000000007);
}
