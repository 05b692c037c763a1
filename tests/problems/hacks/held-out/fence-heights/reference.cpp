#include <iostream>
#include <string>
#include <vector>

// A node of the segment tree. If `level` is not negative, every board below it has that height.
struct Node {
  long long sum = 0;
  long long level = 0;
};

std::vector<Node> tree;

// Returns the total of the boards in [l, r), after giving them `height` if that is not negative.
long long visit(int node, int low, int high, int l, int r, long long height) {
  if (r <= low || high <= l) return 0;
  if (l <= low && high <= r) {
    if (height >= 0) tree[node] = {height * (high - low), height};
    return tree[node].sum;
  }
  int middle = (low + high) / 2, left = 2 * node, right = left + 1;
  if (long long level = tree[node].level; level >= 0) {
    tree[left] = {level * (middle - low), level};
    tree[right] = {level * (high - middle), level};
  }
  long long total =
      visit(left, low, middle, l, r, height) + visit(right, middle, high, l, r, height);
  tree[node] = {tree[left].sum + tree[right].sum, -1};
  return total;
}

int main() {
  std::ios::sync_with_stdio(false);
  std::cin.tie(nullptr);
  int n, q;
  std::cin >> n >> q;
  tree.resize(4 * n);
  for (int i = 0, height; i < n; i++) {
    std::cin >> height;
    visit(1, 0, n, i, i + 1, height);
  }
  while (q-- > 0) {
    std::string kind;
    int l, r, height = -1;
    std::cin >> kind >> l >> r;
    if (kind == "set") std::cin >> height;
    long long total = visit(1, 0, n, l - 1, r, height);
    if (kind == "sum") std::cout << total << '\n';
  }
}
