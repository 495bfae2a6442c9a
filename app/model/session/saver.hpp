// Writes the user's files in the background, one after another.
#pragma once

#include <deque>

#include "app/model/session/unsaved_work.hpp"

namespace wavecut {

class Saver {
 public:
  static constexpr const char* kNotSaved =
      "The device failed, and the file was not saved. Save it again.";

  Saver(const Viewport& viewport, UnsavedWork& unsaved, std::vector<GraphSource>& recent,
        Jobs& jobs, Messages& messages)
      : viewport_(viewport),
        unsaved_(unsaved),
        recent_(recent),
        jobs_(jobs),
        messages_(messages),
        slot_(jobs, JobKind::kSave) {}

  // `then` follows one that succeeds.
  void save(
      const std::filesystem::path& path, std::function<void()> write, JobSlot::Finish then = [] {});
  void save_scene(const std::filesystem::path& path, JobSlot::Finish then = [] {});
  // For `then`: adds to the notice that the file was saved.
  void warn(const std::string& warning) { messages_.notice += "\nWarning: " + warning; }
  void update();

  [[nodiscard]] bool busy() const { return !waiting_.empty() || slot_.busy(); }
  // Empty until the scene has a name.
  [[nodiscard]] const std::filesystem::path& scene_path() const { return unsaved_.scene_path(); }

 private:
  const Viewport& viewport_;
  UnsavedWork& unsaved_;
  std::vector<GraphSource>& recent_;
  Jobs& jobs_;
  Messages& messages_;
  std::deque<JobSlot::Job> waiting_;
  JobSlot slot_;
};

}  // namespace wavecut
