#include "core/io/vertex_data/tree_file.hpp"
#include "tests/support/pixels.hpp"
#include "tests/window/desktop.hpp"

namespace wavecut::test {
namespace {

class BringingOwn : public DesktopTest {};

TEST_P(BringingOwn, FliesToTheFirstWrongVertex) {
  open("gen:grid2d:n=10000");
  const Graph& graph = session().document.graph();
  BfsTree tree = serial_bfs(graph.edges, Sources{5050});
  tree.parents[5151] = 5150;
  write_tree(scratch.path("right.csv"), graph.ids, tree);
  drop_file(scratch.path("right.csv"));
  EXPECT_EQ(session().viewport.facts(5151).parent, 5150U) << "its own tree plays";
  EXPECT_EQ(count_near(screenshot(), rgb(kWrongLevel), 0.02F), 0);

  tree.levels[2020] += 2;
  write_tree(scratch.path("wrong.csv"), graph.ids, tree);
  drop_file(scratch.path("wrong.csv"));
  EXPECT_EQ(session().viewport.search.level(), 60U);
  EXPECT_TRUE(until([&] { return std::abs(place_of(2020).x - place("Canvas").x) < 20; }));
  EXPECT_GT(count_near(screenshot(), rgb(kWrongLevel), 0.02F), 20);
  enter("Source", "1");
  EXPECT_EQ(session().viewport.search.failed_check(), nullptr);
  enter("Source", "5051");
  EXPECT_NE(session().viewport.search.failed_check(), nullptr);
}

TEST_P(BringingOwn, TunesOnItsTimes) {
  open("gen:kron:scale=10");
  std::string text = "level,push_ms,pull_ms\n";
  for (std::size_t i = 0; i < session().document.searcher.schedule().size(); ++i)
    text += fmt::format("{},1,50\n", i);
  drop_file(scratch.write("times.csv", text));
  EXPECT_EQ(session().viewport.settings.tab, Tab::kProfile);
  click(place("Tune"));
  EXPECT_THAT(session().messages.notice, HasSubstr("By your times, never pulling"));
  EXPECT_EQ(session().document.searcher.settings().plan.rule.policy, Policy::kPush);
  click(place("Wavecut's"));
  EXPECT_TRUE(session().document.searcher.profiler.survey()->confirmed);
}

ON_BOTH_BACKENDS(BringingOwn);

}  // namespace
}  // namespace wavecut::test
