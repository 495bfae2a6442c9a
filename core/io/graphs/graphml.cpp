// GraphML, with the labels and positions that yEd writes.
#include "core/io/graphs/readers.hpp"
#include "core/io/graphs/xml_graph.hpp"
#include "core/text.hpp"

namespace wavecut {
namespace {

// Of a coordinate reference system, as OSMnx names it: WGS 84, NAD83, ETRS89, or PROJ's words.
bool is_in_degrees(std::string_view crs) {
  const std::string name = lower_case(crs.substr(0, 100));
  return std::ranges::any_of(
      std::array{"epsg:4326", "epsg:4269", "epsg:4258", "crs84", "proj=longlat"},
      [&](const char* mark) { return name.find(mark) != std::string::npos; });
}

class GraphMl final : public XmlGraph {
 public:
  using XmlGraph::XmlGraph;

 private:
  [[nodiscard]] std::optional<EdgeKind> kind_of(const XmlElement& element,
                                                XmlAttributes attributes) const override {
    return kind_named(attributes[element.name == "graph" ? "edgedefault" : "directed"],
                      element.where);
  }

  void opened(const XmlElement& element, XmlAttributes attributes) override {
    const auto& [name, where] = element;
    if (name == "hyperedge") file().fail(where, "a hyperedge cannot be read; an edge has two ends");
    if (name == "data") key_ = attributes["key"];
    if (name == "key") {
      key_ = attributes["id"];
      const std::string owner = lower_case(attributes["for"]);
      const bool all = owner.empty() || owner == "all";
      if (same_word(attributes["attr.name"], "crs")) crs_key_ = key_;
      if (all || owner == "node") declare_key(node_keys, key_, attributes["attr.name"], where);
      if (all || owner == "edge") declare_key(edge_keys, key_, attributes["attr.name"], where);
    }
    if (name == "geometry" && in_node()) {
      links().y_runs_down = true;
      for (const auto& [axis, size] : {std::pair{"x", "width"}, {"y", "height"}}) {
        if (const auto corner = to_real(attributes[axis]))
          describe(axis, fmt::to_string(*corner + to_real(attributes[size]).value_or(0) / 2),
                   where);
      }
    }
  }

  void closing(const XmlElement& element, std::string_view text) override {
    if (element.name == "data") describe_by_key(key_, text, element.where);
    if (element.name == "data" && key_ == crs_key_) links().x_is_longitude = is_in_degrees(text);
    if (element.name == "nodelabel") describe("label", text, element.where);
    if (element.name != "default") return;
    for (Keys* keys : {&node_keys, &edge_keys}) {
      if (const auto key = keys->find(key_); key != keys->end()) key->second.fallback = text;
    }
  }

  std::string key_;
  std::optional<std::string> crs_key_;
};

}  // namespace

bool is_graphml(const TextFile& file) { return has_xml_root(file, "graphml"); }

Graph read_graphml(const TextFile& file, const ReadOptions& options, Progress& progress) {
  return GraphMl(file, options).read("graphml", progress);
}

}  // namespace wavecut
