title: Which side
time_limit: 1s
