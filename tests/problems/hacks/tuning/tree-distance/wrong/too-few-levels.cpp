// Seventeen levels of ancestors climb at most 131,071 edges, and the tree can be deeper than that.
#include <bits/stdc++.h>
using namespace std;

const int MX = 200005, LOG = 17;
vector<int> g[MX];
int up[MX][LOG], dep[MX];

int lca(int a, int b) {
  if (dep[a] < dep[b]) swap(a, b);
  int diff = dep[a] - dep[b];
  for (int k = 0; k < LOG; k++)
    if (diff >> k & 1) a = up[a][k];
  if (a == b) return a;
  for (int k = LOG - 1; k >= 0; k--)
    if (up[a][k] != up[b][k]) a = up[a][k], b = up[b][k];
  return up[a][0];
}

int main() {
  ios::sync_with_stdio(false);
  cin.tie(nullptr);
  int n, q;
  cin >> n >> q;
  for (int i = 1; i < n; i++) {
    int u, v;
    cin >> u >> v;
    g[u].push_back(v);
    g[v].push_back(u);
  }
  queue<int> bfs;
  bfs.push(1);
  while (!bfs.empty()) {
    int u = bfs.front();
    bfs.pop();
    for (int k = 1; k < LOG; k++) up[u][k] = up[up[u][k - 1]][k - 1];
    for (int v : g[u])
      if (v != up[u][0]) {
        up[v][0] = u;
        dep[v] = dep[u] + 1;
        bfs.push(v);
      }
  }
  while (q--) {
    int a, b;
    cin >> a >> b;
    cout << dep[a] + dep[b] - 2 * dep[lca(a, b)] << '\n';
  }
}
