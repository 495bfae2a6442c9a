// Gmsh's .msh, versions 2 and 4.1, ASCII or binary. Of a curved element only the corners count.
#include <utility>

#include "core/io/graphs/common.hpp"
#include "core/io/meshes/readers.hpp"
#include "core/io/text/scanner.hpp"
#include "core/text.hpp"

namespace wavecut {
namespace {

struct ElementKind {
  CellShape shape;
  std::size_t corners;
  // Gmsh's number for it at each order, with its nodes.
  std::vector<std::pair<std::uint64_t, std::size_t>> types;
};

const std::array<ElementKind, 8> kElementKinds{{
    {CellShape::kPoint, 1, {{15, 1}}},
    {CellShape::kLine, 2, {{1, 2}, {8, 3}, {26, 4}, {27, 5}, {28, 6}}},
    {CellShape::kPolygon,
     3,
     {{2, 3}, {9, 6}, {20, 9}, {21, 10}, {22, 12}, {23, 15}, {24, 15}, {25, 21}}},
    {CellShape::kPolygon, 4, {{3, 4}, {10, 9}, {16, 8}, {36, 16}, {37, 25}, {38, 36}}},
    {CellShape::kTetrahedron, 4, {{4, 4}, {11, 10}, {29, 20}, {30, 35}, {31, 56}}},
    {CellShape::kPyramid, 5, {{7, 5}, {14, 14}, {19, 13}, {118, 30}}},
    {CellShape::kPrism, 6, {{6, 6}, {13, 18}, {18, 15}, {90, 40}}},
    {CellShape::kHexahedron, 8, {{5, 8}, {12, 27}, {17, 20}, {92, 64}, {93, 125}}},
}};

class GmshReader {
 public:
  GmshReader(const TextFile& file, Progress& progress)
      : file_(file), words_(file), progress_(progress) {}

  Mesh read() && {
    read_format();
    for (std::string_view word; !(word = words_.next()).empty();) {
      if (!word.starts_with('$')) file_.fail_expecting(word, "a section such as $Nodes");
      if (word == "$ParametricNodes")
        file_.fail(word, "save the mesh without parametric coordinates, or as version 4.1");
      const std::string end = fmt::format("$End{}", word.substr(1));
      const bool nodes = same_word(word, "$Nodes");
      if (!nodes && !same_word(word, "$Elements")) {
        if (!words_.skip_past(end)) file_.fail(word, "the section {} has no end", excerpt(word));
        continue;
      }
      if (nodes && !mesh_.points.empty()) file_.fail(word, "the file has a second $Nodes");
      words_.skip_line();
      nodes ? read_nodes() : read_elements();
      words_.expect(end);
    }
    if (repeats_ > 0) mesh_.notes.push_back({"merged " + counted(repeats_, "repeated element")});
    return std::move(mesh_);
  }

 private:
  struct ElementType {
    const ElementKind* kind;
    std::size_t nodes;
  };

  void read_format() {
    if (!same_word(words_.next(), "$MeshFormat"))
      file_.fail(words_.last(), "expected Gmsh's $MeshFormat; Fluent's .msh cannot be read");
    const double version = words_.real("the version");
    old_ = version >= 2 && version < 3;
    if (!old_ && version != 4.1)
      file_.fail(words_.last(), "this is version {}; save it as 2.2 or 4.1", version);
    binary_ = words_.whole("0 for ASCII or 1 for binary") == 1;
    const std::uint64_t bytes = words_.whole("the size of a number");
    words_.skip_line();
    if (binary_ && (bytes != 8 || words_.raw<std::int32_t>("the byte order") != 1))
      file_.fail(words_.last(), "it was written on another kind of computer; save it as ASCII");
    words_.expect("$EndMeshFormat");
  }

  // Version 4's counts and ids are wide.
  std::uint64_t wide(std::string_view what) {
    if (!binary_) return words_.whole(what);
    return old_ ? words_.raw<std::uint32_t>(what) : words_.raw<std::uint64_t>(what);
  }
  std::int64_t narrow(std::string_view what) {
    if (binary_) return words_.raw<std::int32_t>(what);
    return static_cast<std::int64_t>(std::clamp(words_.real(what), -0x1p31, 0x1p31));
  }

  Vec3 point() {
    const auto next = [&] {
      return binary_ ? words_.raw_coordinate<double>()
                     : file_.coordinate(words_.word("a coordinate"));
    };
    return {next(), next(), next()};
  }

  // Returns the numbers of blocks and of items.
  std::pair<std::uint64_t, std::uint64_t> read_counts(std::string_view things) {
    const std::uint64_t blocks = old_ ? 1 : wide("the number of blocks");
    const std::string what = fmt::format("the number of {}", things);
    const std::uint64_t count = old_ ? words_.whole(what) : wide(what);
    words_.check_room(count, 4, things);
    if (old_) {
      words_.skip_line();
    } else {
      wide("the lowest id");
      wide("the highest id");
    }
    return {blocks, count};
  }

  void check_count(std::uint64_t declared, std::uint64_t found, std::string_view thing) const {
    file_.check_count(words_.last(), declared, found, thing);
  }

