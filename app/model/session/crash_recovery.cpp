#include "app/model/session/crash_recovery.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include "app/model/lesson/library.hpp"
#include "app/model/session/captured_scene.hpp"
#include "app/model/storage/state_folder.hpp"
#include "app/scene/scene_file.hpp"

namespace wavecut {
namespace {

constexpr const char* kCopyName = "unsaved.scene.json";

}  // namespace

std::optional<CrashRecovery::Folder> CrashRecovery::claim(const std::filesystem::path& path) {
  const int folder = open(path.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  if (folder < 0) return std::nullopt;
  const std::shared_ptr<void> lock(nullptr, [folder](void*) { close(folder); });
  if (flock(folder, LOCK_EX | LOCK_NB) != 0) return std::nullopt;
  return Folder{path, lock};
}

CrashRecovery::CrashRecovery(Session& session) : session_(session) { find_left(); }

CrashRecovery::~CrashRecovery() {
  writer_.reset();
  std::error_code in_use;
  if (own_) std::filesystem::remove(own_->path, in_use);
}

void CrashRecovery::find_left() {
  left_.reset();
  std::error_code error;
  for (std::filesystem::directory_iterator at(state_path("recovery"), error), end;
       !left_ && at != end; at.increment(error)) {
    if (std::filesystem::exists(at->path() / kCopyName, error)) left_ = claim(at->path());
  }
}

void CrashRecovery::discard() {
  std::error_code ignored;
  if (left_) std::filesystem::remove_all(left_->path, ignored);
  find_left();
}

void CrashRecovery::recover() {
  if (!left_) return;
  session_.unsaved.unless_unsaved([this, path = left_->path / kCopyName] {
    try {
      session_.loader.show_scene(std::get<Scene>(read_scene_or_lesson(path.string())), [this] {
        session_.lessons.run.reset();
        session_.unsaved.keep_nothing();
        // Its copy is now this window's, so a second crash loses nothing either.
        let_go();
        own_ = std::exchange(left_, std::nullopt);
        copied_ = session_.unsaved.snapshot();
        find_left();
      });
      opening_ = true;
    } catch (const std::exception& failure) {
      session_.messages.error = describe(failure);
    }
  });
}

void CrashRecovery::let_go() {
  writer_ = std::make_unique<JobSlot>([] {});  // waits for the old one, which may be writing
  copied_.reset();
  std::error_code ignored;
  if (own_) std::filesystem::remove_all(own_->path, ignored);
  own_.reset();
}

bool CrashRecovery::update() {
  static constexpr double kLeastPauseMs = 500;
  opening_ = opening_ && session_.jobs.busy() != nullptr;
  try {
    writer_->collect();
  } catch (const std::exception& failure) {
    session_.messages.error =
        fmt::format("unsaved work would not survive a crash: {}", describe(failure));
    pause_ms_ = HUGE_VAL;  // once for each graph is enough to say so
  }
  if (writer_->progress() != nullptr) return true;
  if (session_.document.engine() == nullptr) {
    // If the device could not be replaced, the copy is all that is left.
    if (own_ && session_.jobs.busy() == nullptr) left_ = std::exchange(own_, std::nullopt);
    return false;
  }
  if (std::exchange(engine_, session_.document.engine()).lock() != session_.document.engine() &&
      pause_ms_ == HUGE_VAL)
    pause_ms_ = 0;
  if (session_.unsaved.description().empty()) {
    if (copied_) let_go();
    return false;
  }
  if (copied_ == session_.unsaved.snapshot() || pause_ms_ == HUGE_VAL) return false;
  if (since_copy_.ms() < pause_ms_) return true;

  if (std::error_code absent; !own_ && !state_path("recovery").empty()) {
    std::filesystem::create_directories(state_path("recovery"), absent);
    std::string name = state_path("recovery") / "XXXXXX";
    if (mkdtemp(name.data()) != nullptr) own_ = claim(name);
  }
  copied_ = session_.unsaved.snapshot();
  writer_->start(
      [this, folder = own_, engine = session_.document.engine(),
       scene = std::make_shared<Scene>(capture_scene(session_.viewport))](Progress& progress) {
        if (!folder) throw Error("{} cannot be written", state_path("recovery").string());
        scene->checksum = engine->checksum();
        write_scene(folder->path / kCopyName, std::move(*scene), true);
        // A large scene is copied more seldom.
        return [this, ms = progress.elapsed_ms()] {
          pause_ms_ = std::max(kLeastPauseMs, 5 * ms);
          since_copy_ = {};
        };
      });
  return true;
}

}  // namespace wavecut
