// It marks a free slot with a number that no element can be, but a running sum can be that number.
// Such a sum leaves its slot looking free, and it is never found again.
#include <cstdio>
typedef long long ll;

const int SZ = 1 << 19;
const ll EMPTY = -1000000007;
ll key[SZ];
int cnt[SZ];

int slot(ll x) {
  unsigned long long h = x * 0x9e3779b97f4a7c15ULL;
  h = (h ^ h >> 31) * 0xbf58476d1ce4e5b9ULL;
  int p = h >> 45;
  while (key[p] != EMPTY && key[p] != x) p = (p + 1) % SZ;
  return p;
}

int main() {
  int n, k;
  scanf("%d %d", &n, &k);
  for (int i = 0; i < SZ; i++) key[i] = EMPTY;
  ll pre = 0, ans = 0;
  for (int i = 0; i < n; i++) {
    int p = slot(pre), x;
    key[p] = pre;
    cnt[p]++;
    scanf("%d", &x);
    pre += x;
    p = slot(pre - k);
    if (key[p] != EMPTY) ans += cnt[p];
  }
  printf("%lld\n", ans);
}
