"""Baby Shark, with the classic mistake: it eats the first fish that the search meets."""

from collections import deque

n = int(input())
sea = [list(map(int, input().split())) for _ in range(n)]
row, col = next((r, c) for r in range(n) for c in range(n) if sea[r][c] == 9)
sea[row][col] = 0
size, eaten, seconds = 2, 0, 0


def next_meal():
    seen = {(row, col)}
    queue = deque([(row, col, 0)])
    while queue:
        r, c, steps = queue.popleft()
        if 0 < sea[r][c] < size:
            return r, c, steps
        for nr, nc in (r - 1, c), (r, c - 1), (r, c + 1), (r + 1, c):
            if 0 <= nr < n and 0 <= nc < n and (nr, nc) not in seen and sea[nr][nc] <= size:
                seen.add((nr, nc))
                queue.append((nr, nc, steps + 1))
    return None


while meal := next_meal():
    row, col, steps = meal
    sea[row][col] = 0
    seconds += steps
    eaten += 1
    if eaten == size:
        size, eaten = size + 1, 0
print(seconds)
