#include <algorithm>
#include <cstdio>
#include <vector>

int main() {
  int n;
  scanf("%d", &n);
  std::vector<int> colours(n);
  for (int& colour : colours) scanf("%d", &colour);
  std::sort(colours.begin(), colours.end());
  int pairs = 0;
  for (int i = 1; i < n; i++) {
    if (colours[i] != colours[i - 1]) continue;
    pairs++;
    i++;
  }
  printf("%d\n", pairs);
}
