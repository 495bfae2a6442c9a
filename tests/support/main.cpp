#include <gtest/gtest.h>

#include <iostream>

#include "core/partition/metis_process.hpp"

int main(int argc, char** argv) {
  if (const auto status = wavecut::serve_metis_if_child(argc, argv)) return *status;
  testing::InitGoogleTest(&argc, argv);
  const int status = RUN_ALL_TESTS();
  const testing::UnitTest& all = *testing::UnitTest::GetInstance();
  std::cout << all.successful_test_count() << " passed, " << all.failed_test_count() << " failed, "
            << all.skipped_test_count() << " skipped\n";
  return status;
}
