title: Club mergers
time_limit: 1s
