from itertools import combinations

n, w = map(int, input().split())
weights = map(int, input().split())
print(sum(a + b <= w for a, b in combinations(weights, 2)))
