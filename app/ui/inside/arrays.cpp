// The arrays as cells, in blocks that share an index: by vertex, by place in a list, and by entry.
#include "app/ui/inside/panels.hpp"
#include "app/ui/widgets/pen.hpp"

namespace wavecut::ui {
namespace {

struct CellLook {
  std::string words{};
  Pointed subject{};
  std::optional<Colour> tint{};
  bool active = false;  // read or written on this step
  bool starts_row = false;
};

struct Strip {
  std::string name;
  std::string_view definition;
  std::size_t count;
  std::function<CellLook(std::size_t)> cell;
  bool index = false;  // only names the cells below it
};

// Strips that scroll together, to keep `focus` in view.
struct Block {
  std::vector<Strip> strips;
  std::optional<std::size_t> focus{};
};

constexpr float kIndexShare = 0.7F;  // of a strip's height

class ArrayTable {
 public:
  explicit ArrayTable(const Inside& inside, const Graph& graph)
      : graph_(graph), inside_(inside), rows_(inside_.rows(graph_)) {}

  [[nodiscard]] std::vector<Block> blocks() const {
    const bool alone = inside_.workers() == 1;
    const VertexId n = graph_.vertex_count();
    Block by_vertex;
    by_vertex.strips.push_back({"vertex",
                                {},
                                n,
                                [this](std::size_t v) {
                                  return CellLook{short_name(graph_, v),
                                                  {static_cast<VertexId>(v)}};
                                },
                                true});
    if (const VertexId v = inside_.pointed.row;
        v != kNoVertex || inside_.current_step().vertex != kNoVertex)
      by_vertex.focus = v != kNoVertex ? v : inside_.current_step().vertex;
    if (alone) {
      by_vertex.strips.push_back({"row",
                                  "Where each vertex's entries start, and last where all end.",
                                  n + 1, [this](std::size_t v) { return pointer(v); }});
    }
    std::vector<Block> blocks{by_vertex};
    const std::vector<WalkArray>& arrays = inside_.walk().arrays;
    for (std::size_t s = 0; s < arrays.size(); ++s) {
      const Strip strip{arrays[s].name, arrays[s].definition, n,
                        [this, s](std::size_t i) { return in_array(s, i); }};
      if (!arrays[s].lists_vertices) {
        blocks.front().strips.push_back(strip);
      } else if (inside_.tool() != InsideTool::kEdit) {
        const std::vector<Cell>& cells = inside_.state().cells[s];
        blocks.push_back({{strip}, std::ranges::find(cells, Cell()) - cells.begin()});
      }
    }
    if (alone) blocks.push_back(by_entry());
    return blocks;
  }

 private:
  [[nodiscard]] Block by_entry() const {
    const std::size_t count = rows_.entry_count();
    Block block{
        {{"position",
          {},
          count,
          [this](std::size_t e) { return CellLook{std::to_string(e), entry(e, false).subject}; },
          true},
         {"column", "Each vertex's neighbours, one row after another.", count,
          [this](std::size_t e) { return entry(e, false); }},
         {"value", "The weight of each entry.", count,
          [this](std::size_t e) { return entry(e, true); }}}};
    const auto [row, column] = inside_.pointed;
    const WalkStep& step = inside_.current_step();
    const std::vector<CellChange>& changes = inside_.change.entries;
    if (row != kNoVertex) {
      block.focus = position_of(rows_, {row, column}).value_or(rows_.offsets[row]);
    } else if (!step.read.empty()) {
      block.focus = position_of(rows_, step.read.front());
    } else if (step.vertex != kNoVertex) {
      block.focus = rows_.offsets[step.vertex];
    } else if (const auto added = std::ranges::find(changes, CellChange::kNew);
               inside_.tool() == InsideTool::kEdit && added != changes.end()) {
      block.focus = added - changes.begin();
    }
    return block;
  }

  void show_change(CellLook& look, const std::vector<CellChange>& changes, std::size_t i) const {
    if (inside_.tool() != InsideTool::kEdit || i >= changes.size() ||
        changes[i] == CellChange::kNone)
      return;
    look.active = changes[i] == CellChange::kNew;
    look.tint = rgb(look.active ? kFoundColour : palette::kPush);
  }

