title: Long remainder
time_limit: 1s
