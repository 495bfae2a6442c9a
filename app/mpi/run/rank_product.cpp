#include "app/mpi/run/rank_product.hpp"

#include "app/mpi/run/step_clock.hpp"

namespace wavecut::mpi {

RankProduct::RankProduct(const RankDevice& where, const RankGraph& graph, Ways ways)
    : device_(where.device()),
      direct_(where.sends_directly()),
      own_count_(graph.own_count()),
      links_(links_of(graph, reversed(ways))) {
  std::vector<VertexId> columns(graph.index_count());
  std::iota(columns.begin(), columns.end(), 0);
  VertexId column_count = own_count_;
  std::vector<VertexId> sent;
  for (const Link& link : links_) {
    for (const VertexId ghost : link.received) columns[ghost] = column_count++;
    sent.insert(sent.end(), link.sent.begin(), link.sent.end());
  }
  Csr rows;
  std::vector<double> first_values(column_count);
  for (VertexId v = 0; v < own_count_; ++v) {
    graph.for_neighbours(v, ways, [&](VertexId u, EdgeId) { rows.targets.push_back(columns[u]); });
    rows.offsets.push_back(rows.targets.size());
    first_values[v] = first_value(graph.places[v]);
  }
  together([&] {
    product_ = std::make_unique<Product>(device_, rows, std::move(first_values));
    sent_ = {device_, sent};
    outgoing_ = {device_, sent.size()};
    if (!direct_) staged_.resize(sent.size() + column_count - own_count_);
    pinned_ = device_.pin(std::as_bytes(std::span(staged_)));
  });
}

void RankProduct::start_exchange(RankStep& step) {
  if (links_.empty()) return;
  gather_values(sent_, product_->x().data(), outgoing_.data());
  if (direct_) {
    device_.synchronize();
  } else if (!sent_.empty()) {
    device_.download(staged_.data(), outgoing_.data(), sent_.size() * sizeof(double));
  }
  const double* out = direct_ ? outgoing_.data() : staged_.data();
  double* in = direct_ ? product_->x().data() + own_count_ : staged_.data() + sent_.size();
  for (const Link& link : links_) {
    if (const auto count = static_cast<int>(link.received.size()); count > 0) {
      MPI_Irecv(in, count, MPI_DOUBLE, link.rank, kHaloTag, MPI_COMM_WORLD,
                &requests_.emplace_back());
      in += count;
    }
    if (const auto count = static_cast<int>(link.sent.size()); count > 0) {
      MPI_Isend(out, count, MPI_DOUBLE, link.rank, kHaloTag, MPI_COMM_WORLD,
                &requests_.emplace_back());
      out += count;
      ++step.messages;
    }
  }
  step.updates = sent_.size();
  step.bytes = sent_.size() * sizeof(double);
}

ProductRun RankProduct::run(unsigned iterations) {
  product_->restart();
  ProductRun run{{std::vector<RankStep>(iterations, {.work = entry_count()})}};
  for (const Link& link : links_) {
    if (!link.sent.empty())
      run.messages.push_back({0, static_cast<PartId>(own_rank()), static_cast<PartId>(link.rank),
                              static_cast<VertexId>(link.sent.size())});
  }
  StepClock clock;
  for (RankStep& step : run.steps) {
    start_exchange(step);
    clock.charge(step.send_ms);
    product_->begin();
    clock.charge(step.overlap_ms);
    step.compute_ms = step.overlap_ms;
    wait_for(requests_);
    clock.charge(step.wait_ms);
    if (staged_.size() > sent_.size()) {
      device_.upload(product_->x().data() + own_count_, staged_.data() + sent_.size(),
                     (staged_.size() - sent_.size()) * sizeof(double));
    }
    product_->finish();
    device_.synchronize();
    clock.charge(step.compute_ms);
  }
  run.ms = clock.total_ms() / iterations;
  return run;
}

}  // namespace wavecut::mpi
