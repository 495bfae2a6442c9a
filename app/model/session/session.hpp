// All that a window or a drawing command holds, as owners with one job each. It builds them, and
// moves them on once a frame. It knows nothing of ImGui, and never waits.
#pragma once

#include "app/model/session/device_recovery.hpp"
#include "app/model/session/drawing_editor.hpp"
#include "app/model/session/homework.hpp"
#include "app/model/session/lesson_editor.hpp"
#include "app/model/session/opener.hpp"
#include "app/model/session/web_exporter.hpp"

namespace wavecut {

// Only whoever puts a front end together takes all of it; a panel takes the owners that it needs.
class Session {
 public:
  // `wake` is called from other threads when `update` has something to do.
  Session(Device& device, std::function<void()> wake)
      : fallback_(device), jobs(messages, std::move(wake)) {}

  // Takes in finished jobs, starts those that are missing, and moves the timeline on.
  void update(double elapsed_seconds);
  // Waits for all jobs and moves to end, as a command does. Throws what the error would show.
  void finish();

  [[nodiscard]] Device& device() const { return fallback_.device(); }

 private:
  void start_missing_jobs();

  Fallback fallback_;
  unsigned requests_ = 0;  // of the viewport, that it has answered
  bool timed_beside_layout_ = false;

 public:
  // Whether a graph is searched once all else is done, for what tooltips and lessons say of levels.
  bool searches_unasked = true;

  // Each refers only to those above it.
  Messages messages;
  Jobs jobs;
  Document document{jobs, messages};
  Viewport viewport{document, jobs, messages};
  Loader loader{fallback_, document, viewport, jobs, messages};
  UnsavedWork unsaved{viewport, loader, messages};
  LessonPlayer lessons{document, viewport, loader, unsaved, jobs, messages};
  Opener opener{document, viewport, loader, unsaved, lessons, messages};
  Saver saver{viewport, unsaved, opener.recent, jobs, messages};
  DrawingEditor drawing{viewport, loader, unsaved, lessons, jobs, messages};
  Homework homework{lessons, document, viewport, saver};
  LessonEditor editor{viewport, loader, lessons, unsaved, saver};
  WebExporter web{fallback_, jobs, messages};
  DeviceRecovery recovery{fallback_, document, viewport, loader, unsaved, jobs, messages};
};

}  // namespace wavecut
