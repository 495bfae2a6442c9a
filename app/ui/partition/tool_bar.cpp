#include "app/ui/partition/panels.hpp"
#include "app/ui/widgets/setting_controls.hpp"

namespace wavecut::ui {

void draw_tool_bar(Partitions& partitions, PartitionTools& parts, Messages& messages) {
  constexpr std::size_t kRow = 4;
  Settings declared = settings_of(parts.settings);
  const Setting tools = take(declared, "tool");
  const std::vector<const char*> titles = titles_of(tools);
  Tool& open = parts.settings.tool;
  for (std::size_t first = 0; first < titles.size(); first += kRow) {
    if (first > 0) ImGui::SetCursorPosY(ImGui::GetCursorPosY() - ImGui::GetStyle().ItemSpacing.y);
    int tool = static_cast<int>(open) - static_cast<int>(first);
    if (!tabs(std::span(titles).subspan(first, std::min(kRow, titles.size() - first)), tool,
              [&](int i) { return tools.choices[first + i].definition; }))
      continue;
    open = static_cast<Tool>(first + tool);
    partitions.resume_scoring();
    messages.notice.clear();
  }
  if (!partitions.scoring_stopped() && !parts.stopped()) return;
  if (!button(open == Tool::kWatch || open == Tool::kLoad ? "Stopped. Start again" : "Score again",
              -1))
    return;
  partitions.resume_scoring();
  parts.resume();
}

}  // namespace wavecut::ui
