#include "app/report/report.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <ostream>

#include "app/build_info.hpp"
#include "core/graph/summary.hpp"
#include "core/text.hpp"

namespace wavecut {
namespace {

void widen_for(const Cells& row, std::vector<std::size_t>& widths) {
  const auto starts_character = [](char byte) { return (byte & 0xC0) != 0x80; };
  widths.resize(std::max(widths.size(), row.size()));
  for (std::size_t i = 0; i < row.size(); ++i)
    widths[i] = std::max<std::size_t>(widths[i], std::ranges::count_if(row[i], starts_character));
}

void write_row(std::ostream& out, const Cells& row, const std::vector<std::size_t>& widths) {
  std::string text;
  for (std::size_t i = 0; i < row.size(); ++i)
    fmt::format_to(std::back_inserter(text), "{:>{}}", row[i], widths[i] + (i > 0 ? 2 : 0));
  out << text << '\n';
}

}  // namespace

std::string text_of(const Json& json, int indent) {
  // A file's name need not be UTF-8.
  return json.dump(indent, ' ', false, Json::error_handler_t::replace) + '\n';
}

Report::Report(const Device& device, const std::string& device_name) {
  json = {{"format_version", kFormatVersion},
          {"commit", build_commit()},
          {"backend", name_of(device.backend())},
          {"device", device_name},
          {"device_notes", device.notes()}};
  line("Device", device_name);
}

Report::Report(const Device& device, const Graph& graph, Uses uses) : Report(device) {
  terms = graph.terms();
  json["graph"] = graph.name;
  json["vertices"] = graph.vertex_count();
  json["edges"] = graph.edge_count();
  json["directed"] = graph.directed();
  line(graph.from_mesh ? "Mesh" : "Graph", graph.name);
  line("Vertices", grouped(graph.vertex_count()));
  line(graph.of_cells ? "Inner faces" : "Edges", grouped(link_count(graph)));
  add_notes(graph.notes, uses);
}

void Report::add_notes(const Notes& notes, Uses uses) {
  json["notes"] = Json::array();
  for (const Note& note : notes) {
    json["notes"].push_back(note.text);
    if (!is_warning(note, uses)) remarks_.push_back(fmt::format("Note: {}\n", note.text));
  }
  warn(warnings_among(notes, uses));
}

void Report::line(std::string_view label, std::string value) {
  lines_.push_back({terms(label), std::move(value)});
}

void Report::table(std::vector<Cells> rows) {
  const Cells header = rows.front();
  const std::size_t count = rows.size() - 1;
  table(header, {count, [rows = std::move(rows)](std::size_t i) { return rows[i + 1]; }});
}

void Report::table(Cells header, LazyRows<Cells> rows) {
  for (std::string& title : header) title = terms(title);
  tables_.push_back({std::move(header), std::move(rows)});
}

void Report::remarks(const std::string& key, const std::string& label,
                     const std::vector<std::string>& texts) {
  json[key] = texts;
  for (const std::string& text : texts) remarks_.push_back(fmt::format("{}: {}\n", label, text));
}

void Report::warn(const std::vector<std::string>& texts) {
  if (!json.contains("warnings")) json["warnings"] = Json::array();
  for (const std::string& text : texts) {
    json["warnings"].push_back(text);
    remarks_.push_back(fmt::format("Warning: {}\n", text));
  }
}

void Report::write_json(std::ostream& out) const {
  const std::string text = text_of(json, 2);
  if (!levels.at) {
    out << text;
    return;
  }
  out << std::string_view(text).substr(0, text.rfind("\n}")) << ",\n  \"levels\": [";
  for (std::size_t i = 0; i < levels.count; ++i) {
    std::string row = i == 0 ? "\n    " : ",\n    ";
    for (const char c : levels.at(i).dump(2)) c == '\n' ? row += "\n    " : row += c;
    out << row;
  }
  out << "\n  ]\n}\n";
}

void Report::write(std::ostream& out, bool as_json) const {
  if (as_json) return write_json(out);

  // Tables come first, so that a long one does not push the totals off the screen.
  for (const auto& [header, rows] : tables_) {
    std::vector<std::size_t> widths;
    widen_for(header, widths);
    for (std::size_t i = 0; i < rows.count; ++i) widen_for(rows.at(i), widths);
    write_row(out, header, widths);
    for (std::size_t i = 0; i < rows.count; ++i) write_row(out, rows.at(i), widths);
    out << '\n';
  }
  std::vector<std::size_t> widths;
  for (const Cells& row : lines_) widen_for(row, widths);
  for (const Cells& row : lines_) out << fmt::format("{:{}}  {}\n", row[0], widths[0], row[1]);
  for (const std::string& remark : remarks_) out << remark;
}

}  // namespace wavecut
