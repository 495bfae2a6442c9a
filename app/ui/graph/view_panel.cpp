#include "app/ui/graph/view_panel.hpp"

#include "app/ui/widgets/controls.hpp"
#include "app/ui/widgets/plot.hpp"
#include "app/ui/widgets/setting_controls.hpp"
#include "core/io/text/tokens.hpp"
#include "core/text.hpp"

namespace wavecut::ui {
namespace {

// Eight digits fit.
std::string count_in_column(EdgeId count) {
  const auto value = static_cast<double>(count);
  if (value < 1e8) return grouped(count);
  if (value < 1e9) return fmt::format("{:.0f} million", value / 1e6);
  return fmt::format("{} billion", number_text(value / 1e9, value < 1e11 ? 1 : 0));
}

void draw_layout_choice(Viewport& viewport) {
  const LayoutSettings now = viewport.layout.placement()->settings;
  std::vector<DropdownItem> choices{
      {"Stress, flat", "Distances follow those in the graph. For meshes and roads."},
      {"Stress in 3D", "The same in space. For volume meshes."},
      {"Forces", "Edges pull and vertices push, so communities stand apart."},
      {"Spectral embedding",
       "The second and third eigenvectors, as spectral clustering sees the graph."}};
  if (!viewport.document().graph().coordinates.empty())
    choices.push_back({"Its own coordinates", "As the file gives them."});
  const std::array<LayoutSettings, 5> settings{
      {{LayoutMethod::kStress, 2, now.seed},
       {LayoutMethod::kStress, 3, now.seed},
       {LayoutMethod::kForce, 2, now.seed},
       {LayoutMethod::kSpectral, now.method == LayoutMethod::kSpectral ? now.dimensions : 2,
        now.seed},
       {LayoutMethod::kCoordinates, now.dimensions, now.seed}}};
  int chosen = static_cast<int>(std::ranges::find(settings, now) - settings.begin());
  if (dropdown("##Method of layout", choices, chosen)) viewport.lay_out(settings[chosen]);
  if (now.method == LayoutMethod::kCoordinates || now.method == LayoutMethod::kSpectral) return;
  if (button("Try another seed", -1)) viewport.lay_out({now.method, now.dimensions, now.seed + 1});
  explain(fmt::format("This is seed {}. A seed always gives the same layout.", now.seed));
}

// It takes its own from `declared`, also where they are not `shown`.
void draw_layout_options(Viewport& viewport, Settings& declared, bool shown) {
  const Placement& placement = *viewport.layout.placement();
  const auto edit_if = [&](const char* key, bool applies) {
    if (const Setting setting = take(declared, key); shown && applies) edit(setting);
  };
  const bool faces = placement.faces != nullptr;
  const bool solid = placement.solid();
  if (shown) heading("Layout");
  if (shown) draw_layout_choice(viewport);
  edit_if("filled", faces);
  edit_if("see_through", solid && !viewport.arranger.target().geometry->cells);
  edit_if("clip", solid);
  edit_if("clip_axis", solid);
}

// One that is left open shows what was decided for it.
void draw_own_options(const Settings& declared, ViewSettings shown) {
  heading(shown.entry().title);
  Settings decided = settings_of(shown);
  for (const Setting& setting : declared)
    if (shown.entry().takes(setting.key))
      edit(setting.showing(take(decided, setting.key).get().value_or(0)));
}

void draw_orders(Viewport& viewport) {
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
    const std::optional<OrderFigures> figures = viewport.arranger.figures(order);
    ImGui::TableNextColumn();
    if (ImGui::Selectable(kMatrixOrders[i].title, viewport.settings.view.order == order,
                          ImGuiSelectableFlags_SpanAllColumns))
      viewport.show_view(views::kMatrix, order);
    mark(fmt::format("{} order", kMatrixOrders[i].title));
    explain(kMatrixOrders[i].definition);
    for (const EdgeId value :
         {figures ? EdgeId{figures->bandwidth} : 0, figures ? figures->fill : 0}) {
      ImGui::TableNextColumn();
      right_aligned(!figures ? "–" : count_in_column(value));
    }
  }
  ImGui::EndTable();
  mark_figure("Table of orders");
}

}  // namespace

void draw_view_options(Viewport& viewport) {
  ViewSettings& view = viewport.settings.view;
  const ViewSettings& shown = viewport.arranger.target_view();
  Settings declared = settings_of(view);
  take(declared, "kind");  // these three have places of their own
  take(declared, "both_directions");
  take(declared, "hops");
  const bool orders = view.entry().takes("order");
  const bool has_options = orders || !shown.entry().options.empty();
  if (orders)
    draw_orders(viewport);
  else if (has_options)
    draw_own_options(declared, shown);
  std::erase_if(declared, [](const Setting& setting) { return is_view_option(setting.key); });
  draw_layout_options(viewport, declared, !has_options);
  edit(declared);

  ImGui::Separator();
}

void draw_found_vertex(Viewport& viewport, Canvas& canvas) {
  const std::shared_ptr<const Neighbourhood> neighbourhood = viewport.neighbourhood();
  if (!neighbourhood) return;
  const Graph& graph = viewport.document().graph();
  const std::string name = name_of(graph, viewport.found);
  heading(elided(to_whole(name) ? "Vertex " + name : name, ImGui::GetContentRegionAvail().x));
  Settings declared = settings_of(viewport.settings.view);
  edit(take(declared, "hops"));
  stat("Neighbourhood", counted(neighbourhood->neighbours, "vertex", "vertices"),
       "Of more than 20,000, a sample is drawn.");
  if (viewport.shows_search()) {
    stat("To the source",
         neighbourhood->path.vertices.empty() ? "unreached"
                                              : counted(neighbourhood->path.edges.size(), "edge"),
         "Its path in the search's tree.");
  }
  const float half = half_row();
  if (button("Go there", half)) canvas.fly_to_found();
  ImGui::SameLine();
  if (button("Clear", half)) viewport.found = kNoVertex;
  ImGui::Separator();
}

std::string view_caption(const Viewport& viewport) {
  const ViewSettings& view = viewport.arranger.target_view();
  if (!view.entry().takes("order"))
    return fmt::format(
        "{}{}", view.entry().caption,
        view.entry().takes("tree_only") && view.tree_only == true ? " · tree edges only" : "");
  const auto figures = viewport.arranger.figures(view.order);
  return fmt::format("{} order{}", info_of(view.order).title,
                     figures ? fmt::format(" · bandwidth {} · fill {}", grouped(figures->bandwidth),
                                           grouped(figures->fill))
                             : "");
}

}  // namespace wavecut::ui
