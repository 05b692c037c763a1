// It keeps runs of equal height and adds them one by one. Random updates soon leave few runs, but
// wide sums with no wide update before them each read the whole fence.
#include <iostream>
#include <map>
#include <string>
using namespace std;

map<int, int> runs;

map<int, int>::iterator split(int pos) {
  auto it = prev(runs.upper_bound(pos));
  return runs.emplace(pos, it->second).first;
}

int main() {
  ios::sync_with_stdio(false);
  cin.tie(nullptr);
  int n, q;
  cin >> n >> q;
  for (int i = 1; i <= n; i++) cin >> runs[i];
  runs[n + 1] = 0;
  while (q--) {
    string op;
    int l, r;
    cin >> op >> l >> r;
    auto hi = split(r + 1), lo = split(l);
    if (op == "set") {
      runs.erase(lo, hi);
      cin >> runs[l];
    } else {
      long long sum = 0;
      for (auto it = lo; it != hi; ++it) sum += 1LL * it->second * (next(it)->first - it->first);
      cout << sum << '\n';
    }
  }
}
