"""Baby Shark: collect every edible fish with its distance, and sort."""

from collections import deque


def edible_fish(sea: list[list[int]], start: tuple[int, int], size: int) -> list[tuple[int, ...]]:
    n = len(sea)
    distance = {start: 0}
    queue = deque([start])
    found: list[tuple[int, ...]] = []
    while queue:
        r, c = queue.popleft()
        if 0 < sea[r][c] < size:
            found.append((distance[r, c], r, c))
        for nr, nc in (r - 1, c), (r, c - 1), (r, c + 1), (r + 1, c):
            if 0 <= nr < n and 0 <= nc < n and (nr, nc) not in distance and sea[nr][nc] <= size:
                distance[nr, nc] = distance[r, c] + 1
                queue.append((nr, nc))
    return sorted(found)


n = int(input())
sea = [list(map(int, input().split())) for _ in range(n)]
row, col = next((r, c) for r in range(n) for c in range(n) if sea[r][c] == 9)
sea[row][col] = 0
size, eaten, seconds = 2, 0, 0
while fish := edible_fish(sea, (row, col), size):
    steps, row, col = fish[0]
    sea[row][col] = 0
    seconds += steps
    eaten += 1
    if eaten == size:
        size, eaten = size + 1, 0
print(seconds)
