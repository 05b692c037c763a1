n, w = map(int, input().split())
a = sorted(map(int, input().split()))
pairs, low, high = 0, 0, n - 1
while low < high:
    if a[low] + a[high] < w:
        pairs += high - low
        low += 1
    else:
        high -= 1
print(pairs)
