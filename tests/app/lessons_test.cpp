#include <set>

#include "app/model/lesson/facts.hpp"
#include "app/model/lesson/library.hpp"
#include "app/model/session/session.hpp"
#include "core/text.hpp"
#include "tests/support/command.hpp"

namespace wavecut::test {
namespace {

using Numbers = std::map<std::string, double>;

void count_search(const Session& session, Numbers& known) {
  const Csr& rows = session.document.graph().forward();
  std::set<VertexId> frontier{session.document.searcher.result()->settings.sources.front()};
  std::set<VertexId> seen = frontier;
  for (std::size_t level = 0; !frontier.empty(); ++level, ++known["levels"]) {
    std::set<VertexId> next;
    double edges = 0;
    for (const VertexId u : frontier) {
      edges += rows.degree(u);
      std::ranges::copy_if(rows.neighbours(u), std::inserter(next, next.end()),
                           [&](VertexId v) { return seen.insert(v).second; });
    }
    known["total_push"] += edges;
    if (level == session.viewport.search.timeline.step()) {
      known.insert({{"frontier", frontier.size()},
                    {"next_frontier", next.size()},
                    {"frontier_edges", edges}});
    }
    frontier = next;
  }
  known["reached"] = static_cast<double>(seen.size());
}

void count_cut(const Csr& rows, const std::vector<PartId>& parts, const std::string& prefix,
               Numbers& known) {
  std::set<std::pair<VertexId, PartId>> ghosts;
  for (VertexId u = 0; u < rows.vertex_count(); ++u) {
    for (const VertexId v : rows.neighbours(u)) {
      if (parts[u] == parts[v]) continue;
      known[prefix + "edge_cut"] += 0.5;
      ghosts.emplace(u, parts[v]);
    }
  }
  known[prefix + "comm_volume"] = static_cast<double>(ghosts.size());
}

// Those facts that a few plain loops can tell.
Numbers count_plainly(const Session& session) {
  const Csr& rows = session.document.graph().edges;
  Numbers known{{"vertices", rows.vertex_count()}};
  for (VertexId v = 0; v < rows.vertex_count(); ++v) {
    known["entries"] += rows.degree(v);
    known["max_degree"] = std::max<double>(known["max_degree"], rows.degree(v));
  }
  known["edges"] = known["entries"] / 2;
  count_search(session, known);
  const PartitionList& list = session.document.partitions.list;
  if (list.current()) count_cut(rows, list.current()->partition().parts, "", known);
  if (list.baseline()) count_cut(rows, list.baseline()->partition().parts, "baseline_", known);
  return known;
}

// Asking for a number that the page does not quote throws, and so fails the test.
struct Quoted {
  Numbers numbers;

