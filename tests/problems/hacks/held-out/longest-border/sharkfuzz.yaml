title: Longest border
time_limit: 1s
