// Where the window's vertices are: the layout as it settles, the chosen view, and the way there.
#pragma once

#include "app/model/arrangement.hpp"
#include "app/model/layout_job.hpp"
#include "app/model/memo.hpp"
#include "app/model/worker.hpp"

namespace wavecut {

// Its jobs refer to it, so they must be cancelled before it goes.
class Stage {
 public:
  Stage(std::shared_ptr<Document> document, std::shared_ptr<LayoutRun> first);

  // `layout_only` overrules the chosen view.
  void update(const ViewSubject& subject, bool shows_search, bool layout_only,
              double elapsed_seconds);

  // Each is empty if nothing is missing. A layout settles only once it is on screen.
  [[nodiscard]] Worker::Job next_layout();
  [[nodiscard]] Worker::Job next_arrangement(bool with_figures);
  [[nodiscard]] Worker::Job lay_out(const LayoutSettings& settings);
  // After one of those was cancelled or has failed: what is on screen stays.
  void keep_layout();
  void keep_arrangement();

  // Ends the move that is under way, at the next update.
  void arrive() { moved_seconds_ = move_seconds_; }

  [[nodiscard]] bool can_drag() const;
  void drag(VertexId vertex, Vec2 to);

  [[nodiscard]] const Placed& placement() const { return placement_; }
  [[nodiscard]] const std::shared_ptr<const Geometry>& geometry() const { return shown_; }
  // What `geometry` is on its way to, and the view that this is.
  [[nodiscard]] const Arrangement& target() const { return target_; }
  [[nodiscard]] const ViewSettings& target_view() const { return target_view_; }
  [[nodiscard]] bool moving() const { return from_ != nullptr; }
  [[nodiscard]] bool orbits() const {
    return target_view_.kind == ViewKind::kLayout && placement_->solid();
  }
  // Counts the changes after which the camera should show the whole graph again.
  [[nodiscard]] unsigned scene() const { return scene_; }
  // Counts the layouts that the user has asked for or changed.
  [[nodiscard]] unsigned edits() const { return edits_; }
  [[nodiscard]] bool settled() const { return !unsettled_ && !mailbox_; }
  // Of those orders that have been measured.
  [[nodiscard]] std::optional<OrderFigures> figures(MatrixOrder order) const;

  // Null unless a vertex is `found`.
  [[nodiscard]] std::shared_ptr<const Neighbourhood> neighbourhood(
      const std::shared_ptr<const DeviceTree>& tree) const;

  ViewSettings view;
  VertexId found = kNoVertex;
  unsigned hops = 1;

 private:
  // All that an arrangement depends on.
  struct Key {
    ViewKind kind = ViewKind::kLayout;
    MatrixOrder order = MatrixOrder::kFile;
    bool tree_only = false;
    std::shared_ptr<const DeviceTree> tree{};
    Scored scored{};
    Placed placement{};

    friend bool operator==(const Key&, const Key&) = default;
  };

  // The newest picture of a settling layout, handed over between threads.
  struct Mailbox {
    std::mutex mutex;
    Placed picture;
  };

  [[nodiscard]] Key key_for(const ViewSettings& decided) const;
  [[nodiscard]] Key order_key(MatrixOrder order) const;
  [[nodiscard]] const std::shared_ptr<const Geometry>& layout() const;
  [[nodiscard]] Worker::Job next_figures();
  void head_for(Arrangement target, const ViewSettings& decided, double seconds);

  std::shared_ptr<Document> document_;
  std::shared_ptr<LayoutRun> unsettled_;
  LayoutSettings first_;
  std::shared_ptr<Mailbox> mailbox_;
  Placed placement_;
  double next_move_seconds_ = 0;  // for a change of `placement_`

  ViewSubject subject_;
  ViewSettings wanted_;
  Key made_;
  Arrangement target_;
  ViewSettings target_view_;
  std::shared_ptr<const Geometry> from_;
  std::shared_ptr<const Geometry> shown_;
  double move_seconds_ = 0;
  double moved_seconds_ = 0;
  unsigned scene_ = 0;
  unsigned edits_ = 0;
  bool chosen_ = false;  // the layout is not the default one

  std::array<std::optional<std::pair<Key, OrderFigures>>, kMatrixOrders.size()> figures_;
  bool measuring_ = true;  // false after Cancel, until the view changes
  Memo<std::tuple<Placed, Orbit, bool>, std::shared_ptr<const Geometry>> layout_;
  Memo<std::tuple<VertexId, unsigned, std::shared_ptr<const DeviceTree>>,
       std::shared_ptr<const Neighbourhood>>
      neighbourhood_;
};

}  // namespace wavecut
