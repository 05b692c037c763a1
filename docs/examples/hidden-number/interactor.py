"""Answers the queries. It accepts with exit status 0, and rejects with 1 and a reason."""

import sys
from pathlib import Path

MOST_QUERIES = 10

n, hidden = map(int, Path(sys.argv[1]).read_text().split())
print(n, flush=True)
for asked, line in enumerate(sys.stdin):
    kind, number = line.split()
    if kind == "!":
        sys.exit(0 if int(number) == hidden else f"the number was {hidden}")
    if asked == MOST_QUERIES:
        sys.exit(f"more than {MOST_QUERIES} queries")
    print("yes" if hidden > int(number) else "no", flush=True)
sys.exit("the program ended without an answer")
