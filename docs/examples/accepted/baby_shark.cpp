// Baby Shark: a search that takes cells in order of distance, row and column.

#include <array>
#include <cstdio>
#include <functional>
#include <queue>
#include <vector>

int main() {
  int n = 0;
  if (std::scanf("%d", &n) != 1) return 1;
  std::vector<std::vector<int>> sea(n, std::vector<int>(n));
  using Place = std::array<int, 3>;
  Place shark{};
  for (int r = 0; r < n; ++r) {
    for (int c = 0; c < n; ++c) {
      if (std::scanf("%d", &sea[r][c]) != 1) return 1;
      if (sea[r][c] == 9) shark = {0, r, c};
    }
  }
  for (int size = 2, eaten = 0;;) {
    sea[shark[1]][shark[2]] = 0;
    std::vector<std::vector<bool>> seen(n, std::vector<bool>(n));
    std::priority_queue<Place, std::vector<Place>, std::greater<>> waiting;
    for (waiting.push(shark); !waiting.empty(); waiting.pop()) {
      const auto [seconds, r, c] = waiting.top();
      if (r < 0 || r >= n || c < 0 || c >= n || seen[r][c] || sea[r][c] > size) continue;
      if (sea[r][c] > 0 && sea[r][c] < size) break;
      seen[r][c] = true;
      for (const int step : {-1, 1}) {
        waiting.push({seconds + 1, r + step, c});
        waiting.push({seconds + 1, r, c + step});
      }
    }
    if (waiting.empty()) break;
    shark = waiting.top();
    if (++eaten < size) continue;
    ++size;
    eaten = 0;
  }
  std::printf("%d\n", shark[0]);
}
