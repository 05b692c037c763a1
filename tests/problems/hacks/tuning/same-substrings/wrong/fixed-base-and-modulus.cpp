// It trusts one hash with base 31 modulo 1e9 + 9, for which two short words that collide are easy
// to find.
#include <iostream>
#include <string>
#include <vector>
using namespace std;

const long long BASE = 31, MOD = 1e9 + 9;

int main() {
  ios::sync_with_stdio(false);
  cin.tie(nullptr);
  int n, q;
  string s;
  cin >> n >> q >> s;
  vector<long long> h(n + 1), pw(n + 1, 1);
  for (int i = 0; i < n; i++) {
    h[i + 1] = (h[i] * BASE + s[i] - 'a' + 1) % MOD;
    pw[i + 1] = pw[i] * BASE % MOD;
  }
  auto get = [&](int l, int len) { return (h[l + len] - h[l] * pw[len] % MOD + MOD) % MOD; };
  while (q--) {
    int len, a, b;
    cin >> len >> a >> b;
    cout << (get(a - 1, len) == get(b - 1, len) ? "YES" : "NO") << '\n';
  }
}
