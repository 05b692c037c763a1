#include <cstdio>
#include <numeric>
#include <set>
#include <utility>

int main() {
  int n;
  scanf("%d", &n);
  std::set<std::pair<int, int>> directions;
  for (int i = 0, x, y; i < n; i++) {
    scanf("%d %d", &x, &y);
    int divisor = std::gcd(x, y);
    directions.emplace(x / divisor, y / divisor);
  }
  printf("%zu\n", directions.size());
}
