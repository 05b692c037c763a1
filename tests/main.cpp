#include <gtest/gtest.h>

#include "tools/process/keeper.h"

int main(int argc, char** argv) {
  sharkfuzz::become_keeper_if_asked(argc, argv);
  testing::InitGoogleTest(&argc, argv);
  return RUN_ALL_TESTS();
}
