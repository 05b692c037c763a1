#include "tools/cli/cli.h"
#include "tools/problem/built_in.h"

int main(int argc, char** argv) {
  return sharkfuzz::run_cli(argc, argv, sharkfuzz::built_in_index);
}
