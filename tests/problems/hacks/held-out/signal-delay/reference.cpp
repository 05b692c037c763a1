#include <cstdio>
#include <queue>
#include <vector>

int main() {
  int n, m;
  scanf("%d %d", &n, &m);
  std::vector<std::vector<std::pair<int, int>>> links(n + 1);
  for (int i = 0, u, v, delay; i < m; i++) {
    scanf("%d %d %d", &u, &v, &delay);
    links[u].emplace_back(v, delay);
  }
  std::vector<long long> arrival(n + 1, -1);
  std::priority_queue<std::pair<long long, int>> heap;
  heap.emplace(0, 1);
  while (!heap.empty()) {
    auto [negated, u] = heap.top();
    heap.pop();
    if (arrival[u] >= 0) continue;
    arrival[u] = -negated;
    for (auto [v, delay] : links[u]) heap.emplace(negated - delay, v);
  }
  for (int u = 1; u <= n; u++) printf("%lld\n", arrival[u]);
}
