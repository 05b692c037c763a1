# A Counter hashes a number to itself, so the colours can be chosen to fill one long probe sequence.
from collections import Counter

n = int(input())
count = Counter(map(int, input().split()))
print(sum(c // 2 for c in count.values()))
