// Where a viewport's vertices are: the chosen view of its layout, and the way there.
#pragma once

#include "app/model/viewport/live_layout.hpp"
#include "app/model/viewport/memo.hpp"
#include "engine/views/view.hpp"

namespace wavecut {

class Arranger {
 public:
  // It changes `settings` only to go back to the view on screen, when another cannot be made.
  Arranger(const LiveLayout& layout, ViewSettings& settings, Jobs& jobs);

  // Starts again from the layout, as `geometry` shows it. Without an engine, it lets go of all.
  void show(std::shared_ptr<Engine> engine, std::shared_ptr<const Geometry> geometry);

  // `layout_only` overrules the chosen view.
  void update(const ViewSubject& subject, bool shows_search, bool layout_only,
              LiveLayout::Motion motion, double elapsed_seconds);
  void start_missing_job();
  void cancel() { slot_.cancel(); }
  // What is on screen stays.
  void give_up();
  // Ends the move that is under way, at the next update.
  void arrive() { moved_seconds_ = move_seconds_; }
  // True once after each change of view.
  bool take_change() { return std::exchange(changed_, false); }

  [[nodiscard]] const std::shared_ptr<const Geometry>& geometry() const { return shown_; }
  // What `geometry` is on its way to, and the view that this is.
  [[nodiscard]] const Arrangement& target() const { return target_; }
  [[nodiscard]] const ViewSettings& target_view() const { return target_view_; }
  // What the view that is to come next is made from.
  [[nodiscard]] ViewInputs wanted() const { return wanted_.inputs(); }
  [[nodiscard]] bool moving() const { return from_ != nullptr; }
  [[nodiscard]] bool shows_layout() const { return target_view_.kind == views::kLayout; }
  [[nodiscard]] bool orbits() const { return shows_layout() && layout_.placement()->solid(); }
  [[nodiscard]] bool can_drag() const;
  // Of those orders that have been measured.
  [[nodiscard]] std::optional<OrderFigures> figures(MatrixOrder order) const;

  bool measures_orders = true;  // which can take minutes, and only a window can cancel

 private:
  // All that an arrangement depends on.
  struct Key {
    std::string kind = views::kLayout;
    std::vector<Setting::Value> options{};
    std::shared_ptr<const DeviceTree> tree{};
    Scored scored{};
    Placed placement{};

    friend bool operator==(const Key&, const Key&) = default;
  };

  [[nodiscard]] Key key_for(const ViewSettings& decided) const;
  [[nodiscard]] const std::shared_ptr<const Geometry>& layout_geometry() const;
  [[nodiscard]] JobSlot::Job next_arrangement();
  [[nodiscard]] JobSlot::Job next_figures();
  void head_for(Arrangement target, const ViewSettings& decided, double seconds);

  const LiveLayout& layout_;
  ViewSettings& settings_;
  std::shared_ptr<Engine> engine_;
  ViewSubject subject_;
  ViewSettings wanted_;
  Key made_;
  Arrangement target_;
  ViewSettings target_view_;
  std::shared_ptr<const Geometry> from_;
  std::shared_ptr<const Geometry> shown_;
  double move_seconds_ = 0;
  double moved_seconds_ = 0;
  bool changed_ = false;
  std::array<std::optional<std::pair<Key, OrderFigures>>, kMatrixOrders.size()> figures_;
  bool measuring_ = true;  // false after Cancel, until the view changes
  Memo<std::tuple<Placed, Orbit, bool>, std::shared_ptr<const Geometry>> layout_geometry_;
  JobSlot slot_;
};

}  // namespace wavecut
