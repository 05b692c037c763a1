title: Fence heights
time_limit: 1s
