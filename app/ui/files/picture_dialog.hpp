// File → Export a picture or a video: its settings, and its progress.
#pragma once

#include <future>

#include "app/model/session/saver.hpp"
#include "app/ui/canvas/picture_exporter.hpp"
#include "app/ui/files/file_dialog.hpp"

namespace wavecut::ui {

struct WindowCapture {
  std::filesystem::path path;
  std::string figure;  // empty for the whole window
  int width;
  int height;  // of a plot; all else keeps its shape
};

class PictureDialog {
 public:
  PictureDialog(Viewport& viewport, Saver& saver, Jobs& jobs, Messages& messages,
                std::function<void()> wake)
      : viewport_(viewport),
        saver_(saver),
        jobs_(jobs),
        messages_(messages),
        writer_(std::move(wake)) {}

  void open() {
    opening_ = true;
    if (const std::string& plot = GuiContext::current()->enlarged.title; !plot.empty())
      figure_ = plot;
  }
  // What only the window itself can draw, once.
  std::optional<WindowCapture> take_capture() { return std::exchange(capture_, std::nullopt); }
  // Call every frame.
  void draw(FileDialog& files, bool device_free);
  [[nodiscard]] bool animating() const { return animation_ != nullptr; }

 private:
  // Frames are drawn on the window's thread, and encoded on the writer's.
  struct Animation {
    PictureExporter exporter;
    std::vector<std::promise<Image>> frames{};
    std::size_t drawn = 0;
  };

  void draw_settings(FileDialog& files);
  const Figure* choose_subject();
  void draw_video_settings();
  void draw_progress();
  void start(const std::filesystem::path& path, bool frames);
  void draw_next_frames();

  Viewport& viewport_;
  Saver& saver_;
  Jobs& jobs_;
  Messages& messages_;
  Framing framing_;
  VideoSettings video_;
  std::optional<std::string> figure_;  // as in `WindowCapture`; none for the graph
  std::optional<WindowCapture> capture_;
  int format_ = 0;
  bool opening_ = false;
  JobSlot writer_;
  std::unique_ptr<Animation> animation_;  // goes first, which ends the writer's wait
};

}  // namespace wavecut::ui
