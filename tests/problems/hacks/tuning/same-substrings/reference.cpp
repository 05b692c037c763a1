#include <algorithm>
#include <iostream>
#include <string>
#include <vector>

int main() {
  std::ios::sync_with_stdio(false);
  std::cin.tie(nullptr);
  int n, q;
  std::string s;
  std::cin >> n >> q >> s;
  // name[k][i] equals name[k][j] just when the 2^k letters from i are those from j.
  std::vector<std::vector<int>> name(1, std::vector<int>(s.begin(), s.end()));
  for (int half = 1; 2 * half <= n; half *= 2) {
    std::vector<std::pair<long long, int>> halves(n - 2 * half + 1);
    int count = halves.size();
    for (int i = 0; i < count; i++) {
      halves[i] = {static_cast<long long>(name.back()[i]) << 32 | name.back()[i + half], i};
    }
    std::sort(halves.begin(), halves.end());
    name.emplace_back(count);
    for (int i = 1, rank = 0; i < count; i++) {
      if (halves[i].first != halves[i - 1].first) rank++;
      name.back()[halves[i].second] = rank;
    }
  }
  while (q-- > 0) {
    int length, a, b;
    std::cin >> length >> a >> b;
    int k = 31 - __builtin_clz(length), rest = length - (1 << k);
    bool same = name[k][a - 1] == name[k][b - 1] && name[k][a - 1 + rest] == name[k][b - 1 + rest];
    std::cout << (same ? "YES\n" : "NO\n");
  }
}
