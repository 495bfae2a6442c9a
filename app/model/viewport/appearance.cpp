#include "app/model/viewport/appearance.hpp"

#include "engine/engine.hpp"
#include "kernels/draw/cutaway.hpp"
#include "kernels/draw/shapes.hpp"

namespace wavecut {

void Appearance::show(std::shared_ptr<const Engine> engine, bool network) {
  slot_.cancel();
  slot_.resume();
  cache_ = {};
  if (engine != engine_ || network != network_) default_colour_.clear();
  if (engine != engine_) prepared_.clear();
  engine_ = std::move(engine);
  network_ = network;
  if (engine_) default_size_ = default_size_field(*engine_);
}

std::string Appearance::colour_field() const {
  if (!settings_.colour.empty()) return settings_.colour;
  return default_colour_.empty() ? std::string(kNoField) : default_colour_;
}

std::string Appearance::size_field() const {
  return settings_.size.empty() ? default_size_ : settings_.size;
}

const FieldKind* Appearance::kind(const std::string& name) const {
  if (name.empty() || name == kNoField || name == kNameLabels) return nullptr;
  if (!cache_.kinds.contains(name))
    cache_.kinds.emplace(name, find_vertex_field(name, &engine_->graph()));
  return &cache_.kinds.at(name);
}

const Filter* Appearance::filter() const {
  const std::string& text = settings_.filter;
  return text.empty()
             ? nullptr
             : &cache_.filter.get(text, [&] { return parse_filter(text, engine_->graph()); });
}

std::vector<const FieldKind*> Appearance::kinds_in_use(bool coloured) const {
  std::vector<const FieldKind*> kinds{coloured ? kind(colour_field()) : nullptr, kind(size_field()),
                                      kind(settings_.label),
                                      filter() != nullptr ? &filter()->kind : nullptr};
  std::erase(kinds, nullptr);
  return kinds;
}

FieldKind::Needs Appearance::needs(bool coloured) const {
  FieldKind::Needs all;
  for (const FieldKind* used : kinds_in_use(coloured)) {
    all.search |= used->needs.search;
    all.level |= used->needs.level;
    all.parts |= used->needs.parts;
  }
  return all;
}

void Appearance::start_missing_job(bool coloured) {
  slot_.start_if_idle([&]() -> JobSlot::Job {
    if (coloured && settings_.colour.empty() && default_colour_.empty()) {
      return [this, engine = engine_, network = network_](Progress& progress) {
        progress.begin("Choosing colours");
        return [this, name = default_colour_field(*engine, network, progress)] {
          default_colour_ = name;
        };
      };
    }
    for (const FieldKind* used : kinds_in_use(coloured)) {
      if (!used->prepare || prepared_.contains(used->name)) continue;
      return [this, engine = engine_, slow = *used](Progress& progress) {
        slow.prepare(*engine, progress);
        return [this, name = slow.name] { prepared_.insert(name); };
      };
    }
    return {};
  });
}

std::optional<Appearance::Source> Appearance::source(const FieldKind* wanted,
                                                     const FieldInputs& inputs) const {
  if (wanted == nullptr || !wanted->can_be_made(inputs) ||
      (wanted->prepare && !prepared_.contains(wanted->name)))
    return std::nullopt;
  const auto [search, level, parts] = wanted->needs;
  return Source{wanted->name, search ? inputs.search : nullptr, level ? inputs.level : 0,
                level ? inputs.direction : Direction::kPush, parts ? inputs.scored : nullptr};
}

const Appearance::Coloured* Appearance::colours(const FieldInputs& inputs) const {
  const FieldKind* wanted = kind(colour_field());
  const std::optional<Source> from = source(wanted, inputs);
  if (!from) return nullptr;
  return &cache_.colours.get({*from, settings_.scale}, [&] {
    const Field field = make_field(*wanted, inputs);
    FieldColours made = colour_by(field, inputs.scored.get(), settings_.scale);
    return Coloured{field, std::move(made.legend),
                    std::make_shared<const DeviceArray<Colour>>(std::move(made.of_vertex))};
  });
}

const Appearance::Sized* Appearance::sizes(const FieldInputs& inputs) const {
  const FieldKind* wanted = kind(size_field());
  const std::optional<Source> from = source(wanted, inputs);
  if (!from) return nullptr;
  return &cache_.sizes.get(*from, [&] {
    const Field field = make_field(*wanted, inputs);
    return Sized{field, std::make_shared<VertexSizes>(size_by_values(
                            *reals_by_vertex(field, inputs.scored.get()), wanted->radii))};
  });
}

const Field* Appearance::labels(const FieldInputs& inputs) const {
  const FieldKind* wanted = kind(settings_.label);
  const std::optional<Source> from = source(wanted, inputs);
  if (!from) return nullptr;
  return &cache_.labels.get(*from, [&] {
    Field field = make_field(*wanted, inputs);
    field.values = reals_by_vertex(field, inputs.scored.get());
    return field;
  });
}

const KeptVertices* Appearance::kept(const FieldInputs& inputs) const {
  const Filter* wanted = filter();
  const std::optional<Source> from = source(wanted != nullptr ? &wanted->kind : nullptr, inputs);
  if (!from) return nullptr;
  return &cache_.kept.get({*from, settings_.filter}, [&] {
    return keep_values(*reals_by_vertex(make_field(wanted->kind, inputs), inputs.scored.get()),
                       wanted->ranges, wanted->negated);
  });
}

void Appearance::add_to(Picture& picture, const FieldInputs& inputs) const {
  const Sized* sized = sizes(inputs);
  if (sized != nullptr) picture.size_by(sized->sizes);
  if (sized != nullptr && engine_->vertex_count() <= kMostKeptApart &&
      picture.geometry->depth.empty()) {
    picture.clear_radius = cache_.clear_radius.get({picture.geometry, picture.sizes}, [&] {
      return find_clear_radius(*picture.geometry, picture.sizes->shares);
    });
  }
  if (const KeptVertices* chosen = kept(inputs)) {
    picture.geometry = cache_.filtered.get({picture.geometry, chosen->layers}, [&] {
      return std::make_shared<Geometry>(
          showing_only(*picture.geometry, chosen->layers, picture.geometry->fold == 0));
    });
  }
  const Graph& graph = engine_->graph();
  // Among equals, a number says nothing until the picture is close enough to show them all.
  const bool telling = sized != nullptr || graph.ids.named() || !graph.labels.empty();
  if (settings_.label == kNoField || (settings_.label.empty() && !telling)) return;
  picture.ranking = cache_.ranking.get(picture.sizes, [&] {
    return std::make_shared<DeviceArray<VertexId>>(
        picture.sizes ? rank_by_size(picture.sizes->shares)
                      : rank_by_size(size_by_degree(*engine_).shares));
  });
}

}  // namespace wavecut
