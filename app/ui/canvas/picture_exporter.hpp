// Takes pictures of a viewport, as the window shows it but at any size, and without a window.
#pragma once

#include "app/ui/canvas/canvas.hpp"
#include "app/ui/canvas/framing.hpp"
#include "app/ui/widgets/fonts.hpp"

namespace wavecut::ui {

// Empty if `path` names a format for one picture or, if `moving`, for a run of them.
std::string fault_in_picture_name(const std::filesystem::path& path, bool moving);

// The length of a video that sets none. `run` may be null.
double usual_seconds(const Timeline* run, const VideoSettings& video);

// Needs a GL context, and a viewport of an open document.
class PictureExporter {
 public:
  // Draws panes into the room, and returns what they leave.
  using Surround = std::function<Area(Area room)>;

  PictureExporter(Viewport& viewport, Device& device, Framing framing, Surround surround = {});

  [[nodiscard]] Image draw_image();
  // What that has written there, for those who cannot see it.
  [[nodiscard]] std::string words_in(Area area);
  // For whatever measures type.
  void in_context(const std::function<void()>& measure);

  // Takes the picture, and returns what writes it, as SVG or PNG by its name, on any thread.
  [[nodiscard]] std::function<void()> still(const std::filesystem::path& path);

  // Returns how many frames it takes. Throws if the viewport cannot play it.
  std::size_t start_animation(const VideoSettings& video);
  // The viewport's own timeline and camera stay where they are.
  Image next_frame();

  [[nodiscard]] const Renderer& renderer() const { return canvas_.renderer(); }

  [[nodiscard]] const View& view() const { return canvas_.view(); }

 private:
  void compose(Area area);
  void draw_frame(bool for_svg);

  Viewport& viewport_;
  Framing framing_;
  Surround surround_;
  bool panes_settled_ = false;
  GuiContext* window_ = GuiContext::current();  // or null; current again between calls
  Canvas canvas_;
  GuiContext gui_;
  Fonts fonts_{[] {}};
  VideoSettings video_;    // with nothing left open
  std::size_t steps_ = 0;  // of the timeline
  std::size_t frames_ = 0;
  std::size_t drawn_ = 0;
};

}  // namespace wavecut::ui
