#include "tests/support/pixels.hpp"
#include "tests/window/desktop.hpp"

namespace wavecut::test {
namespace {

class AppearanceWindow : public DesktopTest {
 protected:
  void choose(const char* list, const char* item) {
    click(place(list));
    click(place(item));
  }

  std::string export_as(const char* subject, const char* name) {
    key("ctrl+e");
    choose("Export", subject);
    enter("Width value", "900");
    click(place("Save…"));
    pick_file(scratch.path(name));
    EXPECT_TRUE(until([&] { return std::filesystem::exists(scratch.path(name)); }))
        << session().messages.error;
    settle();
    return scratch.path(name);
  }
};

TEST_P(AppearanceWindow, FieldsAreChosenInOnePanel) {
  open("gen:kron:scale=8");
  click(place("Options"));
  choose("Colour by", "Community");
  EXPECT_EQ(session().viewport.settings.tab, Tab::kGraph);
  ASSERT_TRUE(until([&] { return session().viewport.field() != nullptr; }));
  settle();
  const auto ink = [&] { return count_near(screenshot(), palette::part(1), 0.05F); };
  EXPECT_GT(ink(), 100);
  choose("Filter by", "Community");
  enter("Keep", "0");
  EXPECT_EQ(session().viewport.settings.appearance.filter, "community=0");
  EXPECT_EQ(ink(), 0);
  enter("Keep", "all");
  EXPECT_THAT(session().messages.error, HasSubstr("needs a number"));
  EXPECT_EQ(session().viewport.settings.appearance.filter, "community=0");
}

TEST_P(AppearanceWindow, PlotsTablesAndTheWindowAreExported) {
  open("gen:grid2d:n=100");
  click(place("Partition"));
  const std::string table = contents(export_as("Table of parts", "t.svg"));
  EXPECT_THAT(table, AllOf(HasSubstr(">Cut edges</text>"), testing::Not(HasSubstr("Method"))));
  const Image plot = read_png(export_as("Parts by size", "p.png"));
  EXPECT_EQ(std::pair(plot.width, plot.height), std::pair(900, 1080));
  EXPECT_LT(count_near(plot, rgb(palette::kCanvas), 0.02F), 900 * 1080 * 0.95);
  const Image whole = read_png(export_as("The whole window", "w.png"));
  EXPECT_EQ(whole.width, 900);
  EXPECT_GT(count_near(whole, palette::part(1), 0.05F), 100);
  EXPECT_EQ(ui::GuiContext::current()->enlarged.title, "");
}

ON_BOTH_BACKENDS(AppearanceWindow);

}  // namespace
}  // namespace wavecut::test
