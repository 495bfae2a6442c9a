// Choosing a file to open: the desktop's own dialog where there is one, else a picker of ours.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "app/model/worker.hpp"

namespace wavecut::ui {

class FileDialog {
 public:
  explicit FileDialog(std::function<void()> wake);

  void show();
  // Call every frame. Returns a path once, when the user has chosen it.
  std::optional<std::string> draw();

 private:
  struct Entry {
    bool is_file;
    std::string name;

    friend auto operator<=>(const Entry&, const Entry&) = default;
  };

  void go_to(const std::filesystem::path& path);
  void draw_picker();

  std::filesystem::path folder_;
  std::vector<Entry> entries_;
  std::string typed_;
  bool opening_picker_ = false;
  std::optional<std::string> chosen_;
  Worker desktop_;
};

}  // namespace wavecut::ui
