// Gives a viewport's vertices the colours, sizes, labels and filter that its settings name, and
// redoes only what has changed.
#pragma once

#include <set>

#include "app/model/jobs/jobs.hpp"
#include "app/model/viewport/memo.hpp"
#include "engine/fields/appearance.hpp"
#include "engine/fields/filter.hpp"
#include "render/picture.hpp"

namespace wavecut {

class Appearance {
 public:
  struct Coloured {
    Field field;
    ColourLegend legend;
    std::shared_ptr<const DeviceArray<Colour>> colours;
  };
  struct Sized {
    Field field;
    std::shared_ptr<const VertexSizes> sizes;
  };

  Appearance(const AppearanceSettings& settings, Jobs& jobs)
      : settings_(settings), slot_(jobs, JobKind::kArrange) {}

  // Without an engine, it lets go of all. A `network` is coloured by its structure.
  void show(std::shared_ptr<const Engine> engine, bool network);
  // Colours are shown only in some tabs, and these two leave them out unless they are.
  void start_missing_job(bool coloured);
  [[nodiscard]] FieldKind::Needs needs(bool coloured) const;
  void resume() { slot_.resume(); }

  // Each is null if there is no such field, and while one of its inputs is missing.
  [[nodiscard]] const Coloured* colours(const FieldInputs& inputs) const;
  [[nodiscard]] const Sized* sizes(const FieldInputs& inputs) const;
  [[nodiscard]] const Field* labels(const FieldInputs& inputs) const;
  [[nodiscard]] const KeptVertices* kept(const FieldInputs& inputs) const;

  // Null if there is none.
  [[nodiscard]] const Filter* filter() const;

  // Whether colours are those of a search's levels, also before there is one.
  [[nodiscard]] bool colours_by_search() const {
    const FieldKind* used = kind(colour_field());
    return used != nullptr && used->needs.search;
  }

  // Filters its geometry, and adds the sizes and which vertices to name first.
  void add_to(Picture& picture, const FieldInputs& inputs) const;

 private:
  // A field with only the inputs that it depends on, so that others do not count as a change.
  using Source = std::tuple<std::string, std::shared_ptr<const Search>, Level, Direction, Scored>;
  using Shown = std::shared_ptr<const Geometry>;

  struct Cache {
    std::map<std::string, FieldKind, std::less<>> kinds;
    Memo<std::string, Filter> filter;
    Memo<std::pair<Source, ColourScale>, Coloured> colours;
    Memo<Source, Sized> sizes;
    Memo<Source, Field> labels;
    Memo<std::pair<Source, std::string>, KeptVertices> kept;
    Memo<std::pair<Shown, std::shared_ptr<const Layers>>, Shown> filtered;
    Memo<std::pair<Shown, std::shared_ptr<const VertexSizes>>, float> clear_radius;
    Memo<std::shared_ptr<const VertexSizes>, std::shared_ptr<const DeviceArray<VertexId>>> ranking;
  };

  // The names of the fields in use, or `kNoField`.
  [[nodiscard]] std::string colour_field() const;
  [[nodiscard]] std::string size_field() const;
  [[nodiscard]] const FieldKind* kind(const std::string& name) const;

  [[nodiscard]] std::vector<const FieldKind*> kinds_in_use(bool coloured) const;
  [[nodiscard]] std::optional<Source> source(const FieldKind* wanted,
                                             const FieldInputs& inputs) const;

  const AppearanceSettings& settings_;
  std::shared_ptr<const Engine> engine_;
  bool network_ = false;
  std::string default_colour_;  // empty until it is known
  std::string default_size_;
  std::set<std::string> prepared_;  // the slow fields that the engine has ready
  mutable Cache cache_;
  JobSlot slot_;
};

}  // namespace wavecut
