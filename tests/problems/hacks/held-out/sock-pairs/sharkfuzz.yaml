title: Sock pairs
time_limit: 1s
