// Its quicksort takes the median of the first, middle and last elements as the pivot. One order
// makes that the second least element every time.
#include <algorithm>
#include <cstdio>
using namespace std;

int a[300005];

void qs(int lo, int hi) {
  if (lo >= hi) return;
  int x = a[lo], y = a[(lo + hi) / 2], z = a[hi];
  int pivot = max(min(x, y), min(max(x, y), z));
  int i = lo, j = hi;
  while (i <= j) {
    while (a[i] < pivot) i++;
    while (a[j] > pivot) j--;
    if (i <= j) swap(a[i++], a[j--]);
  }
  qs(lo, j);
  qs(i, hi);
}

int main() {
  int n;
  scanf("%d", &n);
  for (int i = 0; i < n; i++) scanf("%d", a + i);
  qs(0, n - 1);
  int ans = 0;
  for (int i = 0; i + 1 < n; i++)
    if (a[i] == a[i + 1]) ans++, i++;
  printf("%d\n", ans);
}
