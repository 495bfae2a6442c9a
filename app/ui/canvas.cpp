#include "app/ui/canvas.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "render/camera.hpp"

namespace wavecut::ui {
namespace {

// Framebuffer pixels to one of ImGui's units.
float density() { return ImGui::GetIO().DisplayFramebufferScale.x; }

Vec2 in_pixels(ImVec2 units) { return Vec2{units.x, units.y} * density(); }

void draw_tooltip(const Model& model, const VertexFacts& facts) {
  const Graph& graph = model.document()->graph();
  ImGui::SetNextWindowSize({em(12), 0});
  if (!ImGui::BeginTooltip()) return;
  ImGui::PushStyleVarY(ImGuiStyleVar_ItemSpacing, em(0.2F));
  heading(fmt::format("Vertex {}", graph.ids[facts.vertex]));
  stat("Degree",
       graph.directed() ? fmt::format("{} out, {} in", grouped(graph.out.degree(facts.vertex)),
                                      grouped(graph.in.degree(facts.vertex)))
                        : grouped(graph.edges.degree(facts.vertex)),
       {});
  stat("Level", facts.level == kUnreached ? "unreached" : grouped(facts.level), {});
  if (facts.level != kUnreached && facts.level > 0)
    stat("Parent", std::to_string(graph.ids[facts.parent]), {});
  if (facts.work) stat("Examines", counted(*facts.work, "edge"), {});
  if (facts.part != kNoPart) stat("Part", std::to_string(facts.part), {});
  ImGui::PopStyleVar();
  ImGui::EndTooltip();
}

void choose_source(Model& model, VertexId vertex) {
  SearchSettings settings = model.search_settings();
  if (!ImGui::GetIO().KeyShift) settings.sources.clear();
  if (std::ranges::count(settings.sources, vertex) == 0) settings.sources.push_back(vertex);
  model.set_search(settings);
}

}  // namespace

ImVec2 Canvas::on_screen(Vec2 pixel) const {
  return area_.corner + ImVec2{pixel.x, pixel.y} * (1 / density());
}

void Canvas::follow_size(const Model& model) {
  area_ = {ImGui::GetWindowPos(), ImGui::GetWindowSize()};
  const Vec2 pixels = in_pixels(area_.size);
  view_.width = std::max(static_cast<int>(pixels.x), 16);
  view_.height = std::max(static_cast<int>(pixels.y), 16);
  view_.ink = ImGui::GetStyle().FontScaleDpi * density();
  if (geometry_.lock() != model.geometry()) {
    geometry_ = model.geometry();
    fitted_ = true;
  }
  if (fitted_) wavecut::fit(view_, model.geometry()->bounds);
}

void Canvas::handle_pointer(Model& model) {
  const ImGuiIO& io = ImGui::GetIO();
  ImGui::SetCursorScreenPos(area_.corner);
  const bool released = ImGui::InvisibleButton(
      "canvas", area_.size, ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonMiddle);
  mark("Canvas");
  const Vec2 pointer = in_pixels(io.MousePos - area_.corner);
  const bool dragging = ImGui::IsItemActive() && (ImGui::IsMouseDragging(ImGuiMouseButton_Left) ||
                                                  ImGui::IsMouseDown(ImGuiMouseButton_Middle));
  if (dragging) {
    pan(view_, in_pixels(io.MouseDelta));
    fitted_ = false;
    ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeAll);
  }
  hovered_ = {};
  if (!ImGui::IsItemHovered() || dragging) return;
  if (io.MouseWheel != 0) {
    zoom_about(view_, pointer, std::pow(1.25F, io.MouseWheel));
    fitted_ = false;
  }

  const VertexId vertex =
      pick_vertex(*model.geometry(), view_, pointer, (Look::kLargestDisc + 1) * view_.ink);
  if (vertex == kNoVertex) return;
  hovered_ = model.facts(vertex);
  draw_tooltip(model, hovered_);
  const bool clicked = released && ImGui::IsMouseReleased(ImGuiMouseButton_Left) &&
                       io.MouseDragMaxDistanceSqr[ImGuiMouseButton_Left] <
                           io.MouseDragThreshold * io.MouseDragThreshold;
  if (clicked && model.shows_search()) choose_source(model, vertex);
}

void Canvas::draw_marks(const Model& model) const {
  ImDrawList& draw = *ImGui::GetWindowDrawList();
  for (const Spot& spot : renderer_.labels()) {
    const std::string id = std::to_string(model.document()->graph().ids[spot.vertex]);
    const float radius = spot.radius / density();
    const Emphasis small(0.8F);
    const ImVec2 words = ImGui::CalcTextSize(id.c_str());
    const bool fits_inside = words.x < 1.6F * radius;
    const float gap = radius + em(0.2F);
    const bool fits_right = spot.centre.x / density() + gap + words.x < area_.size.x;
    const ImVec2 offset =
        fits_inside ? words * -0.5F : ImVec2{fits_right ? gap : -gap - words.x, -words.y / 2};
    draw.AddText(on_screen(spot.centre) + offset, ink(fits_inside ? palette::kCanvas : kText),
                 id.c_str());
  }

  std::vector<VertexId> ringed;
  if (model.shows_search()) ringed = model.search().settings.sources;
  if (hovered_.vertex != kNoVertex) ringed.push_back(hovered_.vertex);
  for (const Spot& spot : locate({model.device(), ringed}, model.picture(view_).look())) {
    const float radius = spot.radius / density() + em(0.27F);
    draw.AddCircle(on_screen(spot.centre), radius, ink(palette::kCanvas, 0.8F), 0, em(0.27F));
    const bool pointed = spot.vertex == hovered_.vertex;
    draw.AddCircle(on_screen(spot.centre), radius, ink(pointed ? palette::kPlain : kText), 0,
                   em(1) / 9);
  }
}

void Canvas::draw(Model& model, bool device_free) {
  follow_size(model);
  behind_ = !device_free;
  handle_pointer(model);
  if (!behind_) renderer_.draw(model.picture(view_));
  ImGui::GetWindowDrawList()->AddImage(renderer_.texture(), area_.corner,
                                       area_.corner + area_.size);
  if (!behind_) draw_marks(model);
}

}  // namespace wavecut::ui
