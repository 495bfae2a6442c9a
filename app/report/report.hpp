// A command's result, which prints as a readable table or as one JSON engine.
#pragma once

#include <functional>
#include <iosfwd>
#include <nlohmann/json.hpp>
#include <optional>
#include <string>
#include <vector>

#include "core/graph/graph.hpp"
#include "kernels/device/device.hpp"

namespace wavecut {

using Json = nlohmann::ordered_json;
using Cells = std::vector<std::string>;

// An `indent` of -1 gives one line.
std::string text_of(const Json& json, int indent);

inline Json json_or_null(std::optional<double> value) { return value ? Json(*value) : Json(); }

// Made only as they are written, since a search can have millions of levels.
template <class Row>
struct LazyRows {
  std::size_t count = 0;
  std::function<Row(std::size_t)> at{};
};

class Report {
 public:
  // Raised when a key changes its meaning. Keys are added without it.
  static constexpr int kFormatVersion = 1;

  explicit Report(const Device& device) : Report(device, device.name()) {}
  Report(const Device& device, const std::string& device_name);
  Report(const Device& device, const Graph& graph, Uses uses = {});

  // Those that affect what the result `uses` become warnings.
  void add_notes(const Notes& notes, Uses uses);
  void line(std::string_view label, std::string value);
  // The first row is the header.
  void table(std::vector<Cells> rows);
  void table(Cells header, LazyRows<Cells> rows);
  // Under `key` in JSON, and one a line in text.
  void remarks(const std::string& key, const std::string& label,
               const std::vector<std::string>& texts);
  // Adds to "warnings".
  void warn(const std::vector<std::string>& texts);

  void write(std::ostream& out, bool as_json) const;

  Json json;
  Terms terms;  // for the labels of lines and the headers of tables
  // Why the command ends with a status of its own, in spite of its result.
  struct Failure {
    std::string why;
    int status;
  };
  std::optional<Failure> failure;
  LazyRows<Json> levels;  // under that key in JSON, after all others

 private:
  struct Table {
    Cells header;
    LazyRows<Cells> rows;
  };

  void write_json(std::ostream& out) const;

  std::vector<Cells> lines_;
  std::vector<Table> tables_;
  std::vector<std::string> remarks_;
};

}  // namespace wavecut
