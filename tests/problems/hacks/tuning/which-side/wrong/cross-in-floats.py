# It takes the cross product in floats, which cannot tell far points that are nearly in line from
# points that are in line.
import sys

input = sys.stdin.readline
EPS = 1e-9

for _ in range(int(input())):
    x1, y1, x2, y2, x3, y3 = map(float, input().split())
    cross = (x2 - x1) * (y3 - y1) - (y2 - y1) * (x3 - x1)
    if abs(cross) < EPS:
        print("LINE")
    elif cross > 0:
        print("LEFT")
    else:
        print("RIGHT")
