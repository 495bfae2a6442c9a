#include "app/model/session/saver.hpp"

#include "app/model/session/captured_scene.hpp"
#include "app/model/storage/recent_files.hpp"
#include "app/scene/scene_file.hpp"
#include "core/text.hpp"

namespace wavecut {

void Saver::save(const std::filesystem::path& path, std::function<void()> write,
                 JobSlot::Finish then) {
  messages_.clear();
  waiting_.emplace_back([this, path, engine = viewport_.document().engine(),
                         write = std::move(write), then = std::move(then)](Progress& progress) {
    progress.begin("Saving");
    if (engine) engine->host().protect_from(path);
    write();
    return [=, this] {
      messages_.notice = "Saved " + path.string();
      then();
    };
  });
  update();
}

void Saver::save_scene(const std::filesystem::path& path, JobSlot::Finish then) try {
  if (!lower_case(path.string()).ends_with(".json")) {
    messages_.error = fmt::format("{}: a scene's name must end in .json", path.string());
    return;
  }
  const std::shared_ptr<Engine>& engine = viewport_.document().engine();
  const auto write = [path, engine, scene = std::make_shared<Scene>(capture_scene(viewport_))] {
    scene->checksum = engine->checksum();
    write_scene(path, std::move(*scene));
  };
  save(path, write, [this, path, engine, kept = unsaved_.snapshot(), then = std::move(then)] {
    if (engine != viewport_.document().engine()) return;
    unsaved_.keep(kept, path);
    recent_ = add_recent_file({path.string()});
    then();
  });
} catch (const DeviceFault& fault) {
  jobs_.fail(fault);
  messages_.error = kNotSaved;
}

void Saver::update() {
  if (slot_.busy() || waiting_.empty()) return;
  slot_.start(std::move(waiting_.front()));
  waiting_.pop_front();
}

}  // namespace wavecut
