// The controls that panels are made of. Text from a user's file is never taken as a format.
#pragma once

#include <map>
#include <span>
#include <string>
#include <string_view>

#include "app/ui/theme.hpp"

namespace wavecut::ui {

struct Area {
  ImVec2 corner;
  ImVec2 size;
};

// Where each named control was last drawn, so that something outside can point at it.
using Landmarks = std::map<std::string, Area, std::less<>>;
// Names the last item in the `Landmarks` that ImGui's user data points to.
void mark(std::string_view name);

void text(std::string_view words, std::uint32_t colour = kText);
void paragraph(std::string_view words, std::uint32_t colour = kMuted);
void right_aligned(std::string_view words, std::uint32_t colour = kText);
void heading(std::string_view title);
// A tooltip on the last item.
void explain(std::string_view definition);
// Starts a line with a coloured dot.
void dot(Colour colour);

void stat(std::string_view label, std::string_view value, std::string_view definition);
// A large figure over its name, in the left or the right half of a row.
void headline(int column, std::string_view label, std::string_view value,
              std::string_view definition, Colour colour = rgb(kText));

// Starts a row whose control fills the width that the label leaves.
void field_label(const char* label, std::string_view definition);

// Controls return true when the user has changed the value.
bool button(const char* label, float width = 0);
bool segmented(std::span<const char* const> labels, int& chosen);

struct Range {
  double low;
  double high;
  const char* format;  // printf's; "%.0f" also keeps the value whole
};
// A logarithmic track, and a box to type any value in the range.
bool slider(const char* label, double& value, const Range& range, std::string_view definition);

// A fixed region of the window. Call `ImGui::End` after it.
void begin_pane(const char* name, Area area, std::uint32_t background = kPanel,
                ImGuiWindowFlags flags = 0);

}  // namespace wavecut::ui
