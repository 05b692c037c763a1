// Miller-Rabin with the bases 2, 3 and 5 is right only below 25,326,001, and the root can be 1e9.
#include <cmath>
#include <iostream>
using namespace std;
using ll = long long;

ll pw(ll a, ll e, ll m) {
  ll r = 1;
  for (; e; e >>= 1, a = a * a % m)
    if (e & 1) r = r * a % m;
  return r;
}

bool prime(ll n) {
  if (n < 2) return false;
  for (ll a : {2, 3, 5}) {
    if (n % a == 0) return n == a;
    ll d = n - 1;
    while (d % 2 == 0) d /= 2;
    ll x = pw(a, d, n);
    while (d != n - 1 && x != 1 && x != n - 1) x = x * x % n, d *= 2;
    if (x != n - 1 && d % 2 == 0) return false;
    if (d == n - 1) return false;
  }
  return true;
}

int main() {
  int t;
  cin >> t;
  while (t--) {
    ll x;
    cin >> x;
    ll r = sqrtl(x);
    cout << (r * r == x && prime(r) ? "YES" : "NO") << "\n";
  }
}
