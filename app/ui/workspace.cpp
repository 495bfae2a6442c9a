#include "app/ui/workspace.hpp"

#include <array>

#include "app/build_info.hpp"
#include "app/ui/export_menu.hpp"
#include "app/ui/overlays.hpp"
#include "app/ui/profile_panel.hpp"
#include "app/ui/transport.hpp"
#include "app/ui/view_panel.hpp"
#include "core/generators/generate.hpp"

namespace wavecut::ui {
namespace {

constexpr std::array kModeLabels{"Graph", "BFS", "Profile", "Partition"};

void draw_help() {
  constexpr std::array<std::pair<const char*, const char*>, 16> kKeys{{
      {"Play or pause", "Space"},
      {"Step", "Left, Right"},
      {"Ten steps", "Shift+Left, Shift+Right"},
      {"First or last step", "Home, End"},
      {"Choose the source", "Click"},
      {"Add a source", "Shift+Click"},
      {"Select a part", "Click"},
      {"Undo or redo a stroke", "Ctrl+Z, Ctrl+Y"},
      {"Pan", "Drag, with any button"},
      {"Orbit in 3D", "Drag; Shift-drag pans"},
      {"Zoom", "Scroll"},
      {"Move a vertex", "Drag it, in a small graph"},
      {"Find a vertex", "Ctrl+F, or right-click it"},
      {"Next view, its options", "V, O"},
      {"Choose a tab", "1, 2, 3, 4"},
      {"Cancel or dismiss", "Esc"},
  }};
  for (const auto& [action, keys] : kKeys) {
    text(action);
    ImGui::SameLine(em(12));
    text(keys, kMuted);
  }
  ImGui::Separator();
  text(fmt::format("Wavecut {}", build_commit()), kMuted);
}

}  // namespace

Workspace::Workspace(Model& model, std::function<void()> wake)
    : model_(model), canvas_(model.device()), dialog_(std::move(wake)) {}

bool Workspace::animating() const {
  const Timeline* run = model_.running();
  return model_.busy() != nullptr || canvas_.unfinished() ||
         (model_.document() != nullptr && model_.stage().moving()) ||
         (run != nullptr && run->playing());
}

void Workspace::open_file() {
  dialog_.open("Open a graph", [this](const std::string& path) { model_.open_any(path); });
}

void Workspace::toggle_panels() {
  const bool show = !(panes_.controls.shown || panes_.figures.shown || panes_.plots.shown);
  panes_.controls.shown = panes_.figures.shown = panes_.plots.shown = show;
}

float Workspace::draw_menu_bar() {
  ImGui::PushStyleVarY(ImGuiStyleVar_FramePadding, em(0.5F));
  ImGui::BeginMainMenuBar();
  ImGui::PopStyleVar();
  {
    const Emphasis emphasis;
    text("Wavecut", palette::kPlain);
  }
  ImGui::Dummy({em(0.3F), 0});
  if (ImGui::BeginMenu("File")) {
    if (ImGui::MenuItem("Open…", "Ctrl+O")) open_file();
    draw_recent_menu(model_);
    if (ImGui::MenuItem("Open a partition…", nullptr, false, model_.document() != nullptr))
      ask_for_part_file(model_, dialog_);
    if (ImGui::BeginMenu("Generate")) {
      for (const Generator& generator : generators()) {
        if (ImGui::MenuItem(std::string(generator.title).c_str()))
          model_.open(fmt::format("{}{}", kGeneratorPrefix, generator.name));
      }
      ImGui::EndMenu();
    }
    draw_export_menu(model_, dialog_);
    ImGui::Separator();
    if (ImGui::MenuItem("Quit", "Ctrl+Q")) ask_to_quit();
    ImGui::EndMenu();
  } else {
    mark("File");
  }
  if (ImGui::BeginMenu("View")) {
    if (ImGui::MenuItem("Fit the graph", "F")) canvas_.fit();
    ImGui::Separator();
    ImGui::MenuItem("Controls", nullptr, &panes_.controls.shown);
    ImGui::MenuItem("Figures", nullptr, &panes_.figures.shown);
    ImGui::MenuItem("Plots", nullptr, &panes_.plots.shown);
    if (ImGui::MenuItem("Hide or show all", "H")) toggle_panels();
    ImGui::EndMenu();
  }
  if (ImGui::BeginMenu("Help")) {
    draw_help();
    ImGui::EndMenu();
  }
  if (model_.document() != nullptr) view_bar_.draw(model_, canvas_);
  const float height = ImGui::GetWindowHeight();
  ImGui::EndMainMenuBar();
  return height;
}

void Workspace::ask_to_quit() {
  model_.unless_unsaved([this] { quit_ = true; });
}

// One thing at a time, and what loses work last.
void Workspace::escape() {
  if (model_.question || !model_.error.empty() || !model_.saved.empty()) {
    model_.question.reset();
    model_.clear_messages();
  } else if (model_.document() != nullptr && model_.stage().found != kNoVertex) {
    model_.stage().found = kNoVertex;
  } else if (model_.shows_parts() && model_.inspector().selected() != kNoPart) {
    model_.inspector().select(kNoPart);
  } else {
    model_.cancel();
  }
}

void Workspace::handle_keys() {
  if (ImGui::IsKeyChordPressed(ImGuiMod_Ctrl | ImGuiKey_Q)) ask_to_quit();
  if (ImGui::GetIO().WantTextInput || ImGui::IsPopupOpen(nullptr, ImGuiPopupFlags_AnyPopup)) return;
  if (ImGui::IsKeyChordPressed(ImGuiMod_Ctrl | ImGuiKey_O)) open_file();
  if (ImGui::IsKeyChordPressed(ImGuiMod_Ctrl | ImGuiKey_F)) view_bar_.start_finding();
  if (ImGui::IsKeyChordPressed(ImGuiKey_F)) canvas_.fit();
  if (ImGui::IsKeyChordPressed(ImGuiKey_O)) view_bar_.shows_options = !view_bar_.shows_options;
  if (ImGui::IsKeyChordPressed(ImGuiKey_V) && model_.document() != nullptr) {
    const ViewSettings& view = model_.stage().view;
    const auto now =
        view.kind.value_or(model_.stage().target_view().kind.value_or(ViewKind::kLayout));
    model_.show_view(static_cast<ViewKind>((static_cast<std::size_t>(now) + 1) % kViewNames.size()),
                     view.order);
  }
  if (ImGui::IsKeyPressed(ImGuiKey_H, false)) toggle_panels();
  if (ImGui::IsKeyPressed(ImGuiKey_Escape, false)) escape();
  if (model_.shows_parts()) Brush::handle_keys(model_.inspector());
  for (int i = 0; i < std::ssize(kModeLabels); ++i) {
    if (ImGui::IsKeyPressed(static_cast<ImGuiKey>(ImGuiKey_1 + i), false))
      model_.set_mode(static_cast<Mode>(i));
  }
  if (Timeline* run = model_.running()) handle_transport_keys(*run);
}

void Workspace::draw_controls() {
  if (int mode = static_cast<int>(model_.mode()); segmented(kModeLabels, mode))
    model_.set_mode(static_cast<Mode>(mode));
  if (model_.mode() == Mode::kGraph || model_.document() == nullptr) {
    graph_controls_.draw(model_, dialog_);
  } else if (model_.mode() == Mode::kBfs) {
    bfs_controls_.draw(model_);
  } else if (model_.mode() == Mode::kProfile) {
    draw_profile_controls(model_);
  } else {
    partition_tab_.draw_controls(model_, dialog_);
  }
}

void Workspace::draw_figures() {
  if (model_.document() == nullptr) return;
  draw_found_vertex(model_, canvas_);
  if (view_bar_.shows_options) draw_view_options(model_);
  if (model_.mode() == Mode::kGraph)
    draw_graph_figures(*model_.document(), model_.stage().placement()->settings);
  if (model_.mode() == Mode::kBfs) draw_bfs_figures(model_);
  if (model_.mode() == Mode::kProfile) draw_profile_figures(model_);
  if (model_.shows_parts()) partition_tab_.draw_figures(model_, canvas_.hovered().part);
}

void Workspace::draw_plots() {
  if (model_.document() == nullptr) return;
  if (model_.mode() == Mode::kGraph) draw_degree_plot(*model_.document());
  if (Timeline* run = model_.running()) draw_transport(*run);
  if (model_.mode() == Mode::kBfs) draw_level_plots(model_);
  if (model_.mode() == Mode::kProfile) draw_profile_plots(model_);
  if (model_.shows_parts()) partition_tab_.draw_plots(model_, canvas_.hovered().part);
}

void Workspace::draw_canvas(const Panes::Areas& areas, bool device_free) {
  constexpr ImGuiWindowFlags kStill =
      ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse;
  begin_pane("canvas", areas.canvas, palette::kCanvas, kStill);
  try {
    if (model_.document() != nullptr) canvas_.draw(model_, partition_tab_.brush, device_free);
  } catch (const std::exception& failure) {
    model_.error = describe(failure);
  }
  ImGui::End();

  begin_pane("legend", areas.legend, palette::kCanvas, kStill);
  if (model_.document() != nullptr) {
    ImGui::PushFont(nullptr, ImGui::GetStyle().FontSizeBase * 0.9F);
    ImGui::SetCursorPosY(em(0.7F));
    draw_legend(model_);
    ImGui::SetCursorPos({areas.legend.size.x - em(3.8F), em(0.35F)});
    if (button("Fit", em(3))) canvas_.fit();
    explain("Show the whole graph (F)");
    ImGui::PopFont();
  }
  ImGui::End();
}

void Workspace::draw(FrameCost last_frame, bool device_free) {
  handle_keys();
  panes_.plots.extra_ems =
      model_.mode() == Mode::kProfile ? 4 : (model_.mode() == Mode::kPartition ? 1 : 0);
  const Panes::Areas areas = panes_.arrange(draw_menu_bar());
  if (panes_.controls.shown) {
    begin_pane("controls", areas.controls);
    draw_controls();
    ImGui::End();
  }
  if (panes_.plots.shown) {
    begin_pane("plots", areas.plots, kPanel,
               ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
    draw_plots();
    ImGui::End();
  }
  if (panes_.figures.shown) {
    begin_pane("figures", areas.figures);
    draw_figures();
    ImGui::End();
  }
  if (model_.document() != nullptr) partition_tab_.end_frame(model_.inspector());
  draw_canvas(areas, device_free);

  begin_pane("status", areas.status, kBar,
             ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
  draw_status_bar(model_, canvas_.renderer(), last_frame);
  ImGui::End();
  panes_.draw_dividers(areas);
  draw_notice(model_, areas.canvas);
  dialog_.draw();
}

}  // namespace wavecut::ui
