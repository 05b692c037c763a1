#include <cstdio>
#include <initializer_list>

long long power(long long base, long long exponent, long long n) {
  long long result = 1;
  for (; exponent > 0; exponent /= 2) {
    if (exponent % 2 == 1) result = static_cast<__int128>(result) * base % n;
    base = static_cast<__int128>(base) * base % n;
  }
  return result;
}

// The first twelve primes are enough bases for the Miller-Rabin test on any number of 64 bits.
bool is_prime(long long n) {
  if (n < 2) return false;
  int twos = __builtin_ctzll(n - 1);
  for (int base : {2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37}) {
    if (n % base == 0) return n == base;
    long long x = power(base, (n - 1) >> twos, n);
    if (x == 1) continue;
    for (int i = 1; i < twos && x != n - 1; i++) x = static_cast<__int128>(x) * x % n;
    if (x != n - 1) return false;
  }
  return true;
}

int main() {
  int t;
  scanf("%d", &t);
  while (t-- > 0) {
    long long n;
    scanf("%lld", &n);
    puts(is_prime(n) ? "YES" : "NO");
  }
}
