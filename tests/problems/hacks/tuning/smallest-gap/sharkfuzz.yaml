title: Smallest gap
time_limit: 1s
