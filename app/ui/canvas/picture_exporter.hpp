// Takes pictures of a viewport, as the window shows it but at any size, and without a window.
#pragma once

#include "app/ui/canvas/canvas.hpp"
#include "app/ui/widgets/fonts.hpp"

namespace wavecut::ui {

struct Framing {
  int width = 1920;
  int height = 1080;
  Theme theme = Theme::kDark;
  bool legend = true;  // with the step and its sentence
};

// Empty if `path` names a format for one picture or, if `moving`, for a run of them.
std::string fault_in_picture_name(const std::filesystem::path& path, bool moving);

// Needs a GL context, and a viewport of an open document.
class PictureExporter {
 public:
  PictureExporter(Viewport& viewport, Device& device, Framing framing);

  // Takes the picture, and returns what writes it, as SVG or PNG by its name, on any thread.
  [[nodiscard]] std::function<void()> still(const std::filesystem::path& path);

  // Starts the timeline that is on screen over, and returns how many frames it takes.
  std::size_t start_animation();
  // The viewport's own timeline stays where it is.
  Image next_frame();

  [[nodiscard]] const Renderer& renderer() const { return canvas_.renderer(); }

 private:
  void compose();
  Image draw_image(Svg* svg = nullptr);

  Viewport& viewport_;
  Framing framing_;
  GuiContext* window_ = GuiContext::current();  // or null; current again between calls
  Canvas canvas_;
  GlObject texture_ = GlObject::texture();
  GlObject framebuffer_ = GlObject::framebuffer();
  GuiContext gui_;
  Fonts fonts_{[] {}};
  Timeline animation_;
};

}  // namespace wavecut::ui
