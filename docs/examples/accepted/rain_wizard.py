"""Rain Wizard: a list of clouds and a board of marks."""

COMPASS = [(0, -1), (-1, -1), (-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1)]

n, moves = map(int, input().split())
water = [list(map(int, input().split())) for _ in range(n)]
clouds = [(n - 2, 0), (n - 2, 1), (n - 1, 0), (n - 1, 1)]
for _ in range(moves):
    direction, distance = map(int, input().split())
    dr, dc = COMPASS[direction - 1]
    clouds = [((r + dr * distance) % n, (c + dc * distance) % n) for r, c in clouds]
    rained = [[False] * n for _ in range(n)]
    for r, c in clouds:
        water[r][c] += 1
        rained[r][c] = True
    for r, c in clouds:
        for dr, dc in COMPASS[1::2]:
            if 0 <= r + dr < n and 0 <= c + dc < n and water[r + dr][c + dc] > 0:
                water[r][c] += 1
    clouds = [(r, c) for r in range(n) for c in range(n) if water[r][c] >= 2 and not rained[r][c]]
    for r, c in clouds:
        water[r][c] -= 2
print(sum(sum(row) for row in water))
