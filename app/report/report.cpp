#include "app/report/report.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "app/build_info.hpp"
#include "core/text.hpp"

namespace wavecut {
namespace {

std::vector<std::size_t> column_widths(const std::vector<Cells>& rows) {
  const auto starts_character = [](char byte) { return (byte & 0xC0) != 0x80; };
  std::vector<std::size_t> widths(rows.front().size(), 0);
  for (const Cells& row : rows) {
    for (std::size_t i = 0; i < row.size(); ++i) {
      widths[i] = std::max<std::size_t>(widths[i], std::ranges::count_if(row[i], starts_character));
    }
  }
  return widths;
}

}  // namespace

std::string text_of(const Json& json, int indent) {
  // A file's name need not be UTF-8.
  return json.dump(indent, ' ', false, Json::error_handler_t::replace) + '\n';
}

Report::Report(const Device& device) {
  json = {{"format_version", kFormatVersion},
          {"commit", build_commit()},
          {"backend", name_of(device.backend())},
          {"device", device.name()},
          {"device_notes", device.notes()}};
  line("Device", device.name());
}

Report::Report(const Device& device, const Graph& graph) : Report(device) {
  json["graph"] = graph.name;
  json["vertices"] = graph.vertex_count();
  json["edges"] = graph.edge_count();
  json["directed"] = graph.directed();
  line("Graph", graph.name);
  line("Vertices", grouped(graph.vertex_count()));
  line("Edges", grouped(graph.edge_count()));
  remarks("notes", "Note", graph.notes);
}

void Report::line(std::string label, std::string value) {
  lines_.push_back({std::move(label), std::move(value)});
}

void Report::table(std::vector<Cells> rows) { tables_.push_back(std::move(rows)); }

void Report::remarks(const std::string& key, const std::string& label,
                     const std::vector<std::string>& texts) {
  json[key] = texts;
  for (const std::string& text : texts) remarks_.push_back(fmt::format("{}: {}\n", label, text));
}

std::string Report::str(bool as_json) const {
  if (as_json) return text_of(json, 2);

  // Tables come first, so that a long one does not push the totals off the screen.
  std::string text;
  for (const std::vector<Cells>& rows : tables_) {
    const std::vector<std::size_t> widths = column_widths(rows);
    for (const Cells& row : rows) {
      for (std::size_t i = 0; i < row.size(); ++i) {
        text += fmt::format("{:>{}}", row[i], widths[i] + (i > 0 ? 2 : 0));
      }
      text += '\n';
    }
    text += '\n';
  }
  const std::size_t label_width = column_widths(lines_).front();
  for (const Cells& row : lines_) text += fmt::format("{:{}}  {}\n", row[0], label_width, row[1]);
  for (const std::string& remark : remarks_) text += remark;
  return text;
}

}  // namespace wavecut