  [[nodiscard]] CellLook pointer(std::size_t v) const {
    const WalkStep& step = inside_.current_step();
    CellLook look{std::to_string(rows_.offsets[v])};
    if (v < graph_.vertex_count()) look.subject.row = v;
    if (step.vertex != kNoVertex && (v == step.vertex || v == step.vertex + 1))
      look.tint = palette::of(step.direction);
    show_change(look, inside_.change.pointers, v);
    return look;
  }

  [[nodiscard]] CellLook entry(std::size_t e, bool value) const {
    const WalkStep& step = inside_.current_step();
    const auto u = static_cast<VertexId>(std::ranges::upper_bound(rows_.offsets, e) -
                                         rows_.offsets.begin() - 1);
    const VertexId v = rows_.neighbours(u)[e - rows_.offsets[u]];
    CellLook look{value ? std::to_string(value_of(graph_, {u, v})) : short_name(graph_, v), {u, v}};
    look.starts_row = e == rows_.offsets[u];
    look.active = inside_.reads({u, v});
    if (look.active || u == step.vertex) look.tint = palette::of(step.direction);
    show_change(look, inside_.change.entries, e);
    return look;
  }

  [[nodiscard]] CellLook in_array(std::size_t array, std::size_t i) const {
    const Cell cell = inside_.state().cells[array][i];
    const bool list = inside_.walk().arrays[array].lists_vertices;
    if (!cell) return {"", {list ? kNoVertex : static_cast<VertexId>(i)}};
    const auto v = static_cast<VertexId>(list ? *cell : i);
    CellLook look{list ? short_name(graph_, v) : std::to_string(*cell), {v}};
    if (inside_.tool() == InsideTool::kEdit) return look;
    if (inside_.tool() == InsideTool::kProduct && array == 0) {
      look.active = inside_.reads({inside_.current_step().vertex, v});
      if (look.active) look.tint = palette::of(inside_.current_step().direction);
    } else if (inside_.state().visits[v].state != VisitState::kUnseen) {
      look.tint = inside_.colour_of(v);
      look.active = std::ranges::any_of(
          inside_.current_step().writes,
          [&](const WalkStep::Write& write) { return write.array == array && write.index == i; });
    }
    return look;
  }

