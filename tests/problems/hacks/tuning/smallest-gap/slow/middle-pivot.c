// Its quicksort takes the middle element as the pivot. That suits sorted and constant lists, but
// one order puts the least element in the middle every time.
#include <stdio.h>

int a[200005];

void quick(int l, int r) {
  int i = l, j = r, p = a[(l + r) / 2];
  while (i <= j) {
    while (a[i] < p) i++;
    while (a[j] > p) j--;
    if (i <= j) {
      int t = a[i];
      a[i++] = a[j];
      a[j--] = t;
    }
  }
  if (l < j) quick(l, j);
  if (i < r) quick(i, r);
}

int main(void) {
  int n;
  scanf("%d", &n);
  for (int i = 0; i < n; i++) scanf("%d", &a[i]);
  quick(0, n - 1);
  int best = a[1] - a[0];
  for (int i = 2; i < n; i++)
    if (a[i] - a[i - 1] < best) best = a[i] - a[i - 1];
  printf("%d\n", best);
  return 0;
}
