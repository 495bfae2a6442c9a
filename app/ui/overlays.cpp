#include "app/ui/overlays.hpp"

#include <algorithm>

namespace wavecut::ui {
namespace {

void begin_card(const char* name, Area canvas, std::uint32_t border) {
  ImGui::SetNextWindowPos(canvas.corner + ImVec2{canvas.size.x / 2, em(0.8F)}, ImGuiCond_Always,
                          {0.5F, 0});
  ImGui::PushStyleColor(ImGuiCol_Border, ink(border));
  ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 1);
  ImGui::Begin(name, nullptr,
               ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_AlwaysAutoResize |
                   ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoFocusOnAppearing);
  ImGui::PopStyleVar();
  ImGui::PopStyleColor();
}

void draw_progress(Model& model, const Progress& progress, Area canvas) {
  begin_card("progress", canvas, kControlHot);
  ImGui::BeginGroup();
  text(fmt::format("{}…", progress.stage()));
  // A negative fraction makes the bar sweep.
  const float fraction =
      progress.fraction() > 0 ? progress.fraction() : -static_cast<float>(ImGui::GetTime());
  ImGui::ProgressBar(fraction, {em(17), em(0.25F)}, "");
  ImGui::EndGroup();
  ImGui::SameLine(0, em(1));
  if (button("Cancel")) model.cancel();
  ImGui::End();
}

void draw_error(Model& model, Area canvas) {
  begin_card("error", canvas, kWarning);
  ImGui::AlignTextToFramePadding();
  ImGui::PushTextWrapPos(std::min(em(38), canvas.size.x - em(8)));
  text(model.error);
  ImGui::PopTextWrapPos();
  ImGui::SameLine(0, em(1));
  if (button("Dismiss")) model.error.clear();
  ImGui::End();
}

void entry(const char* label) {
  text(label, kMuted);
  ImGui::SameLine(0, em(1));
}

void line_swatch(Colour from, Colour to) {
  const ImVec2 corner = ImGui::GetCursorScreenPos() + ImVec2{0, ImGui::GetTextLineHeight() / 2 - 1};
  ImGui::GetWindowDrawList()->AddRectFilledMultiColor(corner, corner + ImVec2{em(1.2F), em(0.15F)},
                                                      ink(from), ink(to), ink(to), ink(from));
  ImGui::Dummy({em(1.2F), 0});
  ImGui::SameLine(0, em(0.4F));
}

}  // namespace

void draw_notice(Model& model, Area canvas) {
  // A job that ends in a blink needs no card.
  constexpr double kPatienceMs = 200;
  const Progress* progress = model.busy();
  if (progress != nullptr && progress->elapsed_ms() > kPatienceMs) {
    draw_progress(model, *progress, canvas);
  } else if (!model.error.empty()) {
    draw_error(model, canvas);
  }
}

void draw_legend(const Model& model) {
  if (model.mode() == Mode::kBfs) {
    dot(rgb(palette::kUnvisited));
    entry("unvisited");
    dot(palette::visited(0.6F));
    entry("visited");
    line_swatch(palette::visited(0), palette::visited(1));
    entry("tree edge, early to late");
    dot(palette::of(Direction::kPush));
    entry("push frontier");
    dot(palette::of(Direction::kPull));
    entry("pull frontier");
  } else if (model.mode() == Mode::kPartition) {
    line_swatch(palette::part(0), palette::part(2));
    entry("edge within a part");
    line_swatch(rgb(palette::kCut), rgb(palette::kCut));
    entry("cut edge");
  } else {
    entry("Drag to pan, scroll to zoom, point at a vertex to see its numbers.");
  }
}

}  // namespace wavecut::ui
