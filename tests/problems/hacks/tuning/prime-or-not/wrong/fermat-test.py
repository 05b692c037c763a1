# Fermat's test takes a Carmichael number for a prime if none of the bases divides it.
BASES = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29]


def is_prime(n):
    if n < 30:
        return n in BASES
    return all(pow(a, n - 1, n) == 1 for a in BASES)


for _ in range(int(input())):
    print("YES" if is_prime(int(input())) else "NO")
