title: K-th divisor
time_limit: 1s
