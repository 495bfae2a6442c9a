#include "app/model/storage/recent_files.hpp"

#include "app/model/storage/state_folder.hpp"
#include "core/io/files/save_file.hpp"
#include "tests/support/support.hpp"

namespace wavecut::test {
namespace {

TEST(RecentFiles, OpenVersion1AndLeaveANewerListAlone) {
  const Scratch scratch;
  const char* state = std::getenv("XDG_STATE_HOME");
  ASSERT_NE(state, nullptr);
  const std::string list = std::string(state) + "/wavecut/recent.json";
  clear_recent_files();
  save_file(list, R"({"format_version": 1, "files": [
    {"path": "/a", "format": "gmsh", "flags": ["--nodal"], "coordinates": ""}]})");
  add_recent_file({"gen:mesh"});
  for (int again = 0; again < 2; ++again) add_recent_file({scratch.write("b", "")});
  const std::vector<GraphSource> recent = read_recent_files();
  ASSERT_EQ(recent.size(), 2U);
  EXPECT_EQ(recent[1].options.format, "gmsh");
  EXPECT_TRUE(recent[1].options.nodal);

  for (const std::string text : {R"({"format_version": 2})", "damaged"}) {
    save_file(list, text);
    EXPECT_EQ(add_recent_file({scratch.path("b")}).size(), 1U);
    EXPECT_EQ(contents(list) == text, text != "damaged");
  }
}

TEST(RecentFiles, ARelativeStateFolderIsIgnored) {
  const std::filesystem::path own = state_path("x").parent_path().parent_path();
  setenv("XDG_STATE_HOME", "state", 1);
  const char* home = std::getenv("HOME");
  EXPECT_EQ(state_path("x"), home == nullptr
                                 ? std::filesystem::path()
                                 : std::filesystem::path(home) / ".local/state/wavecut/x");
  setenv("XDG_STATE_HOME", own.c_str(), 1);
}

}  // namespace
}  // namespace wavecut::test
