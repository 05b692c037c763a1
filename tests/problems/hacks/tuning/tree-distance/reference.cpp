#include <cstdio>
#include <utility>
#include <vector>

int main() {
  int n, q;
  scanf("%d %d", &n, &q);
  std::vector<std::vector<int>> edges(n + 1);
  for (int i = 1, u, v; i < n; i++) {
    scanf("%d %d", &u, &v);
    edges[u].push_back(v);
    edges[v].push_back(u);
  }
  // Each vertex has one long jump upwards. Their lengths are those of a skew-binary list.
  std::vector<int> parent(n + 1, 1), jump(n + 1, 1), depth(n + 1), stack = {1};
  while (!stack.empty()) {
    int u = stack.back();
    stack.pop_back();
    bool doubles = depth[u] - depth[jump[u]] == depth[jump[u]] - depth[jump[jump[u]]];
    for (int v : edges[u]) {
      if (v == parent[u]) continue;
      parent[v] = u;
      depth[v] = depth[u] + 1;
      jump[v] = doubles ? jump[jump[u]] : u;
      stack.push_back(v);
    }
  }
  while (q-- > 0) {
    int a, b;
    scanf("%d %d", &a, &b);
    int total = depth[a] + depth[b];
    if (depth[a] < depth[b]) std::swap(a, b);
    while (depth[a] > depth[b]) a = depth[jump[a]] >= depth[b] ? jump[a] : parent[a];
    while (a != b) {
      const std::vector<int>& up = jump[a] == jump[b] ? parent : jump;
      a = up[a];
      b = up[b];
    }
    printf("%d\n", total - 2 * depth[a]);
  }
}
