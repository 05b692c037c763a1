// It walks each query's path one edge at a time, which is slow when many queries ask about vertices
// that lie far apart in a deep tree.
#include <cstdio>
#include <vector>
using namespace std;

vector<int> g[200005];
int par[200005], dep[200005], order[200005];

int main() {
  int n, q;
  scanf("%d %d", &n, &q);
  for (int i = 1; i < n; i++) {
    int u, v;
    scanf("%d %d", &u, &v);
    g[u].push_back(v);
    g[v].push_back(u);
  }
  int tail = 0;
  order[tail++] = 1;
  for (int i = 0; i < tail; i++) {
    int u = order[i];
    for (int v : g[u])
      if (v != par[u]) par[v] = u, dep[v] = dep[u] + 1, order[tail++] = v;
  }
  while (q--) {
    int a, b, steps = 0;
    scanf("%d %d", &a, &b);
    for (; a != b; steps++) {
      if (dep[a] > dep[b])
        a = par[a];
      else
        b = par[b];
    }
    printf("%d\n", steps);
  }
}
