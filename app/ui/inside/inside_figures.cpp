#include "app/ui/inside/panels.hpp"
#include "app/ui/widgets/pen.hpp"
#include "core/text.hpp"

namespace wavecut::ui {
namespace {

void draw_code(const WalkStep& step) {
  const TypeSize type(0.95F);
  const float width = ImGui::GetContentRegionAvail().x;
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const ImVec2 margin{em(0.4F), 0};
  const float pitch = em(1.4F);
  for (std::size_t i = 0; i < step.code.size(); ++i) {
    const ImVec2 at = corner + ImVec2{0, pitch * static_cast<float>(i)};
    const std::size_t indent = step.code[i].find_first_not_of(' ');
    if (i == step.line) {
      pen::box(at - margin, at + ImVec2{width, pitch} + margin, ink(kAccent), em(0.3F));
      mark("Current line", {at, {width, pitch}});
    }
    pen::text(
        at + ImVec2{em(0.4F) * static_cast<float>(indent), (pitch - ImGui::GetFontSize()) / 2},
        i == step.line ? kOnAccent : ink(kMuted), step.code[i].substr(indent));
  }
  ImGui::Dummy({width, pitch * static_cast<float>(step.code.size())});
}

void draw_memory(const Graph& graph) {
  const Footprint bytes = footprint_of(graph);
  const auto most = static_cast<float>(std::max({bytes.csr, bytes.coo, bytes.dense}));
  const auto bar = [&](const char* name, std::uint64_t size, bool used, const char* definition) {
    const ImVec2 at = ImGui::GetCursorScreenPos() + ImVec2{em(3.4F), em(0.25F)};
    const float room = ImGui::GetContentRegionAvail().x - em(8.2F);
    pen::box(at, at + ImVec2{std::max(room * static_cast<float>(size) / most, 2.0F), em(0.55F)},
             ink(used ? kAccent : palette::kUnvisited), em(0.15F));
    stat(name, bytes_text(size), definition);
  };
  heading("Memory", "4 bytes a number");
  bar("CSR", bytes.csr, true, "A column and a value for each entry, and a pointer for each row.");
  bar("COO", bytes.coo, false, "A row, a column and a value for each entry.");
  bar("Dense", bytes.dense, false, "A value for every pair of vertices.");
}

void draw_warp_figures(const WarpTally& tally) {
  heading("The whole search");
  stat("Warp steps", grouped(tally.steps), "In each, one warp examines up to 32 edges.");
  stat("Lanes busy", fmt::format("{:.0f}%", 100 * tally.lanes_busy()),
       "The others wait for the lane with the longest row, or have no edge.");
  stat("Sectors per step", number_text(tally.sectors_per_step(), 1),
       "Memory comes in sectors of 32 bytes. Neighbouring loads share one: they are coalesced.");
  stat("Races lost", grouped(tally.races_lost),
       "Lanes that found a new vertex in the same step as another lane of their warp.");
}

void draw_dfs_figures(const Inside& inside, const BfsRun& run) {
  const DfsFigures& figures = inside.dfs_figures();
  const bool serial = inside.workers() == 1;
  heading("The whole search");
  stat(serial ? "Steps" : "Rounds", grouped(figures.rounds),
       "Each has to wait for the one before.");
  stat("BFS levels", grouped(run.levels.size()),
       "With a thread for each edge, BFS needs only this many rounds.");
  if (serial) {
    stat("Depth", grouped(figures.depth), "Of the tree, in edges.");
  } else {
    stat("Steals", grouped(figures.steals), "Times that a worker took half of another's stack.");
    stat("Cross edges", grouped(figures.cross_edges),
         "Edges between branches. A true depth-first tree of an undirected graph has none.");
  }
  paragraph(serial ? "Each step depends on all before it. BFS can take a whole frontier at once."
                   : "Workers share the work only by giving up the depth-first order. BFS keeps "
                     "its levels.");
}

void draw_change(const CsrChange& change) {
  heading("The last edit");
  if (change.pointers.empty()) return paragraph("Add an edge, and see which cells have to move.");
  const auto count = [](const std::vector<CellChange>& cells, CellChange kind) {
    return grouped(std::ranges::count(cells, kind));
  };
  dot(rgb(kFoundColour));
  stat("New entries", count(change.entries, CellChange::kNew), "An undirected edge takes two.");
  dot(rgb(palette::kPush));
  stat("Entries moved", count(change.entries, CellChange::kMoved),
       "Rows lie end to end, so all that follows a change has to shift.");
  dot(rgb(palette::kPush));
  stat("Pointers changed", count(change.pointers, CellChange::kMoved),
       "Of the rows that now start somewhere else.");
}

}  // namespace

void draw_inside_figures(const Inside& inside, const Graph& graph, const BfsRun& run) {
  if (inside.tool() == InsideTool::kEdit) {
    draw_change(inside.change);
    heading("The search");
    stat("Reached", counted(run.reached(), "vertex", "vertices"),
         "Vertices with a path from the source.");
    stat("Levels", "0 to " + grouped(run.levels.size() - 1), "The source is at level 0.");
  } else {
    draw_code(inside.current_step());
  }
  if (inside.tool() == InsideTool::kWarps) return draw_warp_figures(inside.warp_tally());
  if (inside.tool() == InsideTool::kDepthFirst) return draw_dfs_figures(inside, run);
  draw_memory(graph);
}

}  // namespace wavecut::ui
