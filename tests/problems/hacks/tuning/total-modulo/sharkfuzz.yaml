title: Total modulo
time_limit: 1s
