title: Stretch sums
time_limit: 1s
