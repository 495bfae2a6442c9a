// What is shown of a partition, and the legend that goes with it.
#include <numeric>

#include "app/ui/partition/panels.hpp"
#include "app/ui/widgets/controls.hpp"

namespace wavecut::ui {
namespace {

void choose_colour(PartView& view, const Graph& graph) {
  std::vector<const PartNumber*> numbers{nullptr};
  std::vector<Choice> choices{{"Part", "A colour for each part, unlike its neighbours'."}};
  for (const PartNumber& number : part_numbers()) {
    if (!number.tells_of(graph)) continue;
    numbers.push_back(&number);
    choices.push_back({number.title, number.definition});
  }
  int chosen = static_cast<int>(std::ranges::find(numbers, view.colour_by) - numbers.begin());
  if (dropdown("Colour by", choices, chosen)) view.colour_by = numbers[chosen];
}

void draw_layers(Inspector& inspector) {
  if (double depth = inspector.view.depth; slider("Depth", depth, {1, kDeepestLayer, "%.0f"},
                                                  "How many layers of ghosts the part holds.")) {
    inspector.view.depth = static_cast<unsigned>(depth);
  }
  const PartId part = inspector.focus(Side::kCurrent).subject();
  const std::vector<VertexId> sizes = inspector.ghost_layer_sizes();
  const std::uint64_t ghosts = std::reduce(sizes.begin(), sizes.end(), std::uint64_t{0});
  heading(fmt::format("Part {}", part), counted(ghosts, "ghost"));
  stat("Own vertices", grouped(inspector.current()->metrics.parts[part].vertices), {});
  for (std::size_t i = 0; i < sizes.size(); ++i) {
    dot(palette::ghost(static_cast<float>(i) /
                       std::max(static_cast<float>(sizes.size() - 1), 1.0F)));
    stat(fmt::format("Layer {}", i + 1), grouped(sizes[i]),
         "Other parts' vertices, so many edges away.");
  }
}

}  // namespace

void draw_view_controls(Inspector& inspector, const Graph& graph) {
  PartView& view = inspector.view;
  constexpr std::array kShows{"All", "Cut edges", "Boundary", "Ghosts"};
  if (int show = static_cast<int>(view.show); segmented(kShows, show))
    view.show = static_cast<PartShow>(show);
  choose_colour(view, graph);
  if (double percent = 100 * view.explosion;
      slider("Explode", percent, {0, 90, "%g%%"}, "Shrinks each part about its centre.")) {
    view.explosion = percent / 100;
  }
  checkbox("Graph of parts", view.part_graph,
           "A disc for each part, and a link as thick as the traffic between two that touch.");
  if (view.show == PartShow::kGhosts) {
    draw_layers(inspector);
  } else {
    paragraph("Click a part to select it. Double-click its row in the table to fly there.");
  }
}

}  // namespace wavecut::ui
