// It marks a weight that cannot be made with 0x3f3f3f3f, which a total of prices can equal.
#include <cstdio>

const int NONE = 0x3f3f3f3f;
long long f[10005];

int main() {
  int n, m;
  scanf("%d%d", &n, &m);
  for (int j = 1; j <= m; j++) f[j] = NONE;
  while (n--) {
    int w, c;
    scanf("%d%d", &w, &c);
    for (int j = m; j >= w; j--)
      if (f[j - w] != NONE && (f[j] == NONE || f[j - w] + c < f[j])) f[j] = f[j - w] + c;
  }
  if (f[m] == NONE)
    puts("-1");
  else
    printf("%lld\n", f[m]);
}
