#include <cstdio>
#include <queue>
#include <vector>

int main() {
  int n, m;
  scanf("%d %d", &n, &m);
  std::vector<std::vector<std::pair<int, int>>> roads(n + 1);
  for (int i = 0, u, v, toll; i < m; i++) {
    scanf("%d %d %d", &u, &v, &toll);
    roads[u].emplace_back(v, toll);
    roads[v].emplace_back(u, toll);
  }
  std::vector<long long> cost(n + 1, -1);
  std::priority_queue<std::pair<long long, int>> heap;
  heap.emplace(0, 1);
  while (!heap.empty()) {
    auto [negated, u] = heap.top();
    heap.pop();
    if (cost[u] >= 0) continue;
    cost[u] = -negated;
    for (auto [v, toll] : roads[u]) {
      if (cost[v] < 0) heap.emplace(negated - toll, v);
    }
  }
  printf("%lld\n", cost[n]);
}
