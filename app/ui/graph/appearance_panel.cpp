#include "app/ui/graph/appearance_panel.hpp"

#include "app/ui/widgets/setting_controls.hpp"

namespace wavecut::ui {
namespace {

struct FieldChoice {
  std::string name;
  DropdownItem item;
};

bool choose_field(const char* label, std::vector<FieldChoice> choices,
                  const std::vector<FieldKind>& kinds, std::string& chosen,
                  bool numbers_only = false) {
  for (const FieldKind& kind : kinds) {
    // The Partition tab shows the numbers of parts.
    if (kind.name != chosen &&
        (kind.domain == FieldDomain::kParts || (numbers_only && kind.categories)))
      continue;
    choices.push_back({kind.name, {kind.title, kind.definition}});
  }
  std::vector<DropdownItem> items(choices.size());
  std::ranges::transform(choices, items.begin(), &FieldChoice::item);
  auto place =
      static_cast<int>((std::ranges::find(choices, chosen, &FieldChoice::name) - choices.begin()) %
                       std::ssize(choices));
  if (!dropdown(label, items, place)) return false;
  chosen = choices[place].name;
  return true;
}

FieldChoice automatic(const char* definition) { return {"", {"Automatic", definition}}; }
FieldChoice nothing(const char* definition) {
  return {std::string(kNoField), {"Nothing", definition}};
}

}  // namespace

void AppearancePanel::draw_filter(Viewport& viewport, Messages& messages) {
  std::string& text = viewport.settings.appearance.filter;
  const Filter* filter = viewport.appearance.filter();
  std::string name = filter != nullptr ? filter->kind.name : unfinished_;
  const std::string condition = filter != nullptr ? filter->condition : "";
  if (choose_field("Filter by", {{"", {"Nothing", "All vertices are drawn."}}}, kinds_, name)) {
    unfinished_ = name;
    text.clear();
    refused_.clear();
  }
  const auto kind = std::ranges::find(kinds_, name, &FieldKind::name);
  if (kind == kinds_.end()) return;
  const auto names = kind->categories.value_or(std::span<const std::string>());
  if (constexpr std::size_t kMostListed = 50; !names.empty() && names.size() <= kMostListed) {
    std::vector<DropdownItem> values{{condition.empty() ? "Choose one" : "Choose another", ""}};
    for (const std::string& value : names) values.push_back({value, ""});
    int chosen = 0;
    without_terms([&] { dropdown("Value", values, chosen); });
    if (chosen > 0) text = name + "=" + values[chosen].title;
    if (chosen > 0) refused_.clear();
  }
  const std::optional<std::string> typed =
      text_input("Keep", refused_.empty() ? condition : refused_,
                 kind->has_names() ? "as in A,B or !=A" : "as in >=3, or 2..5",
                 "The values to draw: one, several between commas, a range such as 2..5, or a "
                 "comparison by <, <=, >, >= or !=.");
  if (!typed) return;
  messages.clear();
  unfinished_ = name;
  const std::string wanted =
      typed->empty() ? "" : name + (typed->find_first_of("=!<>") == 0 ? "" : "=") + *typed;
  try {
    if (!wanted.empty()) parse_filter(wanted, viewport.document().graph());
    text = wanted;
    refused_.clear();
  } catch (const Error& failure) {
    messages.error = failure.what();
    refused_ = *typed;
  }
}

void AppearancePanel::draw(Viewport& viewport, Messages& messages) {
  const Graph& graph = viewport.document().graph();
  if (std::exchange(listed_for_, viewport.document().engine()).lock() !=
      viewport.document().engine()) {
    kinds_ = vertex_fields(&graph);
    unfinished_.clear();
    refused_.clear();
  }

  AppearanceSettings& settings = viewport.settings.appearance;
  const AppearanceSettings before = settings;
  heading("Appearance");
  // The other tabs have colours of their own.
  const bool own_colours = viewport.settings.tab != Tab::kGraph;
  std::string colour = own_colours ? "tab" : settings.colour;
  std::vector<FieldChoice> choices{
      automatic("The file's colours, or a network's communities or cores."),
      nothing("All vertices have one colour.")};
  if (own_colours)
    choices.insert(choices.begin(),
                   {"tab", {"As in this tab", "Any other choice opens the Graph tab."}});
  if (choose_field("Colour by", choices, kinds_, colour)) {
    settings.colour = colour;
    viewport.show_tab(Tab::kGraph);
  }
  Settings declared = settings_of(settings);
  if (const Appearance::Coloured* shown = viewport.field();
      shown != nullptr && !shown->field.kind.categories)
    edit(take(declared, "color_scale"));
  choose_field("Size by",
               {automatic("The file's sizes, or degree if there are hubs."),
                nothing("Each disc is as large as its room allows.")},
               kinds_, settings.size, true);
  choose_field("Label with",
               {automatic("The names of the most important vertices, and more as you zoom in."),
                nothing("No vertex is named."),
                {std::string(kNameLabels), {"Name", "Its label or else its id, also in a mesh."}}},
               kinds_, settings.label);
  draw_filter(viewport, messages);
  if (settings != before) viewport.appearance.resume();
  ImGui::Separator();
}

}  // namespace wavecut::ui
