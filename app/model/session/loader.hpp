// Replaces all that the document and the viewport hold by a scene, which a job has prepared.
#pragma once

#include "app/model/session/prepared_scene.hpp"
#include "app/model/viewport/viewport.hpp"
#include "kernels/device/fallback.hpp"

namespace wavecut {

class Loader {
 public:
  Loader(Fallback& fallback, Document& document, Viewport& viewport, Jobs& jobs,
         Messages& messages);

  // Any thread may ask.
  [[nodiscard]] Device& device() const { return fallback_.device(); }

  // It does not ask about unsaved work. `then` follows if it succeeds.
  void show_scene(Scene scene, JobSlot::Finish then);
  // For any other job that ends in `adopt`. After a fault of the device it is started again, so it
  // must hold nothing there.
  void start(const JobSlot::Job& job);
  // For one that does: `again` asks for it anew.
  void start(const JobSlot::Job& job, std::function<void()> again);
  void adopt(const Scene& scene, PreparedScene prepared);
  [[nodiscard]] bool busy() const { return slot_.busy(); }

  // While a failed device is being replaced, loads wait, and so does the last action that is put
  // off.
  void hold() { held_ = true; }
  [[nodiscard]] bool held() const { return held_; }
  void put_off(std::function<void()> action) { put_off_ = std::move(action); }
  void release();
  // As that, but all that has waited is dropped.
  void abandon();

 private:
  Fallback& fallback_;
  Document& document_;
  Viewport& viewport_;
  Messages& messages_;
  bool held_ = false;
  std::function<void()> again_;  // while a load has not succeeded
  std::function<void()> put_off_;
  JobSlot slot_;
};

}  // namespace wavecut
