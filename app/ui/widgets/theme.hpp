// The window's colours, type and spacing.
#pragma once

#include "app/ui/widgets/gui_context.hpp"

namespace wavecut::ui {

inline ImU32 ink(Colour colour, float alpha = 1) {
  return to_rgba8(themed(colour, GuiContext::current()->theme), alpha);
}
inline ImU32 ink(std::uint32_t hex, float alpha = 1) { return ink(rgb(hex), alpha); }
inline ImVec4 tint(std::uint32_t hex, float alpha = 1) { return ImColor(ink(hex, alpha)); }
inline ImVec4 tint(Colour colour, float alpha = 1) { return ImColor(ink(colour, alpha)); }

inline constexpr std::uint32_t kPanel = 0x12151F;
inline constexpr std::uint32_t kBar = 0x0E1119;
inline constexpr std::uint32_t kControl = 0x1E2333;
inline constexpr std::uint32_t kControlHot = 0x2A3046;
inline constexpr std::uint32_t kRule = 0x232838;
inline constexpr std::uint32_t kText = 0xE6E9F2;
inline constexpr std::uint32_t kMuted = 0x8E97AD;
inline constexpr std::uint32_t kAccent = 0x7C6CF6;
inline constexpr std::uint32_t kWarning = 0xFF8A80;
inline constexpr std::uint32_t kGood = 0x5FD9B4;
inline constexpr std::uint32_t kGuide = 0xFFF3C4;   // of lines drawn over the graph
inline constexpr ImU32 kOnAccent = IM_COL32_WHITE;  // in either theme

// Lengths are in ems of the body text, so everything follows the display's scale.
float em(float count);

inline constexpr float kBodyPixels = 15;

void apply_theme(Theme theme, float scale);

// Type at a multiple of the body size, while it lives.
class TypeSize {
 public:
  explicit TypeSize(float size, int font = 0);
  TypeSize(const TypeSize&) = delete;
  TypeSize& operator=(const TypeSize&) = delete;
  ~TypeSize() { ImGui::PopFont(); }
};

// The same in the medium weight.
struct Emphasis : TypeSize {
  explicit Emphasis(float size = 1) : TypeSize(size, 1) {}
};

inline ImVec2 operator+(ImVec2 a, ImVec2 b) { return {a.x + b.x, a.y + b.y}; }
inline ImVec2 operator-(ImVec2 a, ImVec2 b) { return {a.x - b.x, a.y - b.y}; }
inline ImVec2 operator*(ImVec2 a, float s) { return {a.x * s, a.y * s}; }

}  // namespace wavecut::ui