  void read_nodes() {
    struct Node {
      std::uint64_t id;
      std::string_view where;
      Vec3 point{};
    };
    std::vector<Node> nodes;
    const auto [blocks, declared] = read_counts("nodes");
    for (std::uint64_t block = 0; block < blocks; ++block) {
      std::int64_t parameters = 0;
      if (!old_) {
        const std::int64_t dimension = narrow("a block's dimension");
        narrow("a block's entity");
        parameters = narrow("whether it is parametric") == 0 ? 0 : dimension;
      }
      const std::size_t first = nodes.size();
      for (std::uint64_t left = old_ ? declared : wide("a block's size"); left > 0; --left) {
        progress_.advance(words_.fraction_read());
        nodes.push_back({wide("a node's id"), words_.last()});
        if (old_) nodes.back().point = point();
      }
      for (std::size_t i = first; !old_ && i < nodes.size(); ++i) {
        nodes[i].point = point();
        for (std::int64_t p = 0; p < parameters; ++p)
          binary_ ? words_.raw<double>("a parameter") : words_.real("a parameter");
      }
    }
    check_count(declared, nodes.size(), "node");
    check_size(file_, words_.last(), nodes.size(), 0);
    std::ranges::stable_sort(nodes, {}, &Node::id);
    std::vector<std::uint64_t> ids;
    for (const Node& node : nodes) {
      if (!ids.empty() && ids.back() == node.id)
        file_.fail(node.where, "node {} is declared twice", node.id);
      ids.push_back(node.id);
      mesh_.points.push_back(node.point);
    }
    mesh_.node_ids = VertexIds(std::move(ids));
  }

  ElementType read_type() {
    const std::int64_t wanted = narrow("an element's type");
    for (const ElementKind& kind : kElementKinds) {
      for (const auto& [type, nodes] : kind.types) {
        if (std::cmp_equal(type, wanted)) return {&kind, nodes};
      }
    }
    file_.fail(words_.last(), "elements of type {} cannot be read; lower the mesh's order", wanted);
  }

  // False if it repeats the one before, as version 2 does for each further physical group.
  bool read_corners(ElementType type) {
    progress_.advance(words_.fraction_read());
    std::swap(corners_, before_);
    corners_.clear();
    for (std::size_t i = 0; i < type.nodes; ++i) {
      const std::uint64_t id = wide("an element's node");
      const auto node = mesh_.node_ids.find_number(id);
      if (!node) file_.fail(words_.last(), "there is no node {}", id);
      if (i < type.kind->corners) corners_.push_back(*node);
    }
    if (corners_ == before_) {
      ++repeats_;
      return false;
    }
    mesh_.add_cell(type.kind->shape, corners_);
    return true;
  }

  void read_tagged_element(ElementType type, std::int64_t tag_count) {
    constexpr std::array<const char*, 4> kTags{"physical", "entity", nullptr, "partition"};
    std::array<std::int64_t, kTags.size()> tags{};
    for (std::int64_t t = 0; t < tag_count; ++t) {
      const std::int64_t tag = narrow("an element's tag");
      if (t < std::ssize(tags)) tags[t] = tag;
    }
    if (!read_corners(type)) return;
    for (std::int64_t t = 0; t < std::min(tag_count, std::ssize(tags)); ++t) {
      if (kTags[t] != nullptr) mesh_.tag_cell(kTags[t], std::to_string(tags[t]));
    }
  }

  // Returns how many it has read: one in ASCII, and a run of them in binary.
  std::uint64_t read_old_elements() {
    if (!binary_) wide("an element's id");
    const ElementType type = read_type();
    const std::uint64_t count = binary_ ? wide("a block's size") : 1;
    const std::int64_t tags = narrow("the number of tags");
    for (std::uint64_t i = 0; i < count; ++i) {
      if (binary_) wide("an element's id");
      read_tagged_element(type, tags);
    }
    return count;
  }

  std::uint64_t read_block() {
    narrow("a block's dimension");
    const std::string entity = std::to_string(narrow("a block's entity"));
    const ElementType type = read_type();
    const std::uint64_t count = wide("a block's size");
    for (std::uint64_t i = 0; i < count; ++i) {
      wide("an element's id");
      if (read_corners(type)) mesh_.tag_cell("entity", entity);
    }
    return count;
  }

  void read_elements() {
    const auto [blocks, declared] = read_counts("elements");
    std::uint64_t found = 0;
    while (old_ && found < declared && (binary_ || !words_.comes('$')))
      found += read_old_elements();
    for (std::uint64_t block = 0; !old_ && block < blocks; ++block) found += read_block();
    check_count(declared, found, "element");
  }

  const TextFile& file_;
  Scanner words_;
  Progress& progress_;
  bool old_ = false;
  bool binary_ = false;
  Mesh mesh_;
  std::vector<VertexId> corners_;
  std::vector<VertexId> before_;
  EdgeId repeats_ = 0;
};

}  // namespace

bool is_gmsh(const TextFile& file) {
  return same_word(file.lines().next_data().value_or(""), "$MeshFormat");
}

Graph read_gmsh(const TextFile& file, const ReadOptions& options, Progress& progress) {
  return graph_of_mesh(file, GmshReader(file, progress).read(), options, progress);
}

}  // namespace wavecut
