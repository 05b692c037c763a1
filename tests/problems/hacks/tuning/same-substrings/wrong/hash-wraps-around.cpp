// It hashes modulo 2^64, where a long Thue-Morse word and its complement collide for any odd base.
#include <cstdio>
typedef unsigned long long ull;

const int N = 100005;
const ull P = 13331;
char s[N];
ull h[N], p[N];

ull get(int l, int len) { return h[l + len - 1] - h[l - 1] * p[len]; }

int main() {
  int n, q;
  scanf("%d%d%s", &n, &q, s + 1);
  p[0] = 1;
  for (int i = 1; i <= n; i++) {
    h[i] = h[i - 1] * P + s[i];
    p[i] = p[i - 1] * P;
  }
  while (q--) {
    int len, a, b;
    scanf("%d%d%d", &len, &a, &b);
    puts(get(a, len) == get(b, len) ? "YES" : "NO");
  }
}
