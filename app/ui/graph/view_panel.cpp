#include "app/ui/graph/view_panel.hpp"

#include "app/ui/widgets/controls.hpp"
#include "app/ui/widgets/plot.hpp"
#include "core/io/text/tokens.hpp"
#include "core/text.hpp"

namespace wavecut::ui {
namespace {

void draw_layout_choice(Model& model) {
  const LayoutSettings now = model.stage().placement()->settings;
  std::vector<Choice> choices{
      {"Stress, flat", "Distances follow those in the graph. For meshes and roads."},
      {"Stress in 3D", "The same in space. For volume meshes."},
      {"Forces", "Edges pull and vertices push, so communities stand apart."}};
  if (!model.document()->graph().coordinates.empty())
    choices.push_back({"Its own coordinates", "As the file gives them."});
  const std::array<LayoutSettings, 4> settings{
      {{LayoutMethod::kStress, 2, now.seed},
       {LayoutMethod::kStress, 3, now.seed},
       {LayoutMethod::kForce, 2, now.seed},
       {LayoutMethod::kCoordinates, now.dimensions, now.seed}}};
  int chosen = static_cast<int>(std::ranges::find(settings, now) - settings.begin());
  if (dropdown("##Method of layout", choices, chosen)) model.lay_out(settings[chosen]);
  if (now.method == LayoutMethod::kCoordinates) return;
  if (button("Try another seed", -1)) model.lay_out({now.method, now.dimensions, now.seed + 1});
  explain(fmt::format("This is seed {}. A seed always gives the same layout.", now.seed));
}

void draw_layout_options(Model& model) {
  constexpr std::array kAxes{"x", "y", "z"};
  Stage& stage = model.stage();
  heading("Layout");
  draw_layout_choice(model);
  if (stage.placement()->faces)
    checkbox("Fill the cells", stage.view.filled,
             "Instead of drawing the graph's vertices and edges.");
  if (!stage.placement()->solid()) return;
  Orbit& orbit = stage.view.orbit;
  if (!stage.target().geometry->cells)
    checkbox("See through", orbit.see_through, "Show the vertices that lie behind others too.");
  if (double cut = 100 * orbit.cut;
      slider("Cut %", cut, {0, 100, "%.0f"}, "How much a plane cuts away, to look inside."))
    orbit.cut = static_cast<float>(std::min(cut, 100.0) / 100);
  input_label("Across", "The axis that the plane moves along. z points up.");
  segmented(kAxes, orbit.cut_axis);
}

void draw_orders(Model& model) {
  const Stage& stage = model.stage();
  heading("Order of the matrix");
  if (!ImGui::BeginTable("orders", 3)) return;
  ImGui::TableSetupColumn("", ImGuiTableColumnFlags_WidthFixed, em(5));
  ImGui::TableNextColumn();
  for (const auto& [title, definition] :
       {std::pair{"Bandwidth", "The farthest that an entry lies from the diagonal."},
        {"Fill", "The entries that a Cholesky factor gains below its diagonal."}}) {
    ImGui::TableNextColumn();
    right_aligned(title, kMuted);
    explain(definition);
  }
  for (std::size_t i = 0; i < kMatrixOrders.size(); ++i) {
    const auto order = static_cast<MatrixOrder>(i);
    const std::optional<OrderFigures> figures = stage.figures(order);
    ImGui::TableNextColumn();
    if (ImGui::Selectable(kMatrixOrders[i].title, stage.view.order == order,
                          ImGuiSelectableFlags_SpanAllColumns))
      model.show_view(ViewKind::kMatrix, order);
    mark(fmt::format("{} order", kMatrixOrders[i].title));
    explain(kMatrixOrders[i].definition);
    for (const EdgeId value :
         {figures ? EdgeId{figures->bandwidth} : 0, figures ? figures->fill : 0}) {
      ImGui::TableNextColumn();
      right_aligned(
          !figures ? "–"
                   : (value < 1000000 ? grouped(value) : short_count(static_cast<double>(value))));
    }
  }
  ImGui::EndTable();
}

}  // namespace

void draw_view_options(Model& model) {
  Stage& stage = model.stage();
  const ViewSettings& shown = stage.target_view();
  if (stage.view.kind == ViewKind::kMatrix) {
    draw_orders(model);
  } else if (shown.needs_search()) {
    heading(shown.kind == ViewKind::kRings ? "Rings" : "Layers");
    if (bool only = stage.view.tree_only.value_or(shown.tree_only == true);
        checkbox("Only the tree's edges", only, "In a large graph, the others hide the tree."))
      stage.view.tree_only = only;
  } else {
    draw_layout_options(model);
  }
  ImGui::Separator();
}

void draw_found_vertex(Model& model, Canvas& canvas) {
  Stage& stage = model.stage();
  const std::shared_ptr<const Neighbourhood> neighbourhood = model.neighbourhood();
  if (!neighbourhood) return;
  const Graph& graph = model.document()->graph();
  const std::string name = name_of(graph, stage.found);
  heading(elided(to_whole(name) ? "Vertex " + name : name, ImGui::GetContentRegionAvail().x));
  if (double hops = stage.hops;
      slider("Hops", hops, {0, 8, "%.0f"},
             "How far its neighbourhood reaches, whatever the edges' direction."))
    stage.hops = static_cast<unsigned>(std::min(hops, 50.0));
  stat("Within them", counted(neighbourhood->neighbours, "vertex", "vertices"),
       "Of more than 20,000, a sample is drawn.");
  if (model.shows_search()) {
    stat("To the source",
         neighbourhood->path.vertices.empty() ? "unreached"
                                              : counted(neighbourhood->path.edges.size(), "edge"),
         "Its path in the search's tree.");
  }
  const float half = half_row();
  if (button("Go there", half)) canvas.fly_to_found();
  ImGui::SameLine();
  if (button("Let it go", half)) stage.found = kNoVertex;
  ImGui::Separator();
}

std::string view_caption(const Model& model) {
  const Stage& stage = model.stage();
  const ViewSettings& view = stage.target_view();
  const char* edges = view.tree_only == true ? " · tree edges only" : "";
  switch (view.kind.value_or(ViewKind::kLayout)) {
    case ViewKind::kRings:
      return fmt::format("A ring for each level, the unreached outside{}", edges);
    case ViewKind::kLayers:
      return fmt::format("A layer for each level, the unreached below{}", edges);
    case ViewKind::kParts:
      return "A disc for each part";
    case ViewKind::kMatrix: {
      const auto figures = stage.figures(view.order);
      return fmt::format("{} order{}", info_of(view.order).title,
                         figures ? fmt::format(" · bandwidth {} · fill {}",
                                               grouped(figures->bandwidth), grouped(figures->fill))
                                 : "");
    }
    default:
      return "";
  }
}

}  // namespace wavecut::ui
