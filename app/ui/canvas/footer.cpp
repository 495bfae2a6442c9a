#include "app/ui/canvas/footer.hpp"

#include "app/ui/widgets/pen.hpp"

namespace wavecut::ui {
namespace {

constexpr float kLegendEms = 2.4F;
constexpr float kSentenceEms = 2.7F;

// These lengths follow the type, which shrinks until all fits.
float mark_width(const LegendKey& key) {
  constexpr std::array kWidths{0.0F, 0.7F, 0.7F, 1.4F, 6.0F, 1.5F};
  return kWidths[static_cast<std::size_t>(key.mark)] * ImGui::GetFontSize();
}

float spaced(float width) { return width > 0 ? width + 0.4F * ImGui::GetFontSize() : 0; }

float key_width(const LegendKey& key) {
  return spaced(size_of(key.before).x) + spaced(mark_width(key)) + size_of(key.label).x;
}

void draw_key(const LegendKey& key, ImVec2 at) {
  const float line = ImGui::GetFontSize();
  pen::text(at, ink(kMuted), key.before);
  at.x += spaced(size_of(key.before).x);
  const float width = mark_width(key);
  const ImVec2 centre = at + ImVec2{width, line} * 0.5F;
  if (key.mark == LegendKey::Mark::kDot) {
    pen::disc(centre, width / 2, ink(key.colour(0)));
    // One key can stand for a colour in each of two pictures.
    if (key.colour(1) != key.colour(0))
      pen::disc(centre + ImVec2{width / 3, 0}, width / 2, ink(key.colour(1)));
  } else if (key.mark == LegendKey::Mark::kSizes) {
    pen::disc(centre - ImVec2{0.58F * line, 0}, 0.16F * line, ink(key.colour(0)));
    pen::disc(centre + ImVec2{0.3F * line, 0}, 0.45F * line, ink(key.colour(0)));
  } else if (key.mark == LegendKey::Mark::kRing) {
    pen::ring(centre, width / 2, ink(key.colour(0)), line / 9);
  } else {
    for (int x = 0; x < static_cast<int>(width); x += 2) {
      const ImVec2 low{std::floor(at.x) + static_cast<float>(x), std::floor(centre.y - line / 10)};
      pen::box(low, low + ImVec2{2, std::round(line / 4.5F)},
               ink(key.colour(static_cast<float>(x) / width)));
    }
  }
  pen::text(at + ImVec2{spaced(width), 0}, ink(kMuted), key.label);
}

// Where each key starts, in rows of this width.
std::vector<ImVec2> flow(const Legend& legend, float width) {
  std::vector<ImVec2> places;
  ImVec2 at{0, 0};
  for (const LegendKey& key : legend) {
    if (at.x > 0 && at.x + key_width(key) > width) at = {0, at.y + line_pitch()};
    places.push_back(at);
    at.x += key_width(key) + ImGui::GetFontSize();
  }
  return places;
}

// Calls `draw` in the largest type for which it says that it has fitted.
void shrink_to_fit(float largest, const std::function<bool(bool must)>& draw) {
  constexpr int kTries = 5;
  for (int i = 0; i < kTries; ++i) {
    const TypeSize type(largest * (1 - 0.1F * static_cast<float>(i)));
    if (draw(i + 1 == kTries)) return;
  }
}

void draw_legend(const Legend& legend, Area area) {
  shrink_to_fit(0.9F, [&](bool must) {
    const std::vector<ImVec2> places = flow(legend, area.size.x);
    const float spare = area.size.y - places.back().y - ImGui::GetFontSize();
    if (spare < 0 && !must) return false;
    for (std::size_t i = 0; i < legend.size(); ++i)
      draw_key(legend[i], area.corner + places[i] + ImVec2{0, std::floor(spare / 2)});
    return true;
  });
}

void draw_sentence(std::string_view sentence, Area area) {
  shrink_to_fit(1.1F, [&](bool must) {
    const std::vector<std::string_view> lines = wrapped(sentence, area.size.x);
    const float pitch = line_pitch();
    const float spare = area.size.y - pitch * static_cast<float>(lines.size());
    if (spare < 0 && !must) return false;
    ImVec2 at = area.corner + ImVec2{0, std::floor(spare)};
    for (const std::string_view line : lines) {
      pen::text(at, ink(kText), line);
      at.y += pitch;
    }
    return true;
  });
}

}  // namespace

float Footer::height() const { return em(kLegendEms) + (sentence.empty() ? 0 : em(kSentenceEms)); }

void Footer::draw(Area area, float reserved) const {
  const float width = area.size.x - 2 * em(1);
  const ImVec2 row = area.corner + ImVec2{em(1), area.size.y - em(kLegendEms)};
  draw_sentence(sentence, {area.corner + ImVec2{em(1), 0}, {width, em(kSentenceEms)}});
  if (!step.empty()) {
    // Room by its length, not by its digits, or the legend would jump about.
    const std::size_t letters = step.size() / 4 * 4 + 4;
    reserved += em(0.55F * static_cast<float>(letters));
    const ImVec2 size = size_of(step);
    pen::text(row + ImVec2{width - size.x, (em(kLegendEms) - size.y) / 2}, ink(kText), step);
  }
  if (!legend.empty()) draw_legend(legend, {row, {width - reserved, em(kLegendEms)}});
}

std::string step_caption(const Viewport& viewport) {
  const Timeline* run = viewport.timeline();
  return run == nullptr ? "" : run->caption(run->step());
}

}  // namespace wavecut::ui
