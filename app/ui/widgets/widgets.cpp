#include "app/ui/widgets/widgets.hpp"

#include <algorithm>
#include <cmath>

#include "app/ui/widgets/pen.hpp"

namespace wavecut::ui {
namespace {

void put(std::string_view words) {
  ImGui::TextUnformatted(words.data(), words.data() + words.size());
}

}  // namespace

void mark(std::string_view name) {
  mark(name, {ImGui::GetItemRectMin(), ImGui::GetItemRectSize()});
}

void mark(std::string_view name, Area area) {
  GuiContext::current()->landmarks[std::string(name)] = area;
}

std::string elided(const std::string& words, float width) {
  std::string shown = words;
  const auto whole_character = [&](std::size_t at) {
    while (at > 0 && (words[at] & 0xC0) == 0x80) --at;
    return at;
  };
  for (std::size_t kept = std::min<std::size_t>(words.size() / 2, 80);
       kept > 0 && ImGui::CalcTextSize(shown.c_str()).x > width; --kept) {
    shown = words.substr(0, whole_character(kept)) + "…" +
            words.substr(whole_character(words.size() - kept));
  }
  return shown;
}

void text(std::string_view words, std::uint32_t colour) {
  ImGui::PushStyleColor(ImGuiCol_Text, ink(colour));
  put(words);
  ImGui::PopStyleColor();
}

void paragraph(std::string_view words, std::uint32_t colour) {
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const float width = std::max(ImGui::GetContentRegionAvail().x, em(2));
  float y = 0;
  for (const std::string_view line : wrapped(words, width)) {
    pen::text(corner + ImVec2{0, y}, ImGui::GetColorU32(ink(colour)), line);
    y += line_pitch();
  }
  ImGui::Dummy({width, std::max(y - line_pitch(), 0.0F) + ImGui::GetFontSize()});
}

void right_aligned(std::string_view words, std::uint32_t colour) {
  const float width = ImGui::CalcTextSize(words.data(), words.data() + words.size()).x;
  ImGui::SetCursorPosX(ImGui::GetCursorPosX() +
                       std::max(0.0F, ImGui::GetContentRegionAvail().x - width));
  text(words, colour);
}

void heading(std::string_view title, std::string_view remark) {
  if (ImGui::GetCursorPosY() > em(2))
    ImGui::SetCursorPosY(ImGui::GetCursorPosY() + ImGui::GetStyle().ItemSpacing.y);
  {
    const Emphasis emphasis;
    text(title);
  }
  if (remark.empty()) return;
  ImGui::SameLine();
  right_aligned(remark, palette::kPlain);
}

void explain(std::string_view definition) {
  if (definition.empty() || !ImGui::BeginItemTooltip()) return;
  ImGui::PushTextWrapPos(em(21));
  put(terms()(definition));
  ImGui::PopTextWrapPos();
  ImGui::EndTooltip();
}

void mark_figure(std::string name) {
  mark_figure(std::move(name), {ImGui::GetItemRectMin(), ImGui::GetItemRectSize()});
}

void mark_figure(std::string name, Area area) {
  const ImVec2 margin{em(0.3F), em(0.3F)};
  GuiContext::current()->figures.push_back(
      {std::move(name), {area.corner - margin, area.size + margin * 2}});
}

void draw_table(const char* name, ImVec2 size, ImVec2 whole,
                const std::function<void(ImVec2)>& draw) {
  EnlargedPlot& enlarged = GuiContext::current()->enlarged;
  const ImVec2 padded = whole + ImGui::GetStyle().WindowPadding * 2;
  GuiContext::current()->figures.push_back(
      {name, {ImGui::GetCursorScreenPos(), size}, false, padded});
  if (enlarged.title != name || !enlarged.captured) return draw(size);
  enlarged.drawn = true;
  ImGui::Dummy(size);
  begin_pane("enlarged plot", *enlarged.captured, palette::kCanvas, kNoScrolling);
  draw(whole);
  ImGui::End();
}

void dot(Colour colour) {
  const ImVec2 size{em(0.6F), ImGui::GetTextLineHeight()};
  ImGui::GetWindowDrawList()->AddCircleFilled(ImGui::GetCursorScreenPos() + size * 0.5F, em(0.3F),
                                              ink(colour));
  ImGui::Dummy(size);
  ImGui::SameLine(0, em(0.4F));
}

void ring() {
  const ImVec2 centre =
      ImGui::GetCursorScreenPos() + ImVec2{em(0.6F), ImGui::GetTextLineHeight()} * 0.5F;
  dot(rgb(kText));
  ImGui::GetWindowDrawList()->AddCircleFilled(centre, em(0.3F) - em(1) / 12, ink(kPanel));
}

void swatch(const std::function<Colour(float)>& colour, float width) {
  constexpr int kPieces = 6;
  const ImVec2 corner =
      ImGui::GetCursorScreenPos() + ImVec2{0, std::floor(ImGui::GetTextLineHeight() / 2) - 1};
  for (int i = 0; i < kPieces; ++i) {
    const float from = static_cast<float>(i) / kPieces;
    const float to = static_cast<float>(i + 1) / kPieces;
    ImGui::GetWindowDrawList()->AddRectFilledMultiColor(
        corner + ImVec2{from * width, 0}, corner + ImVec2{to * width, em(0.2F)}, ink(colour(from)),
        ink(colour(to)), ink(colour(to)), ink(colour(from)));
  }
  ImGui::Dummy({width, 0});
  ImGui::SameLine(0, em(0.4F));
}

void chip(ImVec2 corner, const std::string& words) {
  const ImVec2 padding{em(0.45F), em(0.2F)};
  pen::box(corner, corner + size_of(words) + padding * 2, ink(kPanel, 0.88F), em(0.3F));
  pen::text(corner + padding, ink(kText), words);
}

void legend_entry(std::string_view label) {
  text(label, kMuted);
  ImGui::SameLine(0, em(0.9F));
}

void stat(std::string_view label, std::string_view value, std::string_view definition) {
  ImGui::BeginGroup();
  text(terms()(label), kMuted);
  ImGui::SameLine();
  right_aligned(value);
  ImGui::EndGroup();
  explain(definition);
}

void headline(int column, std::string_view label, std::string_view value,
              std::string_view definition, Colour colour,
              const std::function<void()>& after_label) {
  const float half = (ImGui::GetWindowWidth() - 2 * ImGui::GetStyle().WindowPadding.x) / 2;
  if (column > 0) ImGui::SameLine(ImGui::GetWindowWidth() / 2);
  constexpr float kLargest = 1.6F;
  const float natural = ImGui::CalcTextSize(value.data(), value.data() + value.size()).x * 1.06F;
  const float size = std::min(kLargest, (half - em(0.6F)) / natural);
  ImGui::BeginGroup();
  ImGui::PushStyleVarY(ImGuiStyleVar_ItemSpacing, 0);
  ImGui::Dummy({0, em(kLargest - size)});
  {
    const Emphasis emphasis(size);
    ImGui::PushStyleColor(ImGuiCol_Text, ink(colour));
    put(value);
    ImGui::PopStyleColor();
  }
  text(terms()(label), kMuted);
  if (after_label) after_label();
  ImGui::Dummy({0, em(0.25F)});
  ImGui::PopStyleVar();
  ImGui::EndGroup();
  explain(definition);
}

void modal(const char* name, ImVec2 size, const std::function<void()>& content) {
  const ImVec2 display = ImGui::GetIO().DisplaySize;
  ImGui::SetNextWindowPos(display * 0.5F, ImGuiCond_Always, {0.5F, 0.5F});
  ImGui::SetNextWindowSize({std::min(size.x, display.x), std::min(size.y, display.y)});
  if (!ImGui::BeginPopupModal(name, nullptr, ImGuiWindowFlags_NoDecoration)) return;
  content();
  ImGui::EndPopup();
}

void begin_pane(const char* name, Area area, std::uint32_t background, ImGuiWindowFlags flags) {
  ImGui::SetNextWindowPos(area.corner);
  ImGui::SetNextWindowSize(area.size);
  ImGui::PushStyleColor(ImGuiCol_WindowBg, ink(background));
  ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, 0);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowMinSize, {1, 1});
  ImGui::Begin(name, nullptr,
               flags | ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize |
                   ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoBringToFrontOnFocus |
                   ImGuiWindowFlags_NoFocusOnAppearing);
  ImGui::PopStyleVar(2);
  ImGui::PopStyleColor();
}

}  // namespace wavecut::ui
