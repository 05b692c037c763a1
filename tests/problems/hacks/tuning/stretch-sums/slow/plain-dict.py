# A dict hashes a number to itself, so running sums can be chosen to fill one long probe sequence.
n, k = map(int, input().split())
seen = {0: 1}
pre = ans = 0
for x in map(int, input().split()):
    pre += x
    ans += seen.get(pre - k, 0)
    seen[pre] = seen.get(pre, 0) + 1
print(ans)
