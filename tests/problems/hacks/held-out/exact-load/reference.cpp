#include <cstdio>
#include <vector>

int main() {
  int n, load;
  scanf("%d %d", &n, &load);
  std::vector<long long> best(load + 1, -1);
  best[0] = 0;
  for (int i = 0, weight, price; i < n; i++) {
    scanf("%d %d", &weight, &price);
    for (int w = load; w >= weight; w--) {
      if (best[w - weight] < 0) continue;
      if (best[w] < 0 || best[w - weight] + price < best[w]) best[w] = best[w - weight] + price;
    }
  }
  printf("%lld\n", best[load]);
}
