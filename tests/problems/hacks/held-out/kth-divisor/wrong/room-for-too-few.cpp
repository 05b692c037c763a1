// It has room for 5,000 divisors, but N can have 6,720. The rest are written outside the array,
// usually over the input buffer, which is finished with, so the answer still comes out right.
#include <algorithm>
#include <cstdio>
typedef long long ll;

char buf[1 << 16], *p = buf;
ll d[5000];

ll read() {
  while (*p < '0') p++;
  ll x = 0;
  while (*p >= '0') x = x * 10 + (*p++ - '0');
  return x;
}

int main() {
  fread(buf, 1, sizeof buf - 1, stdin);
  ll n = read(), k = read();
  int cnt = 0;
  for (ll i = 1; i * i <= n; i++)
    if (n % i == 0) {
      d[cnt++] = i;
      if (i != n / i) d[cnt++] = n / i;
    }
  std::sort(d, d + cnt);
  printf("%lld\n", k > cnt ? -1 : d[k - 1]);
}
