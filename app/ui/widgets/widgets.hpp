// The words, figures and frames of panels. Text from a user's file is never taken as a format.
#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "app/ui/widgets/theme.hpp"

namespace wavecut::ui {

// Names the last item among the surface's landmarks.
void mark(std::string_view name);
void mark(std::string_view name, Area area);

// Offers the last item, or an area, for export.
void mark_figure(std::string name);
void mark_figure(std::string name, Area area);

// A table that scrolls. For its export, `draw` gets the size that shows the `whole`.
void draw_table(const char* name, ImVec2 size, ImVec2 whole,
                const std::function<void(ImVec2)>& draw);

// With an ellipsis in the middle, if it is wider than `width`.
std::string elided(const std::string& words, float width);

void text(std::string_view words, std::uint32_t colour = kText);
void paragraph(std::string_view words, std::uint32_t colour = kMuted);
void right_aligned(std::string_view words, std::uint32_t colour = kText);
// `remark` stands at the right of it.
void heading(std::string_view title, std::string_view remark = {});
// A tooltip on the last item.
void explain(std::string_view definition);
// Starts a line with a coloured dot.
void dot(Colour colour);
void ring();
// The same with a line, which runs through `colour(t)` from 0 to 1.
void swatch(const std::function<Colour(float)>& colour, float width = em(1.2F));

// Words on a dark patch, to be read over a picture. It takes no room.
void chip(ImVec2 corner, const std::string& words);

// Names the dot or swatch before it, and stays on the line.
void legend_entry(std::string_view label);

void stat(std::string_view label, std::string_view value, std::string_view definition);
// A large figure over its name, in the left or the right half of a row.
void headline(int column, std::string_view label, std::string_view value,
              std::string_view definition, Colour colour = rgb(kText),
              const std::function<void()>& after_label = {});

// A window over all others, in the middle. Calls `content` while it is open.
void modal(const char* name, ImVec2 size, const std::function<void()>& content);

inline constexpr ImGuiWindowFlags kNoScrolling =
    ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse;

// A fixed region of the window. Call `ImGui::End` after it.
void begin_pane(const char* name, Area area, std::uint32_t background = kPanel,
                ImGuiWindowFlags flags = 0);

}  // namespace wavecut::ui
