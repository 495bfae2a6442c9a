#include "app/model/document/document.hpp"

namespace wavecut {

void Document::open(GraphSource source, std::shared_ptr<Engine> engine) {
  source_ = std::move(source);
  if (engine == engine_) return;
  searcher.forget_graph();
  partitions.forget_graph();
  sweep.show({});
  runner.cancel();
  engine_ = std::move(engine);
  if (engine_) partitions.choose_quickest_method();
}

void Document::resume() {
  searcher.resume();
  partitions.resume();
}

}  // namespace wavecut
