// A viewport's layout: as it settles, as the user changes it, and as a copy that outlives the
// device.
#pragma once

#include "app/model/jobs/jobs.hpp"
#include "app/scene/stored_layout.hpp"
#include "engine/layout/layout_run.hpp"

namespace wavecut {

class LiveLayout {
 public:
  // How the vertices should get to where they now are.
  enum class Motion : std::uint8_t { kAtOnce, kFollow, kGlide };

  explicit LiveLayout(Jobs& jobs);

  // `settled` may be null, and `copy` empty. Without a `first`, it lets go of all.
  void show(std::shared_ptr<Engine> engine, std::shared_ptr<LayoutRun> first, Placed settled,
            StoredLayout copy);

  // Starts a job, which gives a first picture; `settle` does the rest.
  void change(const LayoutSettings& settings);
  void drag(VertexId vertex, Vec2 to);
  // Takes the newest picture of a settling layout.
  Motion update();
  // Call while it is on screen.
  void settle();
  void copy_to_host();

  // Each is true once: after another layout has arrived, and after one of the user's has settled.
  bool take_replaced() { return std::exchange(replaced_, false); }
  bool take_edit() { return std::exchange(edit_pending_, false); }

  [[nodiscard]] const Placed& placement() const { return placement_; }
  // The last that has settled, for a geometric method to cut. Null before the first.
  [[nodiscard]] const Placed& last_settled() const { return last_settled_; }
  // Of the layout that the graph was opened with.
  [[nodiscard]] const LayoutSettings& first_settings() const { return first_; }
  [[nodiscard]] bool settled() const { return !unsettled_ && !mailbox_; }
  [[nodiscard]] bool busy() const { return slot_.busy(); }
  // Whether the user has chosen another since, or moved a vertex.
  [[nodiscard]] bool edited() const { return edited_; }
  // Empty unless the layout on screen has one.
  [[nodiscard]] StoredLayout host_copy() const;

 private:
  // The newest picture of a settling layout, handed over between threads.
  struct Mailbox {
    std::mutex mutex;
    Placed picture;
  };

  // What is on screen counts as settled.
  void keep();

  std::shared_ptr<Engine> engine_;
  std::shared_ptr<LayoutRun> unsettled_;
  LayoutSettings first_;
  std::shared_ptr<Mailbox> mailbox_;
  Placed placement_;
  Placed last_settled_;
  Motion motion_ = Motion::kAtOnce;
  bool chosen_ = false;  // by the user
  bool edited_ = false;
  bool replaced_ = false;
  bool edit_pending_ = false;
  std::weak_ptr<const Placement> copied_;
  std::pair<LayoutSettings, StoredLayout> copy_;
  JobSlot slot_;
  JobSlot copier_;
};

}  // namespace wavecut
