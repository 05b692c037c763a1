#!/bin/bash
# The usual stress test: loop.sh CASES GENERATOR RIGHT COMMAND...
# It works in the current folder.
set -e
cases=$1 generator=$2 right=$3
shift 3
for ((i = 1; i <= cases; i++)); do
  "$generator" "$i" > in.txt
  "$right" < in.txt > right.txt
  "$@" < in.txt > mine.txt
  diff right.txt mine.txt
done
