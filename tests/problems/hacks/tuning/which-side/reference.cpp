#include <cstdio>

int main() {
  int t;
  scanf("%d", &t);
  while (t-- > 0) {
    long long ax, ay, bx, by, cx, cy;
    scanf("%lld %lld %lld %lld %lld %lld", &ax, &ay, &bx, &by, &cx, &cy);
    long long cross = (bx - ax) * (cy - ay) - (by - ay) * (cx - ax);
    puts(cross > 0 ? "LEFT" : cross < 0 ? "RIGHT" : "LINE");
  }
}
