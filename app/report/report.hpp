// A command's result, which prints as a readable table or as one JSON document.
#pragma once

#include <nlohmann/json.hpp>
#include <string>
#include <vector>

#include "core/graph/graph.hpp"
#include "kernels/device/device.hpp"

namespace wavecut {

using Json = nlohmann::ordered_json;
using Cells = std::vector<std::string>;

// An `indent` of -1 gives one line.
std::string text_of(const Json& json, int indent);

class Report {
 public:
  // Raised when a key changes its meaning. Keys are added without it.
  static constexpr int kFormatVersion = 1;

  explicit Report(const Device& device);
  Report(const Device& device, const Graph& graph);

  void line(std::string label, std::string value);
  // The first row is the header.
  void table(std::vector<Cells> rows);
  // Under `key` in JSON, and one a line in text.
  void remarks(const std::string& key, const std::string& label,
               const std::vector<std::string>& texts);

  [[nodiscard]] std::string str(bool as_json) const;

  Json json;

 private:
  std::vector<Cells> lines_;
  std::vector<std::vector<Cells>> tables_;
  std::vector<std::string> remarks_;
};

}  // namespace wavecut
