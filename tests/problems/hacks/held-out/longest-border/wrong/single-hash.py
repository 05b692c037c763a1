# It trusts one hash with base 257 modulo 10^9 + 7, so a start and an end can be made to collide.
MOD = 10**9 + 7
BASE = 257

s = input().strip()
pre = suf = ans = 0
power = 1
for i in range(1, len(s)):
    pre = (pre * BASE + ord(s[i - 1])) % MOD
    suf = (suf + ord(s[-i]) * power) % MOD
    power = power * BASE % MOD
    if pre == suf:
        ans = i
print(ans)
