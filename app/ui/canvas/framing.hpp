// What an exported picture or video looks like, beside what the viewport shows.
#pragma once

#include "core/setting.hpp"
#include "kernels/draw/palette.hpp"

namespace wavecut::ui {

struct Framing {
  int width = 1920;
  int height = 1080;
  Theme theme = Theme::kDark;
  bool legend = true;  // with the step and its sentence
  std::string title{};
  std::optional<float> scale{};  // of type and lines; by default it follows the size
  bool counts_steps = true;      // beside the legend
  std::string other_text{};      // whose letters the fonts must have
};

struct VideoSettings {
  std::optional<double> seconds{};  // by default, as the timeline's speed has it
  std::optional<unsigned> first_step{};
  std::optional<unsigned> last_step{};
  double turn = 0;  // degrees, about a solid's upright axis
};

inline Settings settings_of(VideoSettings& video) {
  return {
      {video.seconds,
       {.key = "seconds",
        .limits = {0.2, 3600},
        .flag = "--seconds",
        .help = "The animation's length (default: as the window plays it)",
        .title = "Seconds",
        .tooltip = "How long the video lasts.",
        .slider = {1, 120}}},
      {video.first_step,
       {.key = "first_step",
        .limits = kAnyCount,
        .flag = "--from",
        .help = "Its first level or step (default: 0)",
        .title = "From",
        .tooltip = "The first level or step."}},
      {video.last_step,
       {.key = "last_step",
        .limits = kAnyCount,
        .flag = "--to",
        .help = "Its last level or step (default: the end)",
        .title = "To",
        .tooltip = "The last level or step."}},
      {video.turn,
       {.key = "turn",
        .limits = {-3600, 3600},
        .flag = "--turn",
        .help = "Orbit a 3D layout by so many degrees while it plays",
        .title = "Orbit by",
        .tooltip = "The degrees by which the camera goes round.",
        .slider = {0, 360}}},
  };
}

}  // namespace wavecut::ui
