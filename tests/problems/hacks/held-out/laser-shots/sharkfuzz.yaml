title: Laser shots
time_limit: 1s
