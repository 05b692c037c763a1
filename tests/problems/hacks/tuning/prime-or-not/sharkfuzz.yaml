title: Prime or not
time_limit: 1s
