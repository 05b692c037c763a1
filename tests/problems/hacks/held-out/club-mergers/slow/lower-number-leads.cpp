// It hangs the higher root under the lower, with no ranks and no path compression, so merging in
// falling order builds one long chain.
#include <cstdio>

int par[200001], cnt[200001];

int find(int x) { return par[x] == x ? x : find(par[x]); }

void unite(int a, int b) {
  a = find(a), b = find(b);
  if (a < b) par[b] = a, cnt[a] += cnt[b];
  if (b < a) par[a] = b, cnt[b] += cnt[a];
}

int main() {
  int n, q;
  scanf("%d %d", &n, &q);
  for (int i = 1; i <= n; i++) par[i] = i, cnt[i] = 1;
  while (q--) {
    char op[8];
    int a, b;
    scanf("%s %d", op, &a);
    if (op[0] == 'j') {
      scanf("%d", &b);
      unite(a, b);
    } else {
      printf("%d\n", cnt[find(a)]);
    }
  }
}
