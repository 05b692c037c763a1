title: Maze steps
time_limit: 1s
