#include "app/ui/window/workspace.hpp"

#include <array>

#include "app/ui/canvas/footer.hpp"

#include "app/ui/lesson/lesson_pane.hpp"
#include "app/ui/search/profile_plots.hpp"
#include "app/ui/widgets/controls.hpp"
#include "app/ui/window/overlays.hpp"
#include "app/ui/window/shortcuts.hpp"

namespace wavecut::ui {

bool Workspace::animating() const {
  const Timeline* run = session_.viewport.timeline();
  return session_.jobs.busy() != nullptr || copying_ || state.pictures.animating() ||
         (state.shows_graph() &&
          (state.canvas->unfinished() || session_.viewport.arranger.moving() ||
           (run != nullptr && run->playing()) ||
           (session_.lessons.run && session_.lessons.run->lesson->tour)));
}

void Workspace::follow_session() {
  if (std::exchange(device_faults_, session_.recovery.count()) != session_.recovery.count())
    state.canvas = std::make_unique<Canvas>(session_.viewport, session_.device());
  if (const auto now = session_.document.engine(); now != engine_.lock() || (!now && had_graph_)) {
    engine_ = now;
    had_graph_ = now != nullptr;
    state.at_start = false;
    state.files.cancel();
  }
  if (!session_.document.engine() && session_.jobs.busy() == nullptr) {
    state.at_start = true;
    session_.lessons.presenting = false;
  }
  const Page* page = session_.lessons.run ? &session_.lessons.run->page() : nullptr;
  if (const auto now = std::pair(page, session_.lessons.presenting);
      std::exchange(panes_for_, now) != now) {
    state.at_start = state.at_start && page == nullptr;
    parked_ = true;
    if (page == nullptr && !session_.lessons.presenting) {
      state.panes = std::exchange(own_panes_, std::nullopt).value_or(state.panes);
    } else {
      if (!own_panes_) own_panes_ = state.panes;
      state.panes.show(page != nullptr, page != nullptr && page->figures,
                       page != nullptr && page->plots);
    }
  }
  const ImGuiIO& io = ImGui::GetIO();
  parked_ = parked_ && session_.lessons.presenting && io.MouseDelta.x == 0 &&
            io.MouseDelta.y == 0 && io.MouseWheel == 0 && !ImGui::IsAnyMouseDown();
  if (parked_) ImGui::SetMouseCursor(ImGuiMouseCursor_None);
  if (session_.messages.question) state.blank = false;
  state.panes.fit_to(session_.viewport, page != nullptr);
  state.panes.stacked |= state.edits_lesson() && page == nullptr;
  // Tuning is done on the heat map, so that is what the tab opens with.
  const bool tuning = state.shows_graph() && session_.viewport.settings.tab == Tab::kProfile &&
                      page == nullptr && session_.viewport.shows_search() &&
                      state.panes.plots.shown;
  if (!std::exchange(tuning_, tuning) && tuning)
    GuiContext::current()->enlarged.title = kHeatMapTitle;
}

// Returns the room between them.
Area Workspace::draw_bars(FrameCost last_frame) {
  const ImVec2 display = ImGui::GetIO().DisplaySize;
  if (session_.lessons.presenting) return {{0, 0}, display};
  ImGui::PushStyleVarY(ImGuiStyleVar_FramePadding, em(0.5F));
  ImGui::BeginMainMenuBar();
  ImGui::PopStyleVar();
  draw_menus(state);
  if (state.shows_graph()) state.view_bar.draw(session_.viewport, session_.messages, *state.canvas);
  const float top = ImGui::GetWindowHeight();
  ImGui::EndMainMenuBar();
  if (!state.shows_graph()) return {{0, top}, display - ImVec2{0, top}};

  const float bottom = display.y - em(1.8F);
  begin_pane("status", {{0, bottom}, {display.x, em(1.8F)}}, kBar, kNoScrolling);
  draw_status_bar(session_.viewport, state.canvas->renderer(), last_frame);
  ImGui::End();
  return {{0, top}, {display.x, bottom - top}};
}

void Workspace::draw_panels(Pane pane) {
  if (pane == Pane::kControls && session_.lessons.run)
    return draw_lesson(session_.lessons, session_.homework, session_.viewport, session_.messages,
                       &state.files);
  for (const Panel& panel : panels_) {
    if (panel.pane == pane && panel.shown()) panel.draw();
  }
}

void Workspace::draw_graph(Area area, const PointerTargets* targets, bool device_free) try {
  unwinding([&] { state.canvas->draw(area, targets, device_free); });
} catch (const std::exception& failure) {
  session_.jobs.fail(failure);
}

void Workspace::draw_canvas(Area area, bool device_free) {
  const bool plain = session_.lessons.presenting || session_.lessons.run;
  // The number of steps might give a question away.
  const bool counts = plain && !state.panes.plots.shown &&
                      (!session_.lessons.run || session_.lessons.run->page().shows_steps());
  const Footer footer{session_.viewport.sentence(), legend_of(session_.viewport, !plain),
                      counts ? step_caption(session_.viewport) : ""};
  const float top = std::max(area.size.y - footer.height(), 1.0F);
  state.canvas->captioned = !plain;
  const PointerTargets targets{session_.document.searcher, session_.document.partitions,
                               session_.drawing,           session_.messages,
                               session_.homework,          state.brush};
  begin_pane("canvas", {area.corner, {area.size.x, top}}, palette::kCanvas, kNoScrolling);
  draw_graph({area.corner, {area.size.x, top}}, parked_ ? nullptr : &targets, device_free);

  ImGui::End();

  const Area below{area.corner + ImVec2{0, top}, {area.size.x, footer.height()}};
  begin_pane("foot", below, palette::kCanvas, kNoScrolling);
  footer.draw(below, plain ? 0 : em(3.2F));
  if (!plain) {
    const TypeSize type(0.9F);
    ImGui::SetCursorPos(below.size - ImVec2{em(3.8F), em(2.05F)});
    if (button("Fit", em(3))) session_.viewport.settings.camera.reset();
    explain("Show the whole graph (F)");
  }
  ImGui::End();
}

// Returns the canvas's area.
Area Workspace::draw_panes(Area room, bool device_free) {
  if (state.edits_lesson()) {
    const float width = em(23);
    room.size.x -= width;
    draw_pane("editor", {room.corner + ImVec2{room.size.x, 0}, {width, room.size.y}}, 0,
              [this] { state.editor.draw(); });
  }
  const Panes::Areas areas = state.panes.arrange(room);
  const auto pane = [this](const char* name, Area area, ImGuiWindowFlags flags, Pane which) {
    draw_pane(name, area, flags, [&] { draw_panels(which); });
  };
  EnlargedPlot& enlarged = GuiContext::current()->enlarged;
  enlarged.pane = areas.canvas;
  enlarged.drawn = false;
  enlarged.draw_graph = [this, device_free](Area area) {
    state.canvas->captioned = false;
    draw_graph(area, nullptr, device_free);
  };
  const std::string wanted = enlarged.title;
  pane("controls", areas.controls, 0, Pane::kControls);
  pane("plots", areas.plots, kNoScrolling, Pane::kPlots);
  pane("figures", areas.figures, 0, Pane::kFigures);
  if (areas.figures.size.x > 0)
    GuiContext::current()->figures.push_back({"Pane of figures", areas.figures});
  session_.viewport.parts.selection.pointed = std::exchange(state.pointed_parts, {});
  if (!enlarged.drawn) {
    if (enlarged.title == wanted) enlarged.title.clear();  // its panel has gone
    draw_canvas(areas.canvas, device_free);
  }
  session_.viewport.inside.pointed = std::exchange(session_.viewport.inside.pointing, {});
  if (!session_.lessons.presenting) state.panes.draw_dividers(areas);
  return areas.canvas;
}

void Workspace::draw(FrameCost last_frame, bool device_free) {
  handle_keys(state);
  follow_session();
  GuiContext::current()->terms = state.at_start ? Terms() : terms_on_screen(session_.viewport);
  Area room = draw_bars(last_frame);
  if (state.at_start) {
    start_.draw(session_.opener, session_.drawing, state.files, room);
  } else if (session_.document.engine()) {
    room = draw_panes(room, device_free);
  }
  draw_notice(session_.messages, session_.jobs, session_.document, session_.saver, recovery_,
              state.files, room, session_.lessons.presenting);
  if (state.files.draw())
    session_.messages.error =
        "That dialog was for a graph that is no longer open, so nothing was opened or saved.";
  state.pictures.draw(state.files, device_free);
  draw_shortcuts(std::exchange(state.opens_shortcuts, false));
  draw_command_search(state);  // last, so that its Enter does not also answer what it opens
  if (state.blank && session_.lessons.presenting)
    ImGui::GetForegroundDrawList()->AddRectFilled({0, 0}, ImGui::GetIO().DisplaySize,
                                                  IM_COL32_BLACK);

  copying_ = !device_free || recovery_.update();
  quit_ = interrupted_ && !copying_ && !session_.saver.busy();
  if (!state.quitting || session_.saver.busy()) return;
  recovery_.let_go();
  quit_ = true;
}

}  // namespace wavecut::ui
