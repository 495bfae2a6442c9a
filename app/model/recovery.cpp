#include "app/model/recovery.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include "app/model/state_folder.hpp"
#include "app/scene/library.hpp"
#include "app/scene/scene_file.hpp"

namespace wavecut {
namespace {

constexpr const char* kCopyName = "unsaved.scene.json";

}  // namespace

std::optional<Recovery::Folder> Recovery::claim(const std::filesystem::path& path) {
  const int folder = open(path.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  if (folder < 0) return std::nullopt;
  const std::shared_ptr<void> lock(nullptr, [folder](void*) { close(folder); });
  if (flock(folder, LOCK_EX | LOCK_NB) != 0) return std::nullopt;
  return Folder{path, lock};
}

Recovery::Recovery(Model& model) : model_(model) { find_left(); }

Recovery::~Recovery() {
  writer_.reset();
  std::error_code in_use;
  if (own_) std::filesystem::remove(own_->path, in_use);
}

void Recovery::find_left() {
  left_.reset();
  std::error_code error;
  for (std::filesystem::directory_iterator at(state_path("recovery"), error), end;
       !left_ && at != end; at.increment(error)) {
    if (std::filesystem::exists(at->path() / kCopyName, error)) left_ = claim(at->path());
  }
}

void Recovery::discard() {
  std::error_code ignored;
  if (left_) std::filesystem::remove_all(left_->path, ignored);
  find_left();
}

void Recovery::recover() {
  if (!left_) return;
  model_.unless_unsaved([this, path = left_->path / kCopyName] {
    try {
      model_.show_scene(std::get<Scene>(read_scene_or_lesson(path.string())), [this] {
        model_.lesson.reset();
        model_.keep_nothing();
        // Its copy is now this window's, so a second crash loses nothing either.
        let_go();
        own_ = std::exchange(left_, std::nullopt);
        copied_ = model_.work();
        find_left();
      });
      opening_ = true;
    } catch (const std::exception& failure) {
      model_.error = describe(failure);
    }
  });
}

void Recovery::let_go() {
  writer_ = std::make_unique<Worker>([] {});  // waits for the old one, which may be writing
  copied_.reset();
  std::error_code ignored;
  if (own_) std::filesystem::remove_all(own_->path, ignored);
  own_.reset();
}

bool Recovery::update() {
  static constexpr double kLeastPauseMs = 500;
  opening_ = opening_ && model_.busy() != nullptr;
  try {
    writer_->collect();
  } catch (const std::exception& failure) {
    model_.error = fmt::format("unsaved work would not survive a crash: {}", describe(failure));
    pause_ms_ = HUGE_VAL;  // once for each graph is enough to say so
  }
  if (writer_->progress() != nullptr) return true;
  if (model_.document() == nullptr) {
    // If a rescue has failed, the copy is all that is left.
    if (own_ && model_.busy() == nullptr) left_ = std::exchange(own_, std::nullopt);
    return false;
  }
  if (std::exchange(document_, model_.document()).lock() != model_.document() &&
      pause_ms_ == HUGE_VAL)
    pause_ms_ = 0;
  if (model_.unsaved().empty()) {
    if (copied_) let_go();
    return false;
  }
  if (copied_ == model_.work() || pause_ms_ == HUGE_VAL) return false;
  if (since_copy_.ms() < pause_ms_) return true;

  if (std::error_code absent; !own_ && !state_path("recovery").empty()) {
    std::filesystem::create_directories(state_path("recovery"), absent);
    std::string name = state_path("recovery") / "XXXXXX";
    if (mkdtemp(name.data()) != nullptr) own_ = claim(name);
  }
  copied_ = model_.work();
  writer_->start([this, folder = own_, document = model_.document(),
                  scene = std::make_shared<Scene>(model_.scene())](Progress& progress) {
    if (!folder) throw Error("{} cannot be written", state_path("recovery").string());
    scene->checksum = document->checksum();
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
