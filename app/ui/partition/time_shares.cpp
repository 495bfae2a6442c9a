#include "app/ui/partition/time_shares.hpp"

namespace wavecut::ui {
namespace {

constexpr std::array kActivityColours{palette::kPlain, palette::kPush, palette::kIdle};

}  // namespace

ImU32 activity_ink(Activity activity) {
  return ink(kActivityColours.at(static_cast<std::size_t>(activity)));
}

void draw_activity_legend() {
  constexpr std::array kNames{"computing", "sending", "waiting"};
  for (std::size_t i = 0; i < kNames.size(); ++i) {
    dot(rgb(kActivityColours.at(i)));
    legend_entry(kNames.at(i));
  }
}

void draw_shares(const TimeShares& shares) {
  const std::array<std::tuple<const char*, double, const char*>, 3> rows{{
      {"Computing", shares.working, "Of all ranks' time: their own work."},
      {"Sending", shares.sending, "Of all ranks' time: sending to their neighbours."},
      {"Waiting", shares.waiting, "Of all ranks' time: waiting for messages, and for the slowest."},
  }};
  ImVec2 at = ImGui::GetCursorScreenPos();
  const ImVec2 bar{ImGui::GetContentRegionAvail().x, em(0.4F)};
  ImGui::Dummy(bar);
  for (std::size_t i = 0; i < rows.size(); ++i) {
    const auto& [name, share, definition] = rows.at(i);
    const float width = bar.x * static_cast<float>(share);
    ImGui::GetWindowDrawList()->AddRectFilled(at, at + ImVec2{width, bar.y},
                                              ink(kActivityColours.at(i)));
    at.x += width;
    dot(rgb(kActivityColours.at(i)));
    stat(name, percent(share), definition);
  }
}

std::string percent(double share) {
  return fmt::format("{:.{}f}%", 100 * share, share < 0.1 ? 1 : 0);
}

}  // namespace wavecut::ui
