// It tells rays apart by their slopes as doubles, but two slopes can differ by as little as 1e-18.
#include <iostream>
#include <set>
using namespace std;

int main() {
  ios::sync_with_stdio(false);
  int n;
  cin >> n;
  set<double> slopes;
  for (int i = 0; i < n; i++) {
    int x, y;
    cin >> x >> y;
    slopes.insert((double)y / x);
  }
  cout << slopes.size() << endl;
}
