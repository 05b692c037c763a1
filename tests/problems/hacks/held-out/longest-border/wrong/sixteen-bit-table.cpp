// The failure table holds unsigned shorts, but a border can be longer than 65,535 letters.
#include <cstdio>
#include <cstring>

char s[200005];
unsigned short fail[200005];

int main() {
  scanf("%s", s);
  int n = strlen(s);
  for (int i = 1, j = 0; i < n; i++) {
    while (j && s[i] != s[j]) j = fail[j - 1];
    if (s[i] == s[j]) fail[i] = ++j;
  }
  printf("%d\n", fail[n - 1]);
}
