// Drawing a graph by hand. Each edit opens a new graph, so every result follows.
#pragma once

#include "app/model/session/lesson_player.hpp"

namespace wavecut {

class DrawingEditor {
 public:
  DrawingEditor(Viewport& viewport, Loader& loader, UnsavedWork& unsaved, LessonPlayer& lessons,
                const Jobs& jobs, Messages& messages)
      : viewport_(viewport),
        loader_(loader),
        unsaved_(unsaved),
        lessons_(lessons),
        jobs_(jobs),
        messages_(messages) {}

  // These two ask about unsaved work first. The copy needs a graph that `can_walk`.
  void start_new();
  void edit_a_copy();

  // Null unless the open graph is a drawing.
  [[nodiscard]] const std::shared_ptr<const Sketch>& sketch() const {
    return viewport_.document().source().sketch;
  }
  // Whether clicks on the picture edit the graph.
  [[nodiscard]] bool active() const;

  // These need a drawing, and do nothing while the last edit is still on its way.
  void edit(const std::function<void(Sketch&)>& change);
  void undo() { step_through(true); }
  void redo() { step_through(false); }
  [[nodiscard]] bool can_undo() const {
    return history_.of == sketch() && !history_.before.empty();
  }
  [[nodiscard]] bool can_redo() const {
    return history_.of == sketch() && !history_.undone.empty();
  }

 private:
  struct State {
    std::shared_ptr<const Sketch> sketch;
    std::vector<std::string> sources;  // so that one which is deleted comes back as a source
  };
  struct History {
    std::vector<State> before;
    std::vector<State> undone;
    std::shared_ptr<const Sketch> of;  // it counts only while this drawing is open
  };

  void open(Sketch drawn, std::optional<Camera> camera);
  [[nodiscard]] State state() const;
  void change_to(const State& wanted, History history);
  void step_through(bool back);

  Viewport& viewport_;
  Loader& loader_;
  UnsavedWork& unsaved_;
  LessonPlayer& lessons_;
  const Jobs& jobs_;
  Messages& messages_;
  History history_;
};

}  // namespace wavecut
