// File → Export a picture or a video: its settings, and its progress.
#pragma once

#include <future>

#include "app/ui/canvas/picture_exporter.hpp"
#include "app/ui/files/file_dialog.hpp"

namespace wavecut::ui {

class PictureDialog {
 public:
  PictureDialog(Model& model, std::function<void()> wake)
      : model_(model), writer_(std::move(wake)) {}

  void open() { opening_ = true; }
  // Call every frame.
  void draw(FileDialog& files, bool device_free);
  [[nodiscard]] bool filming() const { return film_ != nullptr; }

 private:
  // Frames are drawn on the window's thread, and encoded on the writer's.
  struct Filming {
    PictureExporter exporter;
    std::vector<std::promise<Image>> frames{};
    std::size_t drawn = 0;
  };

  void draw_settings(FileDialog& files);
  void draw_progress();
  void start(const std::filesystem::path& path, bool frames);
  void film_on();

  Model& model_;
  Framing framing_;
  int format_ = 0;
  bool opening_ = false;
  Worker writer_;
  std::unique_ptr<Filming> film_;  // goes first, which ends the writer's wait
};

}  // namespace wavecut::ui