  const Graph& graph_;
  const Inside& inside_;
  const Csr& rows_;
};

void draw_cell(Inside& inside, const CellLook& look, Area place, bool index) {
  const ImVec2 low = place.corner + ImVec2{look.starts_row ? em(0.25F) : 0, 0};
  const ImVec2 high = place.corner + place.size - ImVec2{em(0.1F), em(0.13F)};
  const auto [row, column] = inside.pointed;
  const bool pointed =
      row != kNoVertex && look.subject.row == row &&
      (column == kNoVertex || look.subject.column == kNoVertex || look.subject.column == column);
  if (is_under_pointer(place.corner, place.corner + place.size)) inside.pointing = look.subject;
  if (!index) {
    pen::box(low, high, ink(kControl, look.words.empty() ? 0.5F : 1), em(0.2F));
    if (look.tint) pen::box(low, high, ink(*look.tint, look.active ? 1 : 0.3F), em(0.2F));
    if (pointed) ImGui::GetWindowDrawList()->AddRect(low, high, ink(kText), em(0.2F), 0, em(0.1F));
  }
  const float size = std::min(index ? 0.75F : 0.95F, place.size.y / em(1.15F));
  const float natural = size_of(look.words).x * size;
  const TypeSize type(size * std::clamp((high.x - low.x - 2) / (natural + 1), 0.7F, 1.0F));
  pen::centred_text((low + high) * 0.5F,
                    ink(look.active ? palette::kCanvas : (index && !pointed ? kMuted : kText)),
                    elided(look.words, high.x - low.x));
}

// The first cell in view. It follows the focus, except under the pointer, where the wheel moves it.
std::size_t scroll(const Block& block, std::size_t count, std::size_t visible, bool under_pointer) {
  ImGuiStorage& storage = *ImGui::GetStateStorage();
  const ImGuiID id = ImGui::GetID(block.strips.front().name.c_str());
  const auto room = static_cast<int>(visible);
  int first = storage.GetInt(id);
  const int focus = block.focus ? static_cast<int>(*block.focus) : -1;
  const bool moved = storage.GetInt(id + 1, -1) != focus;
  storage.SetInt(id + 1, focus);
  if (under_pointer) {
    first -= static_cast<int>(4 * (ImGui::GetIO().MouseWheel + ImGui::GetIO().MouseWheelH));
  } else if (moved && focus >= 0 && (focus < first || focus + 2 > first + room)) {
    first = focus - room / 3;
  }
  first = std::clamp(first, 0, std::max(static_cast<int>(count) - room, 0));
  storage.SetInt(id, first);
  return first;
}

float height_in_strips(const Block& block) {
  float sum = 0.15F;
  for (const Strip& strip : block.strips) sum += strip.index ? kIndexShare : 1;
  return sum;
}

void draw_block(Inside& inside, const Block& block, Area area, ImVec2 cell) {
  const float left = area.corner.x + em(4.6F);
  const auto visible = static_cast<std::size_t>(std::max((area.size.x - em(5.4F)) / cell.x, 1.0F));
  const std::size_t count = std::ranges::max(block.strips, {}, &Strip::count).count;
  const std::size_t first =
      scroll(block, count, visible, is_under_pointer(area.corner, area.corner + area.size));
  float y = area.corner.y;
  for (const Strip& strip : block.strips) {
    const ImVec2 size{cell.x, std::floor(cell.y * (strip.index ? kIndexShare : 1))};
    for (std::size_t i = first; i < std::min(first + visible, strip.count); ++i) {
      draw_cell(inside, strip.cell(i), {{left + size.x * static_cast<float>(i - first), y}, size},
                strip.index);
    }
    mark(strip.name + " cell", {{left, y}, size});
    const TypeSize type(std::min(strip.index ? 0.75F : 0.95F, size.y / em(1.15F)));
    const float line = y + (size.y - ImGui::GetFontSize()) / 2 - 1;
    if (first > 0) pen::text({left - em(0.7F), line}, ink(kMuted), "‹");
    if (first + visible < strip.count)
      pen::text({left + size.x * static_cast<float>(visible) + em(0.2F), line}, ink(kMuted), "›");
    ImGui::SetCursorScreenPos({area.corner.x, line});
    text(strip.name, strip.index ? kMuted : kText);
    const TypeSize usual(1);
    explain(strip.definition);
    y += size.y;
  }
}

}  // namespace

void draw_arrays(Inside& inside, const Graph& graph, Area area) {
  const ArrayTable table(inside, graph);
  const std::vector<Block> blocks = table.blocks();
  float strips = 0;
  std::size_t longest = 1;
  for (const Block& block : blocks) {
    strips += height_in_strips(block);
    longest = std::max(longest, block.strips.back().count);
  }

  const float name = size_of(short_name(graph, graph.vertex_count() - 1)).x + em(0.4F);
  const float least = std::clamp(name, em(longest > 999 ? 2.3F : 1.4F), em(4.5F));
  const float share = (area.size.x - em(5.5F)) / static_cast<float>(longest);
  const ImVec2 cell{std::floor(std::max(std::min(share, em(2.2F)), least)),
                    std::min(area.size.y / strips, em(1.8F))};
  for (const Block& block : blocks) {
    area.size.y = cell.y * height_in_strips(block);
    draw_block(inside, block, area, cell);
    area.corner.y += std::floor(area.size.y);
  }
}

void draw_inside_plots(Inside& inside, const Graph& graph) {
  const Area room{ImGui::GetCursorScreenPos(), ImGui::GetContentRegionAvail()};
  mark_figure(inside.tool() == InsideTool::kWarps ? "Lanes of the warps" : "Arrays and matrix",
              room);
  if (inside.tool() == InsideTool::kWarps) return draw_lanes(inside, graph, room);
  const float side = std::min(room.size.y, room.size.x / 4);
  draw_small_matrix(inside, graph, {room.corner + ImVec2{room.size.x - side, 0}, {side, side}});
  draw_arrays(inside, graph, {room.corner, room.size - ImVec2{side + em(0.5F), 0}});
}

}  // namespace wavecut::ui
