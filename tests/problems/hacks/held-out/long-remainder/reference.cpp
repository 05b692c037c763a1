#include <iostream>
#include <string>

int main() {
  std::string digits;
  std::cin >> digits;
  long long remainder = 0;
  for (char digit : digits) remainder = (remainder * 10 + digit - '0') % 998244353;
  std::cout << remainder << '\n';
}
