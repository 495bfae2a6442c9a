// What ImGui has drawn in its last frame, as pixels or as SVG. Both follow `ImGui::Render`, and
// have the framebuffer's pixels to each of ImGui's units.
#pragma once

#include "app/ui/widgets/gui_context.hpp"
#include "render/image.hpp"

namespace wavecut::ui {

// `ImGui::NewFrame`, for a frame to capture. Shapes for an SVG get no soft rim.
void begin_captured_frame(bool for_svg);

Image captured_image(Area area);
// Text stays text. Its letters must have been drawn in an earlier frame too.
std::string captured_svg(Area area);
// Only its words, as they were drawn, with a semicolon between two lines.
std::string captured_words(Area area);

}  // namespace wavecut::ui
