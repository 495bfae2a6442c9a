// A copy of unsaved work, which outlives a crash.
#pragma once

#include "app/model/session/session.hpp"

namespace wavecut {

// Each window holds a lock on a folder of its own. One that nobody holds was left by a crash.
class CrashRecovery {
 public:
  explicit CrashRecovery(Session& session);
  CrashRecovery(const CrashRecovery&) = delete;
  CrashRecovery& operator=(const CrashRecovery&) = delete;
  // The copy stays, unless the user has let the work go.
  ~CrashRecovery();

  // Call every frame. True while a copy is yet to be written.
  bool update();
  // The user has quit, and chosen not to save.
  void let_go();

  // Whether a crash has left work, which `recover` opens.
  [[nodiscard]] bool offered() const { return left_.has_value() && !opening_; }
  void recover();
  void discard();
  void put_off() { left_.reset(); }

 private:
  struct Folder {
    std::filesystem::path path;
    std::shared_ptr<void> lock;
  };

  static std::optional<Folder> claim(const std::filesystem::path& path);
  void find_left();

  Session& session_;
  std::optional<Folder> own_;
  std::optional<Folder> left_;
  std::weak_ptr<const Engine> engine_;
  bool opening_ = false;
  std::optional<UnsavedWork::Snapshot> copied_;
  Stopwatch since_copy_;
  double pause_ms_ = 0;
  std::unique_ptr<JobSlot> writer_ = std::make_unique<JobSlot>([] {});
};

}  // namespace wavecut
