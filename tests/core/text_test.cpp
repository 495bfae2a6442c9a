#include "core/text.hpp"

#include <gtest/gtest.h>

#include <cmath>

namespace wavecut::test {
namespace {

TEST(Text, WritesAnyNumber) {
  EXPECT_EQ(number_text(1234567.891, 2), "1,234,567.89");
  EXPECT_EQ(number_text(999.6, 0), "1,000");
  EXPECT_EQ(number_text(5e29, 3), "5e+29");
  EXPECT_EQ(number_text(HUGE_VAL, 3), "inf");
  EXPECT_EQ(change_text(-1200, 0), "−1,200");
}

}  // namespace
}  // namespace wavecut::test
