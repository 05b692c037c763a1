title: Tree distance
time_limit: 1s
