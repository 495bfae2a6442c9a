#include "app/ui/graph/view_bar.hpp"

#include <imgui_stdlib.h>

#include "app/ui/widgets/controls.hpp"
#include "app/ui/widgets/setting_controls.hpp"
#include "core/text.hpp"

namespace wavecut::ui {
namespace {

// A whole id or label first, and then the first name that holds the text, in any case.
VertexId find_loosely(const Graph& graph, const std::string& typed) try {
  return find_vertex(graph, typed);
} catch (const Error&) {
  const std::string wanted = lower_case(typed);
  for (VertexId v = 0; v < graph.vertex_count() && (graph.ids.named() || !graph.labels.empty());
       ++v) {
    if (lower_case(name_of(graph, v)).find(wanted) != std::string::npos) return v;
  }
  throw;
}

}  // namespace

void ViewBar::draw_finder(Viewport& viewport, Messages& messages, Canvas& canvas) {
  if (std::exchange(focus_, false)) ImGui::SetKeyboardFocusHere();
  ImGui::SetNextItemWidth(-1);
  const bool entered = ImGui::InputTextWithHint(
      "##find", terms()("Find a vertex").c_str(), &typed_,
      ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll);
  mark("Find");
  explain(
      "By its id or label, or a part of that (Ctrl+F). A right click on a vertex does the same.");
  if (!entered) return;
  messages.clear();
  try {
    viewport.found = typed_.empty() ? kNoVertex : find_loosely(viewport.document().graph(), typed_);
    canvas.fly_to_found();
  } catch (const Error& failure) {
    messages.error = failure.what();
  }
}

void ViewBar::draw(Viewport& viewport, Messages& messages, Canvas& canvas) {
  const float height = ImGui::GetFrameHeight();
  const ImVec2 bar = ImGui::GetWindowSize();
  const auto cell = [&](const char* name, float left, float width,
                        const std::function<void()>& content) {
    ImGui::SetCursorScreenPos({left, std::floor((bar.y - height) / 2)});
    ImGui::BeginChild(name, {width, height}, ImGuiChildFlags_None, ImGuiWindowFlags_NoScrollbar);
    content();
    ImGui::EndChild();
  };
  const float left = std::max(em(20.5F), (bar.x - em(28)) / 2);
  cell("views", left, em(22), [&] {
    ViewSettings view = viewport.settings.view;
    if (view.kind.empty()) view.kind = viewport.arranger.target_view().kind;
    if (Settings declared = settings_of(view); !edit(take(declared, "kind"))) return;
    viewport.show_view(view.kind, view.order);
    shows_options |= view.entry().takes("order");
  });
  cell("options", left + em(22.5F), em(5.5F), [&] {
    ImGui::PushStyleColor(ImGuiCol_Button, shows_options ? ink(kAccent, 0.45F) : ink(kControl));
    if (button("Options", -1)) shows_options = !shows_options;
    ImGui::PopStyleColor();
    explain("Colour, size, labels and filter, and the settings of this view (O)");
  });
  const float start = std::max(left + em(28.5F), bar.x - em(15));
  if (start < bar.x - em(4))
    cell("finder", start, bar.x - em(0.9F) - start,
         [&] { draw_finder(viewport, messages, canvas); });
}

}  // namespace wavecut::ui
