// What is shown of a partition, and the legend that goes with it.
#include <numeric>

#include "app/ui/partition/panels.hpp"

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

void ramp(const std::function<Colour(float)>& colour, const std::string& low,
          const std::string& high) {
  text(low, kMuted);
  ImGui::SameLine(0, em(0.4F));
  swatch(colour, em(5));
  legend_entry(high);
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

void draw_part_legend(const Model& model) {
  const Inspector& inspector = model.inspector();
  const PartView view = inspector.shown_view();
  if (const FilmScene* scene = inspector.film()) return draw_watch_legend(*scene);
  if (inspector.repartition() != nullptr) return draw_load_legend(inspector.load_trial);
  if (model.uses(Tool::kScale)) {
    dot(palette::of(Direction::kPush));
    legend_entry("ghost updates");
    ring();
    legend_entry("share of the level that a part is busy");
    dot(rgb(kWarning));
    return legend_entry("the others wait for it");
  }
  if (view.show == PartShow::kGhosts) {
    ramp(palette::ghost, "ghost layer 1", std::to_string(view.depth));
  } else if (view.colour_by != nullptr) {
    const NumberRange range = inspector.colour_range();
    ramp(palette::heat,
         fmt::format("{}  {}", view.colour_by->title,
                     number_text(range.low, view.colour_by->decimals)),
         number_text(range.high, view.colour_by->decimals));
  } else if (view.show != PartShow::kCut) {
    dot(palette::part(0));
    const bool movers = inspector.only_movers && inspector.comparison() != nullptr;
    legend_entry(
        movers ? "migrating vertex"
               : (view.show == PartShow::kAll ? "a colour for each part" : "boundary vertex"));
  }
  if (view.show == PartShow::kAll || view.show == PartShow::kCut) {
    swatch([](float) { return rgb(palette::kCut); });
    legend_entry("cut edge");
  }
  if (view.part_graph) legend_entry("links are as thick as their traffic");
  if (const PartId part = inspector.selected(); view.show == PartShow::kAll && part != kNoPart &&
                                                model.partition()->metrics.parts[part].strays > 0) {
    legend_entry(fmt::format("glowing: split off from part {}", part));
  }
}

}  // namespace wavecut::ui
