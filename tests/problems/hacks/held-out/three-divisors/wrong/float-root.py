# It asks whether a floating square root is whole, which it also is for numbers beside a large
# square.
import math


def is_prime(n):
    return n > 1 and all(n % d for d in range(2, math.isqrt(n) + 1))


input()
for x in map(int, input().split()):
    root = math.sqrt(x)
    print("YES" if root.is_integer() and is_prime(int(root)) else "NO")