  double operator[](const std::string& fact) const { return numbers.at(fact); }
};

class Lessons : public CommandTest {
 protected:
  // The numbers that each page quotes; the first page is at 1.
  std::vector<Quoted> teach(const std::string& name) {
    Session session(device(), [] {});
    session.opener.open("lesson:" + name);
    session.finish();
    std::vector<Quoted> pages(1);
    int recounted = 0;
    const auto lesson = must_have(session.lessons.run).lesson;
    for (const Page& page : lesson->pages) {
      session.lessons.turn_to(pages.size() - 1);
      session.finish();
      const Numbers known = count_plainly(session);
      Numbers& quoted = pages.emplace_back().numbers;
      for (auto [fact, text] : facts_in(page.say + page.ask, session.viewport)) {
        SCOPED_TRACE(fmt::format("{}, {}: {}", name, page.title, fact));
        EXPECT_NE(text, "");
        std::erase(text, ',');
        quoted[fact] = std::strtod(text.c_str(), nullptr);
        if (!known.contains(fact)) continue;
        ++recounted;
        EXPECT_EQ(quoted[fact], known.at(fact));
      }
    }
    EXPECT_GT(recounted, 0) << name;
    return pages;
  }
};

// Each test also checks what its lesson's words claim of the numbers.
TEST_P(Lessons, Csr) {
  auto page = teach("csr");
  EXPECT_EQ(page[5]["row_end"] - page[5]["row_start"], page[5]["degree"]);
  EXPECT_EQ(page[8]["moved_entries"], 30 - 2);
  EXPECT_EQ(page[8]["moved_pointers"], 10);
  EXPECT_NEAR(page[10]["dense_memory"], 4e-6 * std::pow(page[9]["vertices"], 2), 0.1);
}

TEST_P(Lessons, Bfs) {
  auto page = teach("bfs");
  EXPECT_EQ(page[4]["total_examined"], 2 * page[4]["edges"]);
  EXPECT_GT(page[8]["vertices"], page[7]["vertices"]);
  EXPECT_LT(10 * page[9]["levels"], page[7]["levels"]);
}

TEST_P(Lessons, PushAgainstPull) {
  auto page = teach("push-pull");
  EXPECT_EQ(page[3]["examined"], page[4]["frontier_edges"]);
  EXPECT_LT(page[4]["examined"], 1.1 * page[3]["next_frontier"]);
  EXPECT_GT(page[6]["examined"], 0.99 * page[7]["total_push"]);
  EXPECT_LT(10 * page[7]["total_examined"], page[7]["total_push"]);
  EXPECT_GT(page[9]["total_examined"], 100 * page[8]["total_examined"]);
}

TEST_P(Lessons, Warps) {
  auto page = teach("warps");
  // Every kernel examines the same edges.
  const auto edges = [&](int i) {
    return page[i]["lanes_busy"] / 100 * 32 * page[i]["warp_steps"];
  };
  EXPECT_NEAR(edges(3), edges(6), 30);
  EXPECT_NEAR(edges(4), edges(6), 30);
  EXPECT_GT(page[6]["lanes_busy"], 3 * page[4]["lanes_busy"]);
  EXPECT_GT(page[7]["races"], 0);
}

TEST_P(Lessons, Dfs) {
  auto page = teach("dfs");
  EXPECT_GT(page[3]["depth"], page[2]["vertices"] / 2);
  EXPECT_NEAR(page[4]["rounds"] / page[7]["rounds"], 3.9, 0.1);
  EXPECT_GT(page[6]["steals"], 1);
  EXPECT_GT(page[7]["cross_edges"], 0);
}

TEST_P(Lessons, GoodPartition) {
  auto page = teach("partition");
  EXPECT_NEAR(page[2]["edge_cut"] / page[2]["edges"], 7.0 / 8, 0.02);
  EXPECT_LT(page[4]["edge_cut"], page[4]["baseline_edge_cut"]);
  EXPECT_LE(page[4]["balance"], 1.03);
  EXPECT_LT(page[8]["edge_cut"], 3 * page[8]["baseline_edge_cut"]);
}

TEST_P(Lessons, Refinement) {
  auto page = teach("refinement");
  EXPECT_LT(page[4]["kept_moves"], page[4]["pass_moves"]);
  EXPECT_LE(page[5]["edge_cut"], page[1]["step_cut"] - page[4]["best_gain"]);
  EXPECT_GT(page[8]["edge_cut"], 2 * page[8]["baseline_edge_cut"]);
}

TEST_P(Lessons, Spectral) {
  auto page = teach("spectral");
  // No bisection cuts fewer than λ₂ n / 4 edges.
  EXPECT_GE(page[6]["edge_cut"], page[6]["lambda2"] * 3210 / 4);
  EXPECT_GE(page[7]["edge_cut"], page[7]["lambda2"] * 500 / 4);
  EXPECT_GT(page[7]["lambda2"], 100 * page[6]["lambda2"]);
  EXPECT_GT(page[1]["step_cut"], 50 * page[4]["edge_cut"]);
}

TEST_P(Lessons, Multilevel) {
  auto page = teach("multilevel");
  EXPECT_NEAR(page[2]["coarse_vertices"] / page[1]["vertices"], 0.55, 0.05);
  EXPECT_THAT(page[3]["coarse_vertices"], AllOf(testing::Gt(500), testing::Lt(1000)));
  EXPECT_LT(page[6]["step_cut"], page[4]["step_cut"]);
  EXPECT_LT(3 * page[8]["edge_cut"], page[8]["baseline_edge_cut"]);
}

TEST_P(Lessons, SeveralGpus) {
  auto page = teach("several-gpus");
  EXPECT_GT(page[4]["waiting"], 50);
  EXPECT_LT(page[5]["waiting"], page[4]["waiting"] / 2);
  EXPECT_GT(page[7]["speed_up"], page[5]["speed_up"]);
}

TEST_P(Lessons, TheTourLoopsOverTheGallery) {
  EXPECT_EQ(built_in_lessons().size(), 10U);
  Session session(device(), [] {});
  session.opener.open(kTour);
  for (std::size_t i = 0; i <= built_in_scenes().size(); ++i) {
    session.finish();
    EXPECT_EQ(must_have(session.lessons.run).page().title,
              built_in_scenes()[i % built_in_scenes().size()].title);
    session.update(60);
  }
}

TEST_P(Lessons, ATeachersMistakesAreNamed) {
  const auto fault = [&](const std::string& step) {
    const std::string start = R"({"format": "wavecut-lesson", "format_version": 1, "steps": [
      {"scene": {"graph": {"generator": "gen:grid2d:n=16"}}, "say": "{{{vertices}}}"},
      )";
    const Outcome outcome = run({"lesson", scratch.write("l.json", start + step + "]}")});
    return outcome.status == 0 ? outcome.out : outcome.err;
  };
  EXPECT_THAT(fault("{}"), HasSubstr("{16}"));
  EXPECT_THAT(fault(R"({"say": "{vertexes}"})"),
              AllOf(HasSubstr("l.json:3"), HasSubstr("vertexes")));
  EXPECT_THAT(fault(R"({"sya": ""})"), AllOf(HasSubstr("l.json:3"), HasSubstr("sya")));
  EXPECT_THAT(fault(R"({"scene": {"tab": "dfs"}})"),
              AllOf(HasSubstr("l.json:3"), HasSubstr("inside")));
  EXPECT_THAT(fault(R"({"say": "{edge_cut}"})"), HasSubstr("page 2 quotes {edge_cut}"));
  EXPECT_THAT(fault(R"({"scene": {"search": {"sources": ["99"]}}})"), HasSubstr("on page 2"));
  EXPECT_THAT(fault("{,}"), HasSubstr("l.json:3"));
}

ON_BOTH_BACKENDS(Lessons);

}  // namespace
}  // namespace wavecut::test
