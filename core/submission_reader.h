#pragma once

#include <cstdio>

#include "core/edition.h"

namespace sharkfuzz {

// Reads the input of an exported solver. Like any submission, it assumes that the input is valid.
struct SubmissionReader {
  std::FILE* file;
  Edition edition;

  long long wide_number() const {
    int c = std::getc(file);
    while (c != EOF && c != '-' && (c < '0' || c > '9')) c = std::getc(file);
    const int sign = c == '-' ? -1 : 1;
    if (c == '-') c = std::getc(file);
    long long value = 0;
    for (; c >= '0' && c <= '9'; c = std::getc(file))
      value = value * 10 + static_cast<long long>(sign * (c - '0'));
    return value;
  }
  int number() const { return static_cast<int>(wide_number()); }
};

}  // namespace sharkfuzz
