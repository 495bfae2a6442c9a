// File → Export a picture or a video: its settings, and its progress.
#pragma once

#include <future>

#include "app/model/session/saver.hpp"
#include "app/ui/canvas/picture_exporter.hpp"
#include "app/ui/files/file_dialog.hpp"

namespace wavecut::ui {

class PictureDialog {
 public:
  PictureDialog(Viewport& viewport, Saver& saver, Jobs& jobs, Messages& messages,
                std::function<void()> wake)
      : viewport_(viewport),
        saver_(saver),
        jobs_(jobs),
        messages_(messages),
        writer_(std::move(wake)) {}

  void open() { opening_ = true; }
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
  void draw_progress();
  void start(const std::filesystem::path& path, bool frames);
  void draw_next_frames();

  Viewport& viewport_;
  Saver& saver_;
  Jobs& jobs_;
  Messages& messages_;
  Framing framing_;
  int format_ = 0;
  bool opening_ = false;
  JobSlot writer_;
  std::unique_ptr<Animation> animation_;  // goes first, which ends the writer's wait
};

}  // namespace wavecut::ui
