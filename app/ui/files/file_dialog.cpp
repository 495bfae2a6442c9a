#include "app/ui/files/file_dialog.hpp"

#include <imgui.h>
#include <imgui_stdlib.h>

#include <algorithm>
#include <utility>

#include "app/ui/widgets/controls.hpp"

namespace wavecut::ui {
namespace {

namespace fs = std::filesystem;

constexpr const char* kPickerId = "picker";

}  // namespace

fs::path with_suffix_if_bare(const fs::path& path, const char* suffix) {
  const fs::path longer = path.string() + suffix;
  std::error_code absent;
  return path.has_extension() || fs::exists(longer, absent) ? path : longer;
}

FileDialog::FileDialog() {
  std::error_code ignored;
  folder_ = fs::current_path(ignored);
}

void FileDialog::open(std::string title, Chosen then) {
  show(std::move(title), "", std::move(then));
}

void FileDialog::save(std::string title, const fs::path& suggested, Chosen then) {
  if (std::error_code absent; fs::is_directory(suggested.parent_path(), absent))
    folder_ = suggested.parent_path();
  show(std::move(title), suggested.filename(), std::move(then));
}

void FileDialog::cancel() {
  set_aside();
  for (auto& [dialog, then] : earlier_) then = nullptr;
}

void FileDialog::set_aside() {
  if (desktop_.waiting()) earlier_.emplace_back(std::exchange(desktop_, {}), std::move(then_));
  then_ = nullptr;
}

bool FileDialog::answer_earlier() {
  for (auto at = earlier_.begin(); at != earlier_.end(); ++at) {
    const std::optional<DesktopDialog::Answer> answer = at->first.poll();
    if (!answer) continue;
    const Chosen then = std::move(at->second);
    earlier_.erase(at);
    if (then && !answer->path.empty()) then(answer->path);
    return !then && !answer->path.empty();
  }
  return false;
}

void FileDialog::show(std::string title, std::string name, Chosen then) {
  set_aside();
  title_ = std::move(title);
  name_ = std::move(name);
  then_ = std::move(then);
  desktop_.show(title_, folder_ / name_, saving());
}

// Lists a folder, or chooses anything else.
void FileDialog::go_to(const fs::path& path) {
  std::error_code error;
  const fs::path target = (folder_ / path).lexically_normal();
  if (!fs::is_directory(target, error)) {
    chosen_ = target.string();
    if (fs::is_directory(target.parent_path(), error)) folder_ = target.parent_path();
    return;
  }
  folder_ = target;
  typed_ = (folder_ / name_).string();
  entries_ = {{false, ".."}};
  for (fs::directory_iterator at(folder_, error), end; at != end; at.increment(error)) {
    const std::string name = at->path().filename().string();
    if (!name.starts_with('.')) entries_.push_back({!at->is_directory(error), name});
  }
  std::sort(entries_.begin() + 1, entries_.end());
}

void FileDialog::draw_picker() {
  heading(title_);
  ImGui::SetNextItemWidth(-1);
  if (ImGui::IsWindowAppearing()) ImGui::SetKeyboardFocusHere();
  bool accept = ImGui::InputText("##path", &typed_, ImGuiInputTextFlags_EnterReturnsTrue);

  if (ImGui::BeginChild("entries", {0, -ImGui::GetFrameHeightWithSpacing()},
                        ImGuiChildFlags_Borders)) {
    for (const Entry& entry : entries_) {
      const std::string path = (folder_ / entry.name).string();
      const ImVec2 corner = ImGui::GetCursorPos();
      ImGui::PushID(&entry);
      // The name is drawn apart, because ImGui reads "##" in a label as markup.
      if (ImGui::Selectable(
              "##entry", typed_ == path,
              ImGuiSelectableFlags_AllowDoubleClick | ImGuiSelectableFlags_NoAutoClosePopups)) {
        typed_ = path;
        accept = ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left);
      }
      ImGui::PopID();
      ImGui::SetCursorPos(corner);
      text(entry.is_file ? entry.name : entry.name + "/", entry.is_file ? kText : palette::kPlain);
    }
  }
  ImGui::EndChild();

  // Replacing a file takes a press on the button that says so.
  std::error_code absent;
  const bool replaces = saving() && fs::is_regular_file(folder_ / typed_, absent);
  if (replaces) {
    ImGui::AlignTextToFramePadding();
    text("A file of this name exists.", kWarning);
    ImGui::SameLine();
  }
  ImGui::SetCursorPosX(ImGui::GetWindowWidth() - ImGui::GetStyle().WindowPadding.x - em(12.5F));
  const bool cancelled =
      ImGui::Button("Cancel", {em(6), 0}) || ImGui::IsKeyPressed(ImGuiKey_Escape);
  ImGui::SameLine(0, em(0.5F));
  accept =
      button(replaces ? "Replace" : (saving() ? "Save" : "Open"), em(6)) || (accept && !replaces);
  if (accept) go_to(typed_);
  if (cancelled || chosen_ || !then_) ImGui::CloseCurrentPopup();
}

bool FileDialog::draw() {
  const std::optional<DesktopDialog::Answer> answer = desktop_.poll();
  if (answer && !answer->path.empty()) go_to(answer->path);
  if (answer && !answer->shown) {
    go_to(".");
    ImGui::OpenPopup(kPickerId);
  }
  modal(kPickerId, {em(38), em(30)}, [this] { draw_picker(); });
  const auto path = std::exchange(chosen_, std::nullopt);
  if (path && then_) std::exchange(then_, nullptr)(*path);
  return answer_earlier();
}

}  // namespace wavecut::ui
