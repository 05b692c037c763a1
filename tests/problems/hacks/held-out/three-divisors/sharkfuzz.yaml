title: Three divisors
time_limit: 1s
