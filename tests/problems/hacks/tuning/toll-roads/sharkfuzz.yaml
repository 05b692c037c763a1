title: Toll roads
time_limit: 1s
