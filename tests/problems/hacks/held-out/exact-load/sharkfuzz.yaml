title: Exact load
time_limit: 1s
