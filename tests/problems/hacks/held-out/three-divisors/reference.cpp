#include <cmath>
#include <cstdio>

bool is_square_of_prime(long long x) {
  long long root = std::llround(std::sqrt(static_cast<long double>(x)));
  if (root < 2 || root * root != x) return false;
  int candidate = root;
  for (int d = 2; d * d <= candidate; d++) {
    if (candidate % d == 0) return false;
  }
  return true;
}

int main() {
  int t;
  scanf("%d", &t);
  while (t-- > 0) {
    long long x;
    scanf("%lld", &x);
    puts(is_square_of_prime(x) ? "YES" : "NO");
  }
}
