#include "app/ui/graph_panel.hpp"

#include "app/ui/bar_plot.hpp"
#include "app/ui/controls.hpp"
#include "core/generators/generate.hpp"
#include "core/io/unpack.hpp"
#include "core/text.hpp"

namespace wavecut::ui {
namespace {

void draw_reading_options(Model& model) {
  const Graph& graph = model.document()->graph();
  if (!graph.has_values && !graph.from_mesh && graph.attributes.empty()) return;
  heading("This file");
  for (const ReadFlag& flag : kReadFlags) {
    const bool applies = (flag.member == &ReadOptions::weights && graph.has_values) ||
                         (flag.member == &ReadOptions::nodal && graph.from_mesh);
    if (bool set = model.source().options.*flag.member;
        applies && model.source().name != kStandardInput && checkbox(flag.title, set, flag.help))
      model.reopen_with(flag.member);
  }
  draw_attribute_choice(model);
}

}  // namespace

void draw_attribute_choice(Model& model) {
  const std::vector<Attribute>& attributes = model.document()->graph().attributes;
  if (attributes.empty()) return;
  std::vector<Choice> choices{{"Partition by an attribute", ""}};
  for (const Attribute& attribute : attributes)
    choices.push_back({attribute.name, counted(attribute.values.size(), "part")});
  if (int chosen = 0; dropdown("##Attribute", choices, chosen) && chosen > 0)
    model.load_partition(fmt::format("{}{}", kAttributePrefix, attributes[chosen - 1].name));
}

void draw_recent_menu(Model& model) {
  if (!ImGui::BeginMenu("Open recent", !model.recent.empty())) return mark("Open recent");
  for (const GraphSource& source : std::vector(model.recent)) {
    std::filesystem::path path = source.name;
    if (!path.has_filename()) path = path.parent_path();
    const std::string name = elided(path.filename().string(), em(16));
    ImGui::PushID(source.name.c_str());
    if (ImGui::MenuItem(name.c_str(), elided(path.parent_path().string(), em(16)).c_str()))
      model.open(source.name, source.options);
    mark(name);
    ImGui::PopID();
  }
  ImGui::Separator();
  if (ImGui::MenuItem("Clear the list")) {
    clear_recent_files();
    model.recent.clear();
  }
  ImGui::EndMenu();
}

void GraphControls::draw(Model& model, FileDialog& dialog) {
  heading("Open");
  if (button("Open a file…", -1))
    dialog.open("Open a graph", [&model](const std::string& path) { model.open(path); });
  paragraph("A graph, matrix, table or mesh. You can also drop a file or an OpenFOAM case here.");
  if (model.document() != nullptr) draw_reading_options(model);

  heading("Generate");
  slider("Vertices", vertices_, {16, 4e6, "%.0f"}, "About how many vertices the graph gets.");
  slider("Seed", seed_, {1, 9999, "%.0f"}, "The same seed always gives the same graph.");
  for (const Generator& generator : generators()) {
    if (!button(std::string(generator.title).c_str(), -1)) continue;
    model.open(fmt::format("{}{}:n={:.0f},seed={:.0f}", kGeneratorPrefix, generator.name, vertices_,
                           seed_));
  }
}

void draw_graph_figures(const Document& document, const LayoutSettings& layout) {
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
  stat("Weights", describe_weights(graph), "Weights count in partitioning and its scores.");
  stat("Layout", fmt::format("{}, {}D", name_of(layout.method), layout.dimensions),
       "How the vertices were placed. Options, above the picture, offers other ways.");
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
