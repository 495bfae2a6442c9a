#include "app/ui/window/workspace.hpp"

#include <array>

#include "app/ui/canvas/footer.hpp"
#include "app/ui/graph/view_panel.hpp"
#include "app/ui/inside/panels.hpp"
#include "app/ui/search/profile_panel.hpp"
#include "app/ui/widgets/controls.hpp"
#include "app/ui/window/lesson_pane.hpp"
#include "app/ui/window/overlays.hpp"
#include "app/ui/window/shortcuts.hpp"
#include "app/ui/window/transport.hpp"

namespace wavecut::ui {
namespace {

void draw_inside_plots(Model& model) {
  const Area room{ImGui::GetCursorScreenPos(), ImGui::GetContentRegionAvail()};
  if (model.uses(InsideTool::kWarps)) return draw_lanes(model, room);
  const float side = std::min(room.size.y, room.size.x / 4);
  draw_small_matrix(model, {room.corner + ImVec2{room.size.x - side, 0}, {side, side}});
  draw_arrays(model, {room.corner, room.size - ImVec2{side + em(0.5F), 0}});
}

}  // namespace

bool Workspace::animating() const {
  const Timeline* run = model_.running();
  return model_.busy() != nullptr || copying_ || state.pictures.filming() ||
         (state.shows_graph() &&
          (canvas_->unfinished() || model_.stage().moving() || (run != nullptr && run->playing()) ||
           (model_.lesson && model_.lesson->lesson->tour)));
}

void Workspace::follow_model() {
  if (std::exchange(rescues_, model_.rescues()) != model_.rescues())
    canvas_ = std::make_unique<Canvas>(model_);
  if (const auto now = model_.document(); now != document_.lock() || (!now && had_document_)) {
    document_ = now;
    had_document_ = now != nullptr;
    state.at_start = false;
    state.files.cancel();
  }
  if (model_.document() == nullptr && model_.busy() == nullptr) {
    state.at_start = true;
    model_.presenting = false;
  }
  const Page* page = model_.lesson ? &model_.lesson->page() : nullptr;
  if (const auto now = std::pair(page, model_.presenting); std::exchange(staged_, now) != now) {
    state.at_start = state.at_start && page == nullptr;
    parked_ = true;
    if (page == nullptr && !model_.presenting) {
      state.panes = std::exchange(own_panes_, std::nullopt).value_or(state.panes);
    } else {
      if (!own_panes_) own_panes_ = state.panes;
      state.panes.show(page != nullptr, page != nullptr && page->figures,
                       page != nullptr && page->plots);
    }
  }
  const ImGuiIO& io = ImGui::GetIO();
  parked_ = parked_ && model_.presenting && io.MouseDelta.x == 0 && io.MouseDelta.y == 0 &&
            io.MouseWheel == 0 && !ImGui::IsAnyMouseDown();
  if (parked_) ImGui::SetMouseCursor(ImGuiMouseCursor_None);
  if (model_.question) state.blank = false;
  constexpr std::array kPlotsExtra{0.0F, 0.0F, 4.0F, 1.0F, 3.0F};  // for each tab
  state.panes.plots.extra_ems = kPlotsExtra[static_cast<std::size_t>(model_.mode())];
  state.panes.controls.extra_ems = page != nullptr ? 2 : 0;
}

// Returns the room between them.
Area Workspace::draw_bars(FrameCost last_frame) {
  const ImVec2 display = ImGui::GetIO().DisplaySize;
  if (model_.presenting) return {{0, 0}, display};
  ImGui::PushStyleVarY(ImGuiStyleVar_FramePadding, em(0.5F));
  ImGui::BeginMainMenuBar();
  ImGui::PopStyleVar();
  draw_menus(state);
  if (state.shows_graph()) state.view_bar.draw(model_, *canvas_);
  const float top = ImGui::GetWindowHeight();
  ImGui::EndMainMenuBar();
  if (!state.shows_graph()) return {{0, top}, display - ImVec2{0, top}};

  const float bottom = display.y - em(1.8F);
  begin_pane("status", {{0, bottom}, {display.x, em(1.8F)}}, kBar, kNoScrolling);
  draw_status_bar(model_, canvas_->renderer(), last_frame);
  ImGui::End();
  return {{0, top}, {display.x, bottom - top}};
}

void Workspace::draw_controls() {
  constexpr std::array kTabs{"Graph", "BFS", "Profile", "Partition", "Inside"};
  if (model_.lesson) return draw_lesson(model_);
  if (int mode = static_cast<int>(model_.mode()); segmented(kTabs, mode))
    model_.set_mode(static_cast<Tab>(mode));
  switch (model_.mode()) {
    case Tab::kGraph:
      return graph_controls_.draw(model_, state.files);
    case Tab::kBfs:
      return bfs_controls_.draw(model_);
    case Tab::kProfile:
      return draw_profile_controls(model_);
    case Tab::kPartition:
      return partition_tab_.draw_controls(model_, state.files);
    case Tab::kInside:
      return draw_inside_controls(model_);
  }
}

void Workspace::draw_figures() {
  draw_found_vertex(model_, *canvas_);
  if (state.view_bar.shows_options) draw_view_options(model_);
  draw_warnings(model_);
  if (model_.mode() == Tab::kGraph)
    draw_graph_figures(*model_.document(), model_.stage().placement()->settings);
  if (model_.mode() == Tab::kBfs) draw_bfs_figures(model_);
  if (model_.mode() == Tab::kProfile) draw_profile_figures(model_);
  if (model_.shows_parts()) partition_tab_.draw_figures(model_, canvas_->hovered().part);
  if (model_.shows_walk()) draw_inside_figures(model_);
}

void Workspace::draw_plots() {
  if (model_.mode() == Tab::kGraph) draw_degree_plot(*model_.document());
  if (Timeline* run = model_.running()) draw_transport(*run);
  if (model_.mode() == Tab::kBfs) draw_level_plots(model_);
  if (model_.mode() == Tab::kProfile) draw_profile_plots(model_);
  if (model_.shows_parts()) partition_tab_.draw_plots(model_, canvas_->hovered().part);
  if (model_.shows_walk()) draw_inside_plots(model_);
}

void Workspace::draw_canvas(Area area, bool device_free) {
  const bool plain = model_.presenting || model_.lesson;
  // The number of steps might give a question away.
  const bool counts =
      plain && !state.panes.plots.shown && (!model_.lesson || model_.lesson->page().ask.empty());
  const Footer footer{model_.sentence(), legend_of(model_, !plain),
                      counts ? step_caption(model_) : ""};
  const float top = std::max(area.size.y - footer.height(), 1.0F);
  canvas_->captioned = !plain;
  begin_pane("canvas", {area.corner, {area.size.x, top}}, palette::kCanvas, kNoScrolling);
  try {
    unwinding([&] {
      canvas_->draw({area.corner, {area.size.x, top}}, parked_ ? nullptr : &partition_tab_.brush,
                    device_free);
    });
  } catch (const std::exception& failure) {
    model_.fail(failure);
  }
  ImGui::End();

  const Area below{area.corner + ImVec2{0, top}, {area.size.x, footer.height()}};
  begin_pane("foot", below, palette::kCanvas, kNoScrolling);
  footer.draw(below, plain ? 0 : em(3.2F));
  if (!plain) {
    const TypeSize type(0.9F);
    ImGui::SetCursorPos(below.size - ImVec2{em(3.8F), em(2.05F)});
    if (button("Fit", em(3))) model_.camera.reset();
    explain("Show the whole graph (F)");
  }
  ImGui::End();
}

// Returns the canvas's area.
Area Workspace::draw_panes(Area room, bool device_free) {
  const Panes::Areas areas = state.panes.arrange(room);
  const auto pane = [](const char* name, Area area, ImGuiWindowFlags flags, const auto& content) {
    if (area.size.x == 0 || area.size.y == 0) return;
    begin_pane(name, area, kPanel, flags);
    content();
    ImGui::End();
  };
  pane("controls", areas.controls, 0, [this] { draw_controls(); });
  pane("plots", areas.plots, kNoScrolling, [this] { draw_plots(); });
  pane("figures", areas.figures, 0, [this] { draw_figures(); });
  partition_tab_.end_frame(model_.inspector());
  draw_canvas(areas.canvas, device_free);
  model_.inside.pointed = std::exchange(model_.inside.pointing, {});
  if (!model_.presenting) state.panes.draw_dividers(areas);
  return areas.canvas;
}

void Workspace::draw(FrameCost last_frame, bool device_free) {
  handle_keys(state);
  follow_model();
  Area room = draw_bars(last_frame);
  if (state.at_start) {
    start_.draw(model_, state.files, room);
  } else if (model_.document() != nullptr) {
    room = draw_panes(room, device_free);
  }
  draw_notice(model_, recovery_, state.files, room);
  state.files.draw();
  state.pictures.draw(state.files, device_free);
  draw_shortcuts(std::exchange(state.opens_shortcuts, false));
  if (state.blank && model_.presenting)
    ImGui::GetForegroundDrawList()->AddRectFilled({0, 0}, ImGui::GetIO().DisplaySize,
                                                  IM_COL32_BLACK);

  copying_ = !device_free || recovery_.update();
  quit_ = interrupted_ && !copying_ && !model_.saving();
  if (!state.quitting || model_.saving()) return;
  recovery_.let_go();
  quit_ = true;
}

}  // namespace wavecut::ui
