// A nested dissection, level by level, beside the factors that other orders give.
#pragma once

#include "app/model/jobs/jobs.hpp"
#include "app/model/viewport/memo.hpp"
#include "app/model/viewport/timeline.hpp"
#include "core/order/factor_pattern.hpp"
#include "core/order/separators.hpp"
#include "engine/engine.hpp"
#include "render/picture.hpp"

namespace wavecut {

class DissectionPlayback {
 public:
  struct Factor {
    MatrixOrder order;
    OrderFigures figures;
    FactorPattern pattern;
  };
  struct Result {
    Dissection dissection;
    std::vector<Factor> factors;  // the dissection's is last
  };

  explicit DissectionPlayback(Jobs& jobs) : slot_(jobs, JobKind::kTool) {}

  void start_missing_job(const std::shared_ptr<const Engine>& engine);
  void resume() { slot_.resume(); }
  void clear();

  // Null until there is one. All that follows needs it.
  [[nodiscard]] const Result* result() const { return result_.get(); }
  [[nodiscard]] unsigned level() const { return static_cast<unsigned>(timeline.step()); }
  // At this level, of a vertex in that domain's separator, or elsewhere in the domain.
  [[nodiscard]] Colour colour_of(std::size_t domain, bool separator) const;
  [[nodiscard]] Colour colour_of(VertexId v) const;
  void add_to(Picture& picture) const;

  Timeline timeline;
  std::size_t pointed = 0;  // all outside this domain is dimmed

 private:
  void show(std::shared_ptr<const Result> result);

  std::shared_ptr<const Result> result_;
  Memo<std::pair<unsigned, std::size_t>, std::shared_ptr<const DeviceArray<Colour>>> colours_;
  JobSlot slot_;
};

inline constexpr std::uint32_t kFillHue = 7;  // the one of the parts' colours that no domain has

}  // namespace wavecut
