// Gephi's GEXF, versions 1.0 to 1.3.
#include "core/io/graphs/readers.hpp"
#include "core/io/graphs/xml_graph.hpp"
#include "core/io/text/tokens.hpp"
#include "core/text.hpp"

namespace wavecut {
namespace {

// Empty if it is incomplete.
std::string colour_of(XmlAttributes attributes) {
  if (!attributes["hex"].empty()) return lower_case(attributes["hex"].substr(0, 7));
  std::string hex = "#";
  for (const char* channel : {"r", "g", "b"}) {
    const std::optional<double> value = to_real(attributes[channel]);
    if (!value) return {};
    hex += fmt::format("{:02x}", static_cast<int>(std::clamp(*value, 0.0, 255.0)));
  }
  return hex;
}

class Gexf final : public XmlGraph {
 public:
  using XmlGraph::XmlGraph;

 private:
  [[nodiscard]] std::optional<EdgeKind> kind_of(const XmlElement& element,
                                                XmlAttributes attributes) const override {
    return kind_named(attributes[element.name == "graph" ? "defaultedgetype" : "type"],
                      element.where);
  }

  void opened(const XmlElement& element, XmlAttributes attributes) override {
    const auto& [name, where] = element;
    if (name == "graph" && same_word(attributes["mode"], "dynamic"))
      links().note("ignored the times: every node and edge is there at once", Affects::kEverything);
    if (name == "attributes")
      keys_ = same_word(attributes["class"], "edge") ? &edge_keys : &node_keys;
    if (name == "attribute") {
      key_ = attributes["id"];
      declare_key(*keys_, key_, attributes["title"], where);
    }
    if (name == "node" || name == "edge") describe("label", attributes["label"], where);
    if (name == "edge") describe("weight", attributes["weight"], where);
    if (name == "attvalue")
      describe_by_key(attributes[attributes["for"].empty() ? "id" : "for"], attributes["value"],
                      where);
    if (name == "size" && in_node()) describe(kOwnSizes, attributes["value"], where);
    if (name == "color" && in_node()) describe(kOwnColours, colour_of(attributes), where);
    if (name != "position") return;
    for (const char* axis : {"x", "y", "z"}) describe(axis, attributes[axis], where);
  }

  void closing(const XmlElement& element, std::string_view text) override {
    if (element.name != "default") return;
    if (const auto key = keys_->find(key_); key != keys_->end()) key->second.fallback = text;
  }

  Keys* keys_ = &node_keys;
  std::string key_;
};

}  // namespace

bool is_gexf(const TextFile& file) { return has_xml_root(file, "gexf"); }

Graph read_gexf(const TextFile& file, const ReadOptions& options, Progress& progress) {
  return Gexf(file, options).read("gexf", progress);
}

}  // namespace wavecut
