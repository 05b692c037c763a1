title: Same substrings
time_limit: 1s
