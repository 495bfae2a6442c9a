// Draws lines, shapes and words anywhere in the current window.
#pragma once

#include <string_view>
#include <vector>

#include "app/ui/widgets/theme.hpp"

namespace wavecut::ui {

inline ImVec2 size_of(std::string_view words) {
  return ImGui::CalcTextSize(words.data(), words.data() + words.size());
}

inline float line_pitch() { return std::round(1.17F * ImGui::GetFontSize()); }

// Lines of at most that width, in the current type.
std::vector<std::string_view> wrapped(std::string_view words, float width);

namespace pen {

void line(ImVec2 from, ImVec2 to, ImU32 colour, float width = 1);
// A line with a head, whose tip is at `to`.
void arrow(ImVec2 from, ImVec2 to, ImU32 colour, float width);
// Clockwise from the top, for that share of a circle.
void arc(ImVec2 centre, float radius, float share, ImU32 colour, float width);
void ring(ImVec2 centre, float radius, ImU32 colour, float width);
void disc(ImVec2 centre, float radius, ImU32 colour);
void triangle(ImVec2 a, ImVec2 b, ImVec2 c, ImU32 colour);
void box(ImVec2 low, ImVec2 high, ImU32 colour, float rounding = 0);
void text(ImVec2 corner, ImU32 colour, std::string_view words);
void centred_text(ImVec2 centre, ImU32 colour, std::string_view words);

}  // namespace pen
}  // namespace wavecut::ui
