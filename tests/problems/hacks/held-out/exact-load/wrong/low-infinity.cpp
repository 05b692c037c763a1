// Its infinity is 1e12, but a load that needs over a thousand dear crates costs more than that.
#include <bits/stdc++.h>
using namespace std;
using ll = long long;

const ll INF = 1e12;

int main() {
  int n, W;
  cin >> n >> W;
  vector<ll> dp(W + 1, INF);
  dp[0] = 0;
  for (int i = 0; i < n; i++) {
    int w;
    ll c;
    cin >> w >> c;
    for (int j = W; j >= w; j--) dp[j] = min(dp[j], dp[j - w] + c);
  }
  cout << (dp[W] >= INF ? -1 : dp[W]) << endl;
}
