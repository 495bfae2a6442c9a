// One open graph and all that the user has made of it. Any number of viewports can show it, and
// none can change it.
#pragma once

#include "app/model/document/local_runner.hpp"
#include "app/model/document/partitions.hpp"
#include "app/model/document/searcher.hpp"
#include "app/model/document/sweep_runner.hpp"
#include "app/scene/graph_source.hpp"

namespace wavecut {

// It lives as long as its session, and is given one graph after another.
class Document {
 public:
  Document(Jobs& jobs, Messages& messages)
      : searcher(engine_, jobs, messages),
        partitions(engine_, jobs, messages),
        sweep(engine_, jobs, messages),
        runner(engine_, partitions.list, jobs, messages) {}

  // With another engine, it drops whatever suited only the one before.
  void open(GraphSource source, std::shared_ptr<Engine> engine);
  // Lets go of all that is on the device.
  void close() { open(source_, nullptr); }
  // Work that was cancelled or has failed may be started again.
  void resume();

  // Null until the first graph has opened, and while a failed device is being replaced. All that
  // follows, and the members below, need one.
  [[nodiscard]] const std::shared_ptr<Engine>& engine() const { return engine_; }
  [[nodiscard]] const Graph& graph() const { return engine_->graph(); }
  [[nodiscard]] const GraphSource& source() const { return source_; }

 private:
  GraphSource source_;
  std::shared_ptr<Engine> engine_;

 public:
  Searcher searcher;
  Partitions partitions;
  SweepRunner sweep;
  LocalRunner runner;
};

}  // namespace wavecut
