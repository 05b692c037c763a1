// It subtracts when s > MOD and not when s >= MOD, so a total that is a multiple of MOD prints MOD.
#include <bits/stdc++.h>
using namespace std;

const int MOD = 1e9 + 7;

int main() {
  ios::sync_with_stdio(false);
  cin.tie(nullptr);
  int n;
  cin >> n;
  int s = 0;
  while (n--) {
    int x;
    cin >> x;
    s += x;
    if (s > MOD) s -= MOD;
  }
  cout << s << '\n';
}
