#include "app/model/storage/recent_files.hpp"

#include <algorithm>
#include <fstream>
#include <nlohmann/json.hpp>

#include "app/model/storage/state_folder.hpp"
#include "core/io/files/save_file.hpp"
#include "core/io/formats.hpp"

namespace wavecut {
namespace {

namespace fs = std::filesystem;
using nlohmann::json;

constexpr int kVersion = 1;
constexpr std::size_t kMost = 10;

fs::path list_path() { return state_path("recent.json"); }

json stored_list() { return json::parse(std::ifstream(list_path()), nullptr, false); }

json to_stored(const GraphSource& source) {
  json flags = json::array();
  for (const ReadFlag& flag : kReadFlags) {
    if (source.options.*flag.member) flags.push_back(flag.name);
  }
  json weights = json::array();
  for (const auto& [file, field] : source.options.vertex_weights)
    weights.push_back({{"file", file}, {"field", field}});
  return {{"path", source.name},
          {"format", source.options.format},
          {"flags", flags},
          {"coordinates", source.options.coordinates},
          {"columns", source.options.columns.text()},
          {"time", source.options.time},
          {"region", source.options.region},
          {"vertex_weights", weights}};
}

GraphSource from_stored(const json& entry) {
  GraphSource source{entry.at("path"), {.coordinates = entry.at("coordinates")}};
  source.options.columns = Columns::parse(entry.value("columns", ""));
  source.options.time = entry.value("time", "");
  source.options.region = entry.value("region", "");
  for (const json& weights : entry.value("vertex_weights", json::array()))
    source.options.vertex_weights.push_back({weights.at("file"), weights.at("field")});
  for (const GraphFormat format : format_names()) {
    if (format == entry.at("format").get<std::string>()) source.options.format = format;
  }
  const std::vector<std::string> flags = entry.at("flags");
  for (const ReadFlag& flag : kReadFlags)
    source.options.*flag.member = std::ranges::count(flags, flag.name) > 0;
  return source;
}

void store(const std::vector<GraphSource>& sources) try {
  if (const json old = stored_list();
      old.is_object() && old.value("format_version", json()) > kVersion)
    return;
  json files = json::array();
  for (const GraphSource& source : sources) files.push_back(to_stored(source));
  fs::create_directories(list_path().parent_path());
  save_file(list_path(), json{{"format_version", kVersion}, {"files", files}}.dump(2) + '\n');
} catch (const std::exception&) {  // NOLINT(bugprone-empty-catch): see the header
}

}  // namespace

std::vector<GraphSource> read_recent_files() try {
  const json list = stored_list();
  std::vector<GraphSource> sources;
  for (const json& entry : list.at("files")) sources.push_back(from_stored(entry));
  return sources;
} catch (const std::exception&) {
  return {};
}

std::vector<GraphSource> add_recent_file(GraphSource source) {
  std::vector<GraphSource> sources = read_recent_files();
  if (std::error_code absent; !fs::exists(source.name, absent) ||
                              fs::is_other(source.name, absent) || is_passing(source.name) ||
                              is_passing(source.options.coordinates))
    return sources;
  std::vector<std::string*> paths{&source.name, &source.options.coordinates};
  for (WeightSource& weights : source.options.vertex_weights) paths.push_back(&weights.file);
  for (std::string* path : paths) {
    if (!path->empty()) *path = fs::absolute(*path).lexically_normal().string();
  }
  std::erase_if(sources, [&](const GraphSource& other) { return other.name == source.name; });
  sources.insert(sources.begin(), std::move(source));
  sources.resize(std::min(sources.size(), kMost));
  store(sources);
  return sources;
}

void clear_recent_files() { store({}); }

}  // namespace wavecut
