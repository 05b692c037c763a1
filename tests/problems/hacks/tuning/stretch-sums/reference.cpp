#include <cstdio>
#include <map>

int main() {
  int n, k;
  scanf("%d %d", &n, &k);
  std::map<long long, int> seen;
  long long sum = 0, count = 0;
  for (int i = 0, a; i < n; i++) {
    seen[sum]++;
    scanf("%d", &a);
    sum += a;
    auto found = seen.find(sum - k);
    if (found != seen.end()) count += found->second;
  }
  printf("%lld\n", count);
}
