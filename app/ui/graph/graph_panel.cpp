#include "app/ui/graph/graph_panel.hpp"

#include "app/ui/graph/case_controls.hpp"

#include "app/model/viewport/warnings.hpp"
#include "app/ui/widgets/bar_plot.hpp"
#include "app/ui/widgets/controls.hpp"
#include "app/ui/widgets/menus.hpp"
#include "core/generators/generate.hpp"
#include "core/graph/nets.hpp"
#include "core/graph/value_column.hpp"
#include "core/io/files/unpack.hpp"
#include "core/text.hpp"

namespace wavecut::ui {
namespace {

bool edit_flags(const Graph& graph, ReadOptions& options) {
  bool changed = false;
  for (const ReadFlag& flag : kReadFlags) {
    // One that a button has set can be taken back, and one that a warning names can be set.
    const bool applies =
        options.*flag.member || (flag.member == &ReadOptions::weights && graph.has_values) ||
        (flag.member == &ReadOptions::nodal && graph.from_mesh) ||
        ((flag.member == &ReadOptions::column_nets || flag.member == &ReadOptions::row_nets) &&
         !graph.nets && graph.name.find(".mtx") != std::string::npos) ||
        (flag.member == &ReadOptions::decomposed && graph.foam && graph.foam->has_processors) ||
        std::ranges::any_of(graph.notes, [&](const Note& note) {
          return note.affects != Affects::kNothing &&
                 note.text.find(flag.name) != std::string::npos;
        });
    if (applies)
      changed |=
          checkbox(flag.title, options.*flag.member, fmt::format("{} ({}).", flag.help, flag.name));
  }
  return changed;
}

bool edit_shape(const TableReading& table, ReadOptions& options) {
  std::vector<DropdownItem> choices;
  int chosen = 0;
  for (const TableShape& shape : kTableShapes) {
    if (shape.format == table.format) chosen = static_cast<int>(choices.size());
    choices.push_back({shape.title, fmt::format("{} (--format {})", shape.help, shape.format)});
  }
  if (!dropdown("Shape", choices, chosen)) return false;
  options.format = kTableShapes.at(chosen).format;
  options.columns[Role::kSource] = options.columns[Role::kTarget] = options.columns[Role::kWeight] =
      "";
  return true;
}

bool edit_columns(const Graph& graph, Messages& messages, ReadOptions& options) {
  const std::string guessed = graph.table ? graph.table->columns : "";
  const auto typed = text_input("Columns", options.columns.text(),
                                guessed.empty() ? "by their names" : guessed.c_str(),
                                fmt::format("{} (--columns).", kColumnsHelp));
  if (!typed) return false;
  try {
    options.choose(Columns::parse(*typed));
    return true;
  } catch (const Error& failure) {
    messages.error = failure.what();
    return false;
  }
}

void draw_reading_options(const Document& document, Opener& opener, Messages& messages,
                          FileDialog& dialog) {
  const GraphSource& source = document.source();
  if (source.sketch || source.name.starts_with(kGeneratorPrefix)) return;
  const Graph& graph = document.graph();
  heading("This file");
  if (ReadOptions options = source.options; source.name != kStandardInput) {
    bool changed = graph.table && edit_shape(*graph.table, options);
    if (graph.table || !options.coordinates.empty() || options.columns != Columns() ||
        !graph.positions.empty())
      changed |= edit_columns(graph, messages, options);
    if (graph.foam) changed |= edit_foam_case(*graph.foam, options);
    changed |= edit_flags(graph, options);
    draw_vertex_weights(graph, source.options, opener);
    if (changed) opener.open(source.name, options);
    if (graph.from_mesh && button("Add weights from a file…", -1))
      ask_for_weights_file(source, opener, dialog);
    if (!graph.from_mesh && button("Add a table of nodes…", -1)) {
      dialog.open("Open positions, labels or attributes",
                  [&opener, source](const std::string& path) {
                    ReadOptions with_nodes = source.options;
                    with_nodes.coordinates = path;
                    opener.open(source.name, with_nodes);
                  });
    }
  }
  draw_attribute_choice(graph, opener);
}

}  // namespace

void draw_attribute_choice(const Graph& graph, Opener& opener) {
  std::vector<DropdownItem> choices{{"Partition by an attribute", ""}};
  for (const Attribute& attribute : graph.attributes) {
    if (serves_as_partition(attribute))
      choices.push_back({attribute.name, counted(attribute.values.size(), "part")});
  }
  if (int chosen = 0; choices.size() > 1 && dropdown("##Attribute", choices, chosen) && chosen > 0)
    opener.open_partition(fmt::format("{}{}", kAttributePrefix, choices[chosen].title));
}

void draw_recent_menu(Opener& opener) {
  const auto list = [&] {
    for (const GraphSource& source : std::vector(opener.recent)) {
      std::filesystem::path path = source.name;
      if (!path.has_filename()) path = path.parent_path();
      ImGui::PushID(source.name.c_str());
      if (menu_item(elided(path.filename().string(), em(16)).c_str(),
                    elided(path.parent_path().string(), em(16)).c_str()))
        opener.open(source.name, source.options);
      ImGui::PopID();
    }
    menu_separator();
    if (!menu_item("Clear the list")) return;
    clear_recent_files();
    opener.recent.clear();
  };
  menu("Open recent", list, !opener.recent.empty());
}

void GraphControls::draw(const Document& document, Opener& opener, Messages& messages,
                         FileDialog& dialog) {
  heading("Open");
  if (button("Open a file…", -1))
    dialog.open("Open a graph", [&opener](const std::string& path) { opener.open(path); });
  paragraph("A graph, matrix, table or mesh. You can also drop a file or an OpenFOAM case here.");
  if (document.engine()) draw_reading_options(document, opener, messages, dialog);

  heading("Generate");
  without_terms([&] {
    slider("Vertices", vertices_, {16, 4e6, "%.0f"}, "About how many vertices the graph gets.");
    slider("Seed", seed_, {1, 9999, "%.0f"}, "The same seed always gives the same graph.");
  });
  for (const Generator& generator : generators()) {
    if (!button(std::string(generator.title).c_str(), -1)) continue;
    opener.open(fmt::format("{}{}:n={:.0f},seed={:.0f}", kGeneratorPrefix, generator.name,
                            vertices_, seed_));
  }
}

void draw_graph_figures(const Engine& engine, const LayoutSettings& layout) {
  const Graph& graph = engine.graph();
  const DegreeSummary& degrees = engine.degrees();
  const std::vector<VertexId>& sizes = engine.components().sizes;
  headline(0, "Vertices", grouped(graph.vertex_count()), "Isolated ones included.");
  graph.of_cells
      ? headline(1, "Inner faces", grouped(link_count(graph)),
                 "Those between two cells, across periodic boundaries too.")
      : headline(1, "Edges", grouped(graph.edge_count()), "Without direction, loops or repeats.");
  if (graph.nets) {
    stat("Nets", grouped(graph.nets->count()),
         "Each joins any number of vertices. Searches and most methods use edges that stand in for "
         "them.");
    stat("Pins", grouped(graph.nets->pins.entry_count()),
         "The vertices of all nets, each as often as it is in one.");
  }
  if (!graph.periodic.empty())
    stat("Periodic", grouped(graph.periodic.size()),
         "Edges across periodic boundaries. They are not drawn.");
  if (!graph.baffles.empty())
    stat("Baffle faces", grouped(graph.baffles.size()),
         "Walls of no thickness, with a cell on each side.");
  if (!graph.from_mesh)
    stat("Directed", graph.directed() ? counted(graph.out.entry_count(), "arc") : "no",
         "A search follows arcs forwards only; partitioning and layout ignore their direction.");
  stat("Degree", fmt::format("{} to {}", grouped(degrees.min), grouped(degrees.max)),
       "The fewest and the most neighbours that a vertex has.");
  stat("Mean degree", fmt::format("{:.2f}", degrees.mean), "Twice the edges, over the vertices.");
  stat("Components", grouped(sizes.size()), "Pieces that no edge joins, whatever its direction.");
  stat("Largest component", grouped(sizes.front()), "Vertices in the largest component.");
  stat("Isolated", grouped(degrees.isolated), "Vertices without a neighbour.");
  stat("Weights", describe_weights(graph), "Weights count in partitioning and its scores.");
  stat("Layout", fmt::format("{}, {}D", name_of(layout.method), layout.dimensions),
       "How the vertices were placed. Options, above the picture, offers other ways.");
  if (std::ranges::count(graph.notes, Affects::kNothing, &Note::affects) == 0) return;
  heading("On reading it, Wavecut");
  for (const Note& note : graph.notes) {
    if (note.affects != Affects::kNothing) continue;
    dot(rgb(kAccent));
    paragraph(note.text);
  }
}

void draw_warnings(const Viewport& viewport) {
  const std::vector<std::string> warnings = warnings_of(viewport);
  if (warnings.empty()) return;
  heading("Warnings", grouped(warnings.size()));
  const TypeSize type(0.93F);
  for (std::size_t i = 0; i < warnings.size(); ++i) {
    dot(rgb(kWarning));
    paragraph(warnings[i], kText);
    mark(fmt::format("Warning {}", i + 1));
    explain(
        "If this is not what the file means, the figures here are off. The Graph tab has the "
        "options for reading it.");
  }
  ImGui::Separator();
}

void draw_degree_plot(const Engine& engine) {
  const std::vector<VertexId>& histogram = engine.degrees().histogram;
  const auto pointed = draw_bars({.title = "Vertices by degree",
                                  .definition = "How many vertices have each number of neighbours.",
                                  .count = histogram.size(),
                                  .value = [&](std::size_t degree) { return histogram[degree]; },
                                  .colour = [](std::size_t) { return rgb(palette::kPlain); },
                                  .tick_label = short_count},
                                 ImGui::GetContentRegionAvail());
  if (pointed) {
    ImGui::SetTooltip("%s of degree %zu",
                      terms()(counted(histogram[*pointed], "vertex", "vertices")).c_str(),
                      *pointed);
  }
}

}  // namespace wavecut::ui
