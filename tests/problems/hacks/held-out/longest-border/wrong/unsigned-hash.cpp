// It compares hashes modulo 2^64, which are equal for a long Thue-Morse word and its complement.
#include <bits/stdc++.h>
using namespace std;

int main() {
  string s;
  cin >> s;
  int n = s.size(), ans = 0;
  const uint64_t B = 1000003;
  uint64_t front = 0, back = 0, pw = 1;
  for (int len = 1; len < n; len++) {
    front = front * B + s[len - 1];
    back += pw * s[n - len];
    pw *= B;
    if (front == back) ans = len;
  }
  cout << ans << "\n";
}
