// The panes that a lesson's page asks for, drawn without a window for a picture of the page.
#pragma once

#include "app/ui/window/panels.hpp"

namespace wavecut::ui {

class PagePanes {
 public:
  // A web page has the words and the transport bar of its own.
  enum class For : std::uint8_t { kSlide, kWeb };

  // The session's lesson must be on a page.
  PagePanes(Session& session, For use) : state_(session, [] {}), use_(use) {}

  // Returns the room that they leave for the graph.
  Area draw(Area room);
  // As they were last drawn.
  [[nodiscard]] const Panes::Areas& areas() const { return areas_; }

 private:
  WindowState state_;
  For use_;
  std::vector<Panel> panels_ = make_panels(state_);
  Panes::Areas areas_{};
};

}  // namespace wavecut::ui
