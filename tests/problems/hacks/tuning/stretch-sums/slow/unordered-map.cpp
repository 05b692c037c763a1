// An unordered_map hashes a number to itself, so running sums that are multiples of its number of
// buckets all fall into one bucket.
#include <bits/stdc++.h>
using namespace std;
using ll = long long;

int main() {
  ios::sync_with_stdio(false);
  cin.tie(nullptr);
  int n;
  ll k;
  cin >> n >> k;
  unordered_map<ll, int> cnt;
  cnt[0] = 1;
  ll pre = 0, ans = 0;
  for (int i = 0; i < n; i++) {
    ll x;
    cin >> x;
    pre += x;
    if (cnt.count(pre - k)) ans += cnt[pre - k];
    cnt[pre]++;
  }
  cout << ans << '\n';
}
