#include "app/ui/window/page_panes.hpp"

#include "app/ui/lesson/lesson_pane.hpp"

namespace wavecut::ui {

Area PagePanes::draw(Area room) {
  Session& session = state_.session;
  if (!session.lessons.run) return room;
  const Page& page = session.lessons.run->page();
  GuiContext::current()->terms = terms_on_screen(session.viewport);
  state_.panes.show(use_ == For::kSlide, page.figures, page.plots);
  state_.panes.fit_to(session.viewport, true);
  if (use_ == For::kWeb && session.viewport.timeline() != nullptr)
    state_.panes.plots.extra_ems -= 2;
  areas_ = state_.panes.arrange(room);
  draw_pane("words", areas_.controls, 0, [&] {
    draw_lesson(session.lessons, session.homework, session.viewport, session.messages, nullptr);
  });
  const auto draw_panels_of = [&](Pane pane) {
    for (const Panel& panel : panels_) {
      if (panel.pane == pane && panel.shown() && (use_ == For::kSlide || !panel.is_control))
        panel.draw();
    }
  };
  draw_pane("plots", areas_.plots, kNoScrolling, [&] { draw_panels_of(Pane::kPlots); });
  draw_pane("figures", areas_.figures, kNoScrolling, [&] { draw_panels_of(Pane::kFigures); });
  return areas_.canvas;
}

}  // namespace wavecut::ui
