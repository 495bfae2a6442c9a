#include <gtest/gtest.h>

#include <iostream>

#include "tests/support/support.hpp"

int main(int argc, char** argv) {
  const wavecut::test::Scratch state;  // keeps the user's own recent files out of it
  setenv("XDG_STATE_HOME", state.path("").c_str(), 1);
  testing::InitGoogleTest(&argc, argv);
  const int status = RUN_ALL_TESTS();
  const testing::UnitTest& all = *testing::UnitTest::GetInstance();
  std::cout << all.successful_test_count() << " passed, " << all.failed_test_count() << " failed, "
            << all.skipped_test_count() << " skipped\n";
  return status;
}
