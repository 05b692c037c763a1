// It does not skip stale entries of the heap, so a computer with many links that is improved many
// times has all its links read each time.
#include <bits/stdc++.h>
using namespace std;
using ll = long long;

int main() {
  ios::sync_with_stdio(false);
  cin.tie(nullptr);
  int n, m;
  cin >> n >> m;
  vector<vector<pair<int, int>>> g(n + 1);
  for (int i = 0; i < m; i++) {
    int a, b, c;
    cin >> a >> b >> c;
    g[a].emplace_back(b, c);
  }
  vector<ll> d(n + 1, LLONG_MAX);
  priority_queue<pair<ll, int>, vector<pair<ll, int>>, greater<>> pq;
  pq.emplace(d[1] = 0, 1);
  while (!pq.empty()) {
    int u = pq.top().second;
    pq.pop();
    for (auto [v, w] : g[u])
      if (d[u] + w < d[v]) pq.emplace(d[v] = d[u] + w, v);
  }
  for (int i = 1; i <= n; i++) cout << (d[i] == LLONG_MAX ? -1 : d[i]) << '\n';
}
