"""Fishing King: take the speed modulo the period, then step.

It is right, but too slow for CPython on the full boards that never collide.
"""

import sys

Shark = tuple[int, int, int]
STEPS = {1: -1, 2: 1, 3: 1, 4: -1}
TURNED = {1: 2, 2: 1, 3: 4, 4: 3}


def swim(position: int, cells: int, speed: int, direction: int) -> tuple[int, int]:
    for _ in range(speed % (2 * cells - 2)):
        if not 1 <= position + STEPS[direction] <= cells:
            direction = TURNED[direction]
        position += STEPS[direction]
    return position, direction


rows, cols, count = map(int, sys.stdin.readline().split())
pond: dict[tuple[int, int], Shark] = {}
for _ in range(count):
    r, c, speed, direction, size = map(int, sys.stdin.readline().split())
    pond[r, c] = (size, speed, direction)

total = 0
for column in range(1, cols + 1):
    for row in range(1, rows + 1):
        if (row, column) in pond:
            total += pond.pop((row, column))[0]
            break
    moved: dict[tuple[int, int], Shark] = {}
    for (r, c), (size, speed, direction) in pond.items():
        if direction <= 2:
            r, direction = swim(r, rows, speed, direction)
        else:
            c, direction = swim(c, cols, speed, direction)
        moved[r, c] = max(moved.get((r, c), (0, 0, 0)), (size, speed, direction))
    pond = moved
print(total)
