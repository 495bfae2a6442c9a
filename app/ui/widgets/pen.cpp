#include "app/ui/widgets/pen.hpp"

namespace wavecut::ui {

std::vector<std::string_view> wrapped(std::string_view words, float width) {
  std::vector<std::string_view> lines;
  while (!words.empty()) {
    const std::string_view rest = words.substr(0, words.find('\n'));
    std::size_t end = ImGui::GetFont()->CalcWordWrapPosition(ImGui::GetFontSize(), rest.data(),
                                                             rest.data() + rest.size(), width) -
                      rest.data();
    // ImGui also breaks after a point or a comma, which would split a number.
    if (end > 0 && end < rest.size() && (rest[end - 1] == '.' || rest[end - 1] == ','))
      end = std::min(rest.rfind(' ', end), end);
    lines.push_back(rest.substr(0, std::max<std::size_t>(end, 1)));
    end = std::min(rest.find_first_not_of(' ', lines.back().size()), rest.size());
    words.remove_prefix(std::min(end + (end == rest.size() ? 1 : 0), words.size()));
  }
  return lines;
}

}  // namespace wavecut::ui

namespace wavecut::ui::pen {
namespace {

ImDrawList& screen() { return *ImGui::GetWindowDrawList(); }

Vec2 point(ImVec2 p) { return {p.x, p.y}; }

}  // namespace

void line(ImVec2 from, ImVec2 to, ImU32 colour, float width) {
  screen().AddLine(from, to, colour, width);
}

void arrow(ImVec2 from, ImVec2 to, ImU32 colour, float width) {
  const float span = length(point(to - from));
  if (span < 1) return;
  const ImVec2 head = (to - from) * std::min((2 * width + em(0.25F)) / span, 0.6F);
  const ImVec2 side = ImVec2{-head.y, head.x} * 0.55F;
  line(from, to - head * 0.9F, colour, width);
  triangle(to, to - head + side, to - head - side, colour);
}

void arc(ImVec2 centre, float radius, float share, ImU32 colour, float width) {
  screen().PathArcTo(centre, radius, -kTau / 4, kTau * (share - 0.25F));

  screen().PathStroke(colour, 0, width);
}

void ring(ImVec2 centre, float radius, ImU32 colour, float width) {
  screen().AddCircle(centre, radius, colour, 0, width);
}

void disc(ImVec2 centre, float radius, ImU32 colour) {
  screen().AddCircleFilled(centre, radius, colour);
}

void triangle(ImVec2 a, ImVec2 b, ImVec2 c, ImU32 colour) {
  screen().AddTriangleFilled(a, b, c, colour);
}

void box(ImVec2 low, ImVec2 high, ImU32 colour, float rounding) {
  screen().AddRectFilled(low, high, colour, rounding);
}

void text(ImVec2 corner, ImU32 colour, std::string_view words) {
  if (words.empty()) return;
  // Letters that no font here has must still reach an SVG.
  if (auto& kept = GuiContext::current()->words) {
    if (ImGui::IsRectVisible(corner, corner + size_of(words)))
      kept->push_back({std::string(words), {corner, size_of(words)}, colour});
    return;
  }
  screen().AddText(corner, colour, words.data(), words.data() + words.size());
}

void centred_text(ImVec2 centre, ImU32 colour, std::string_view words) {
  text(centre - size_of(words) * 0.5F + ImVec2{0.5F, 0.5F}, colour, words);
}

}  // namespace wavecut::ui::pen
