// What the user operates. Each returns true when the user has changed its value.
#pragma once

#include <optional>
#include <span>

#include "app/ui/widgets/widgets.hpp"

namespace wavecut::ui {

// Starts a row whose control fills the width that the label leaves.
void input_label(const char* label, std::string_view definition);

bool button(const char* label, float width = 0);
// In the accent colour: the one that the user most likely wants.
bool main_button(const char* label, float width = 0);
bool checkbox(const char* label, bool& value, std::string_view definition);
bool segmented(std::span<const char* const> labels, int& chosen);
// Quieter than `segmented`, for a second row of choices.
bool tabs(std::span<const char* const> labels, int& chosen,
          const std::function<std::string(int)>& definition = {});
// Shows `shown`. What is typed counts only once it is complete, and is then returned.
std::optional<std::string> text_input(const char* label, std::string shown, const char* hint,
                                      std::string_view definition);

struct DropdownItem {
  std::string title;
  std::string definition;
};
// A label that starts with # is not shown.
bool dropdown(const char* label, std::span<const DropdownItem> choices, int& chosen);

struct Range {
  double low;
  double high;
  const char* format;  // printf's; "%.0f" also keeps the value whole
};
// A track, which is logarithmic unless it starts at 0, and a box to type any value into.
bool slider(const char* label, double& value, const Range& range, std::string_view definition);

// For the content of a popup.
void close_on_escape();

// The width of each of two controls that share a row.
float half_row();

}  // namespace wavecut::ui
