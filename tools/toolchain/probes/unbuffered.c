// Linked with a program, so that all that it prints is sent at once. It is built as C and as C++.

#include <stdio.h>

#ifdef __cplusplus
#include <iostream>

// An object is used, since it is made after the one in <iostream> that sets up the streams.
static const bool kIsUnbuffered = !!(std::cout << std::unitbuf);
#endif

__attribute__((constructor)) static void unbuffer(void) { setvbuf(stdout, NULL, _IONBF, 0); }
