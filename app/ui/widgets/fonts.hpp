// The interface's own fonts, and the system's for letters that they lack.
#pragma once

#include <set>
#include <string>

#include "app/model/jobs/job_slot.hpp"
#include "core/graph/graph.hpp"

namespace wavecut::ui {

class Fonts {
 public:
  // Adds the embedded fonts to ImGui's context, which must outlive this.
  explicit Fonts(std::function<void()> wake);

  // Starts looking for fonts with the letters of the graph's names, labels and attributes.
  void cover(const Graph& graph, const std::string& other_text = {});
  // Call between frames.
  void update();
  [[nodiscard]] bool looking() const { return finder_.progress() != nullptr; }

 private:
  void rebuild();

  std::set<std::string> system_files_;
  JobSlot finder_;
};

}  // namespace wavecut::ui
