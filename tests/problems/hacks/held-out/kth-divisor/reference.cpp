#include <algorithm>
#include <cstdio>
#include <vector>

int main() {
  long long n;
  size_t k;
  scanf("%lld %zu", &n, &k);
  std::vector<long long> divisors;
  for (long long d = 1; d * d <= n; d++) {
    if (n % d != 0) continue;
    divisors.push_back(d);
    if (d * d != n) divisors.push_back(n / d);
  }
  std::sort(divisors.begin(), divisors.end());
  printf("%lld\n", k <= divisors.size() ? divisors[k - 1] : -1);
}
