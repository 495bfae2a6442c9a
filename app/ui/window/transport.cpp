#include "app/ui/window/transport.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "app/ui/widgets/widgets.hpp"
#include "core/text.hpp"

namespace wavecut::ui {
namespace {

enum class Icon : std::uint8_t { kFirst, kBack, kPlay, kPause, kForward, kLast };

float bar_height() { return em(1.9F); }

void draw_icon(Icon icon, ImVec2 centre, ImU32 colour) {
  ImDrawList& draw = *ImGui::GetWindowDrawList();
  const float r = em(0.36F);
  const float way = icon == Icon::kFirst || icon == Icon::kBack ? -1 : 1;
  const auto at = [&](float x, float y) { return centre + ImVec2{x * r * way, y * r * way}; };
  const auto bar = [&](float x, float width) {
    const ImVec2 half{width * r / 2, r};
    draw.AddRectFilled(at(x, 0) - half, at(x, 0) + half, colour, 1);
  };
  if (icon == Icon::kPause) {
    bar(-0.55F, 0.6F);
    bar(0.55F, 0.6F);
  } else if (icon == Icon::kPlay) {
    draw.AddTriangleFilled(at(-0.7F, -1.1F), at(1.2F, 0), at(-0.7F, 1.1F), colour);
  } else if (icon == Icon::kBack || icon == Icon::kForward) {
    const std::array chevron{at(-0.45F, -0.95F), at(0.5F, 0), at(-0.45F, 0.95F)};
    draw.AddPolyline(chevron.data(), chevron.size(), colour, 0, r * 0.38F);
  } else {
    draw.AddTriangleFilled(at(-0.9F, -1), at(0.6F, 0), at(-0.9F, 1), colour);
    bar(0.85F, 0.4F);
  }
}

bool icon_button(const char* name, Icon icon, std::string_view key) {
  const ImVec2 size{bar_height(), bar_height()};
  const ImVec2 centre = ImGui::GetCursorScreenPos() + size * 0.5F;
  const bool pressed = ImGui::InvisibleButton(name, size);
  mark(name);
  const bool main = icon == Icon::kPlay || icon == Icon::kPause;
  if (main || ImGui::IsItemHovered()) {
    ImGui::GetWindowDrawList()->AddCircleFilled(centre, size.x / 2,
                                                ink(main ? kAccent : kControlHot));
  }
  draw_icon(icon, centre, main ? kOnAccent : ink(kText));
  explain(fmt::format("{} ({})", name, key));
  ImGui::SameLine(0, em(0.15F));
  return pressed;
}

void draw_strip(Timeline& timeline, float width) {
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  ImGui::InvisibleButton("timeline", {width, bar_height()});
  mark("Timeline");
  const float step_width = width / static_cast<float>(timeline.size());
  if (ImGui::IsItemActive()) {
    timeline.seek(static_cast<std::ptrdiff_t>((ImGui::GetMousePos().x - corner.x) / step_width));
  }

  ImDrawList& draw = *ImGui::GetWindowDrawList();
  const float top = corner.y + em(0.25F);
  const float bottom = corner.y + bar_height() - em(0.25F);
  const auto x_of = [&](std::size_t step) {
    return corner.x + static_cast<float>(step) * step_width;
  };
  const float head = x_of(timeline.step()) + step_width * timeline.phase();
  // With room to spare, each step gets a cell and a label of its own.
  const bool cells = step_width > em(2.6F);
  std::size_t step = 0;
  for (const Timeline::Span& span : timeline.spans()) {
    const std::size_t stride = cells ? 1 : span.steps;
    for (const std::size_t end = step + span.steps; step < end; step += stride) {
      const float left = x_of(step);
      const float right =
          x_of(step + stride) - (x_of(stride) - corner.x > em(0.4F) ? em(0.13F) : 0);
      draw.AddRectFilled({left, top}, {right, bottom}, ink(span.colour, 0.16F), em(0.25F));
      if (head > left)
        draw.AddRectFilled({left, top}, {std::min(head, right), bottom}, ink(span.colour, 0.26F),
                           em(0.25F));
      const char* label = span.label.data();
      const ImVec2 words = ImGui::CalcTextSize(label, label + span.label.size());
      if (words.x + em(0.4F) > right - left) continue;
      draw.AddText(ImVec2{left + right - words.x, top + bottom - words.y} * 0.5F, ink(span.colour),
                   label, label + span.label.size());
    }
  }
  draw.AddRectFilled({head - em(0.13F), corner.y}, {head + em(0.07F), corner.y + bar_height()},
                     ink(kText), em(0.1F));
}

// On the middle line of the bar, whatever its own height.
void centre_next(float row_top, float height) {
  ImGui::SetCursorPosY(row_top + std::floor((bar_height() - height) / 2));
}

}  // namespace

void draw_transport(Timeline& timeline) {
  const float row_top = ImGui::GetCursorPosY();
  if (icon_button("First", Icon::kFirst, "Home")) timeline.seek(0);
  if (icon_button("Back", Icon::kBack, "Left arrow")) timeline.step_by(-1);
  if (icon_button("Play or pause", timeline.playing() ? Icon::kPause : Icon::kPlay, "Space"))
    timeline.toggle();
  if (icon_button("Forward", Icon::kForward, "Right arrow")) timeline.step_by(1);
  if (icon_button("Last", Icon::kLast, "End")) timeline.seek(PTRDIFF_MAX);

  const ImVec2 corner = ImGui::GetCursorScreenPos();
  ImGui::GetWindowDrawList()->AddText(
      corner + ImVec2{em(0.7F), (bar_height() - ImGui::GetTextLineHeight()) / 2}, ink(kText),
      timeline.caption(timeline.step()).c_str());
  ImGui::Dummy({ImGui::CalcTextSize(timeline.caption(timeline.size() - 1).c_str()).x + em(1.1F),
                bar_height()});
  explain(fmt::format("{}, counted from 0.", counted(timeline.size(), timeline.noun())));
  ImGui::SameLine();
  draw_strip(timeline, ImGui::GetContentRegionAvail().x - em(9.4F));

  ImGui::SameLine(0, em(1));
  ImGui::BeginGroup();
  centre_next(row_top, ImGui::GetFrameHeight());
  if (ImGui::Button(fmt::format("{:g}×###speed", timeline.speed).c_str(), {em(3.4F), 0})) {
    timeline.speed = timeline.speed >= 4 ? 0.25 : timeline.speed * 2;
  }
  explain("Playing speed. Click for the next.");
  ImGui::SameLine();
  ImGui::Checkbox("Loop", &timeline.loop);
  ImGui::EndGroup();
}

void handle_transport_keys(Timeline& timeline, bool arrows) {
  const std::ptrdiff_t stride = ImGui::GetIO().KeyShift ? 10 : 1;
  if (ImGui::IsKeyPressed(ImGuiKey_Space, false)) timeline.toggle();
  if (arrows && ImGui::IsKeyPressed(ImGuiKey_LeftArrow)) timeline.step_by(-stride);
  if (arrows && ImGui::IsKeyPressed(ImGuiKey_RightArrow)) timeline.step_by(stride);
  if (ImGui::IsKeyPressed(ImGuiKey_Home)) timeline.seek(0);
  if (ImGui::IsKeyPressed(ImGuiKey_End)) timeline.seek(PTRDIFF_MAX);
}

}  // namespace wavecut::ui
