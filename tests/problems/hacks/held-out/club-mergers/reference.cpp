#include <iostream>
#include <numeric>
#include <string>
#include <utility>
#include <vector>

int main() {
  std::ios::sync_with_stdio(false);
  std::cin.tie(nullptr);
  int n, q;
  std::cin >> n >> q;
  std::vector<int> parent(n + 1), size(n + 1, 1);
  std::iota(parent.begin(), parent.end(), 0);
  auto read_club = [&] {
    int person;
    std::cin >> person;
    while (parent[person] != person) person = parent[person];
    return person;
  };
  while (q-- > 0) {
    std::string kind;
    std::cin >> kind;
    int a = read_club();
    if (kind == "size") {
      std::cout << size[a] << '\n';
      continue;
    }
    int b = read_club();
    if (a == b) continue;
    if (size[a] < size[b]) std::swap(a, b);
    parent[b] = a;
    size[a] += size[b];
  }
}
