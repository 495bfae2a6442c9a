#include "app/ui/graph_panel.hpp"

#include "app/ui/bar_plot.hpp"
#include "app/ui/widgets.hpp"
#include "core/generators/generate.hpp"
#include "core/text.hpp"

namespace wavecut::ui {

void GraphControls::draw(Model& model, FileDialog& dialog) {
  heading("Open");
  if (button("Open a file…", -1))
    dialog.open("Open a graph", [&model](const std::string& path) { model.open(path); });
  paragraph("METIS, Matrix Market or an edge list. You can also drop one on the window.");

  heading("Generate");
  slider("Vertices", vertices_, {16, 4e6, "%.0f"}, "About how many vertices the graph gets.");
  slider("Seed", seed_, {1, 9999, "%.0f"}, "The same seed always gives the same graph.");
  for (const Generator& generator : generators()) {
    if (!button(std::string(generator.title).c_str(), -1)) continue;
    model.open(fmt::format("{}{}:n={:.0f},seed={:.0f}", kGeneratorPrefix, generator.name, vertices_,
                           seed_));
  }
}

void draw_graph_figures(const Document& document) {
  const Graph& graph = document.graph();
  const DegreeSummary& degrees = document.degrees();
  const std::vector<VertexId>& sizes = document.components().sizes;
  headline(0, "Vertices", grouped(graph.vertex_count()), "Isolated ones included.");
  headline(1, "Edges", grouped(graph.edge_count()), "Without direction, loops or repeats.");
  stat("Directed", graph.directed() ? counted(graph.out.entry_count(), "arc") : "no",
       "A search follows arcs forwards only; partitioning and layout ignore their direction.");
  stat("Degree", fmt::format("{} to {}", grouped(degrees.min), grouped(degrees.max)),
       "The fewest and the most neighbours that a vertex has.");
  stat("Mean degree", fmt::format("{:.2f}", degrees.mean), "Twice the edges, over the vertices.");
  stat("Components", grouped(sizes.size()), "Pieces that no edge joins, whatever its direction.");
  stat("The largest", grouped(sizes.front()), "Vertices in the largest component.");
  stat("Isolated", grouped(degrees.isolated), "Vertices without a neighbour.");
  stat("Weights", describe_weights(graph),
       "A METIS file's weights count in partitioning and its scores.");
  stat("Layout", graph.coordinates.empty() ? "PivotMDS" : "its own coordinates",
       "Without coordinates, vertices are placed so that distances in the picture follow distances "
       "in the graph.");
  if (graph.notes.empty()) return;
  heading("On reading it, Wavecut");
  for (const std::string& note : graph.notes) {
    dot(rgb(kAccent));
    paragraph(note);
  }
}

void draw_degree_plot(const Document& document) {
  const std::vector<VertexId>& histogram = document.degrees().histogram;
  const auto pointed = draw_bars({.title = "Vertices by degree",
                                  .definition = "How many vertices have each number of neighbours.",
                                  .count = histogram.size(),
                                  .value = [&](std::size_t degree) { return histogram[degree]; },
                                  .colour = [](std::size_t) { return rgb(palette::kPlain); },
                                  .tick_label = short_count},
                                 ImGui::GetContentRegionAvail());
  if (pointed) {
    ImGui::SetTooltip("%s of degree %zu",
                      counted(histogram[*pointed], "vertex", "vertices").c_str(), *pointed);
  }
}

}  // namespace wavecut::ui
