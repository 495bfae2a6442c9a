// Drawing a graph by hand. Each edit makes a new document, so every result follows.
#pragma once

#include "app/model/model.hpp"

namespace wavecut {

// These two ask about unsaved work first. The copy needs a graph that `can_walk`.
void start_drawing(Model& model);
void edit_a_copy(Model& model);

// Whether clicks on the picture edit the graph.
bool is_drawing(const Model& model);

// These need a drawing, and do nothing while the last edit is still on its way.
void edit_sketch(Model& model, const std::function<void(Sketch&)>& edit);
void undo_edit(Model& model);
void redo_edit(Model& model);

}  // namespace wavecut
