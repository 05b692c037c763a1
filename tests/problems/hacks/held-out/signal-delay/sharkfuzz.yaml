title: Signal delay
time_limit: 1s
