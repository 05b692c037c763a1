#include <algorithm>
#include <cstdio>
#include <vector>

int main() {
  int n;
  scanf("%d", &n);
  std::vector<int> places(n);
  for (int& place : places) scanf("%d", &place);
  std::sort(places.begin(), places.end());
  int gap = places[1] - places[0];
  for (int i = 2; i < n; i++) gap = std::min(gap, places[i] - places[i - 1]);
  printf("%d\n", gap);
}
