#include "app/ui/overlays.hpp"

#include <algorithm>

#include "app/ui/partition/panels.hpp"
#include "core/text.hpp"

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

void draw_message(std::string& message, std::string_view prefix, std::uint32_t border, Area canvas,
                  const std::optional<Model::Remedy>& remedy = {}) {
  begin_card("message", canvas, border);
  ImGui::AlignTextToFramePadding();
  ImGui::PushTextWrapPos(std::min(em(38), canvas.size.x - em(8)));
  text(fmt::format("{}{}", prefix, message));
  ImGui::PopTextWrapPos();
  const bool apply = remedy && button(remedy->title);
  ImGui::SameLine(0, em(remedy ? 0.5F : 1));
  if (button("Dismiss")) message.clear();
  ImGui::End();
  if (apply) remedy->apply();
}

void draw_question(Model& model, const Model::Question& question, Area canvas) {
  begin_card("question", canvas, kWarning);
  ImGui::AlignTextToFramePadding();
  text(fmt::format("“{}” is not saved.", elided(question.unsaved, em(16))));
  ImGui::SameLine(0, em(1));
  const bool discard = button("Discard it");
  ImGui::SameLine();
  if (button("Go back") || discard) model.question.reset();
  ImGui::End();
  if (discard) question.discard();
}

}  // namespace

void draw_notice(Model& model, Area canvas) {
  // A job that ends in a blink needs no card.
  constexpr double kPatienceMs = 200;
  const Progress* progress = model.busy();
  if (model.error.empty()) model.remedy.reset();
  if (const auto question = model.question) {
    draw_question(model, *question, canvas);
  } else if (progress != nullptr && progress->elapsed_ms() > kPatienceMs) {
    draw_progress(model, *progress, canvas);
  } else if (!model.error.empty()) {
    draw_message(model.error, "", kWarning, canvas, std::optional(model.remedy));
  } else if (!model.saved.empty()) {
    draw_message(model.saved, "Saved ", kControlHot, canvas);
  }
}

void draw_legend(const Model& model) {
  const bool matrix = model.stage().target_view().kind == ViewKind::kMatrix;
  if (model.stage().found != kNoVertex && !matrix) {
    const unsigned hops = model.stage().hops;
    for (unsigned hop = 0; hop <= hops; hop += hop == 1 && hops > 3 ? hops - 1 : 1) {
      dot(palette::hop(hop, hops));
      legend_entry(hop == 0 ? "found" : counted(hop, "hop"));
    }
    if (!model.shows_search()) return;
    swatch([](float) { return rgb(palette::kPath); });
    legend_entry("path to the source");
  } else if (model.shows_parts()) {
    draw_part_legend(model);
  } else if (model.shows_work()) {
    dot(rgb(palette::kIdle));
    legend_entry("idle");
    text("examines 1", kMuted);
    ImGui::SameLine(0, em(0.4F));
    swatch(palette::heat, em(7));
    legend_entry(fmt::format("{} or more edges on this level", palette::kMostWork));
  } else if (model.shows_search() && matrix) {
    dot(palette::visited(0.6F));
    legend_entry("visited row");
    dot(palette::of(Direction::kPush));
    legend_entry("read by push");
    dot(mix(rgb(palette::kUnvisited), palette::of(Direction::kPull), 0.4F));
    legend_entry("scanned by pull");
    dot(palette::of(Direction::kPull));
    legend_entry("a frontier vertex that it finds");
  } else if (model.shows_search()) {
    dot(rgb(palette::kUnvisited));
    legend_entry("unvisited");
    dot(palette::visited(0.6F));
    legend_entry("visited");
    swatch(palette::visited);
    legend_entry(model.stage().target().geometry->cells ? "early to late"
                                                        : "tree edge, early to late");
    dot(palette::of(Direction::kPush));
    legend_entry("push frontier");
    dot(palette::of(Direction::kPull));
    legend_entry("pull frontier");
  } else {
    dot(rgb(palette::kPlain));
    legend_entry(matrix ? "an edge, from its row to its column"
                        : (model.stage().target().geometry->cells ? "cell" : "vertex"));
    legend_entry(model.stage().orbits() ? "Drag to orbit, Shift-drag to pan, scroll to zoom."
                                        : "Drag to pan, scroll to zoom, point for numbers.");
  }
}

}  // namespace wavecut::ui
