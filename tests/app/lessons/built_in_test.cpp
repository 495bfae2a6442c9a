#include <set>

#include "app/model/lesson/library.hpp"
#include "app/model/lesson/quotes.hpp"
#include "app/model/session/session.hpp"
#include "app/model/viewport/warnings.hpp"
#include "core/graph/nets.hpp"
#include "tests/support/command.hpp"

namespace wavecut::test {
namespace {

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

void count_nets(const Csr& pins, const std::vector<PartId>& parts, Numbers& known) {
  for (VertexId net = 0; net < pins.vertex_count(); ++net) {
    std::set<PartId> reached;
    for (const VertexId v : pins.neighbours(net)) reached.insert(parts[v]);
    known["cut_nets"] += reached.size() > 1 ? 1 : 0;
    known["connectivity"] += static_cast<double>(reached.size()) - 1;
  }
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
  if (const auto& nets = session.document.graph().nets; nets && list.current())
    count_nets(nets->pins, list.current()->partition().parts, known);
  if (list.baseline()) count_cut(rows, list.baseline()->partition().parts, "baseline_", known);
  return known;
}

using Lessons = CommandTest;

// Returns how many of the page's numbers it has counted again.
int recount(const Session& session, const Page& page) {
  const Numbers known = count_plainly(session);
  const Facts facts(&session.viewport);
  std::vector<std::string> names = names_quoted_in(page.say + page.ask);
  for (const std::string& claim : page.claims)
    std::ranges::copy(names_in_formula(claim), std::back_inserter(names));
  std::erase_if(names, [&](const std::string& name) { return !known.contains(name); });
  for (const std::string& name : names)
    EXPECT_EQ(must_have(facts.value_of(name)).number, known.at(name)) << name;
  return static_cast<int>(names.size());
}

TEST_P(Lessons, EveryClaimHoldsAndEveryNumberIsRight) {
  EXPECT_EQ(built_in_lessons().size(), 16U);
  for (const BuiltIn& built_in : built_in_lessons()) {
    Session session(device(), [] {});
    session.opener.open(built_in.name);
    session.finish();
    const auto lesson = must_have(session.lessons.run).lesson;
    int recounted = 0;
    std::size_t checks = lesson->tasks().size();
    for (std::size_t i = 0; i < lesson->pages.size(); ++i) {
      SCOPED_TRACE(fmt::format("{}, page {}", built_in.name, i + 1));
      session.lessons.turn_to(i);
      session.finish();
      session.lessons.check_now();
      EXPECT_THAT(must_have(must_have(session.lessons.run).check).faults, testing::IsEmpty());
      EXPECT_THAT(warnings_of(session.viewport), testing::IsEmpty());
      recounted += recount(session, lesson->pages[i]);
      checks += lesson->pages[i].claims.size();
    }
    EXPECT_GT(recounted, 0) << built_in.name;
    EXPECT_GE(checks, 4U) << built_in.name;
  }
}

// The graph is two triangles, each tied to a clique of four. Three swaps free both.
TEST_P(Lessons, AKeptSwapLosesBeforeThePassGains) {
  const auto pages = json({"lesson", "refinement"})["pages"];
  EXPECT_EQ(pages[2]["facts"]["step_cut"], "9");
  EXPECT_EQ(pages[3]["facts"],
            nlohmann::json::parse(R"({"dip": "2", "best_gain": "6", "kept_moves": "3",
                                                         "pass_moves": "7", "step_cut": "1"})"));
}

TEST_P(Lessons, TheRacesOfAStepAreNotThoseOfTheSearch) {
  const auto facts = json({"lesson", "warps"})["pages"][6]["facts"];
  EXPECT_EQ(facts["step_races"], "6");
  EXPECT_EQ(facts["races"], "8");
}

TEST_P(Lessons, TheTourLoopsOverTheGallery) {
  EXPECT_EQ(json({"lesson", "tour"})["pages"].size(), built_in_scenes().size());
  Session session(device(), [] {});
  session.opener.open(kTour);
  for (std::size_t i = 0; i <= built_in_scenes().size(); ++i) {
    session.finish();
    EXPECT_EQ(must_have(session.lessons.run).page().title,
              built_in_scenes()[i % built_in_scenes().size()].title);
    session.update(60);
  }
}

ON_BOTH_BACKENDS(Lessons);

}  // namespace
}  // namespace wavecut::test
