// Choosing a file to open or to save: the desktop's own dialog where there is one, else a picker of
// ours.
#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "app/ui/files/desktop_dialog.hpp"

namespace wavecut::ui {

// Unless that names a file, since the user has agreed to replace only the name that was given.
std::filesystem::path with_suffix_if_bare(const std::filesystem::path& path, const char* suffix);

class FileDialog {
 public:
  FileDialog();

  using Chosen = std::function<void(const std::string& path)>;

  void open(std::string title, Chosen then);
  // The suggestion may be a whole path.
  void save(std::string title, const std::filesystem::path& suggested, Chosen then);
  // For when what it was opened for has gone.
  void cancel();
  // Call every frame. True if a file was chosen in a desktop's dialog that had been cancelled.
  bool draw();
  // For the desktop's dialog, which cannot wake the window.
  [[nodiscard]] bool waiting() const { return desktop_.waiting() || !earlier_.empty(); }

 private:
  struct Entry {
    bool is_file;
    std::string name;

    friend auto operator<=>(const Entry&, const Entry&) = default;
  };

  void show(std::string title, std::string name, Chosen then);
  [[nodiscard]] bool saving() const { return !name_.empty(); }
  void go_to(const std::filesystem::path& path);
  void draw_picker();
  void set_aside();
  bool answer_earlier();

  std::string title_;
  std::string name_;  // suggested for saving
  Chosen then_;
  std::filesystem::path folder_;
  std::vector<Entry> entries_;
  std::string typed_;

  std::optional<std::string> chosen_;
  DesktopDialog desktop_;
  // SDL cannot close a dialog, so these are still on screen, and may still be answered.
  std::vector<std::pair<DesktopDialog, Chosen>> earlier_;
};

}  // namespace wavecut::ui
