// Tells other ranks which of their ghosts are in the frontier, and sums the frontier over all.
//
// Only ranks with news send, so nobody knows what will come. A rank joins the sum once its own
// messages have been taken, and so the sum ends when all have (Hoefler, Siebert and Lumsdaine,
// 2010).
#pragma once

#include "app/mpi/graph/halo.hpp"
#include "app/mpi/run/own_log.hpp"

namespace wavecut::mpi {

struct FrontierSize {
  Count vertices = 0;
  Count edges = 0;
};

class FrontierExchange {
 public:
  explicit FrontierExchange(std::vector<Link> links);

  // The vertices that others have as ghosts, ascending.
  [[nodiscard]] const std::vector<VertexId>& watched() const { return watched_; }

  // `bits` are those of the watched vertices, or empty if none is set. Returns how many arcs lead
  // from them to other ranks. The log's last step is this level's.
  Count send(std::span<const std::uint32_t> bits, Level level, OwnLog& log);
  // Adds the ghosts that are in the frontier to `ghosts`.
  FrontierSize receive(FrontierSize own, Level level, std::vector<VertexId>& ghosts);

 private:
  // Where a watched vertex stands among those that a link sends.
  struct Slot {
    std::uint32_t link;
    VertexId position;
  };

  void take(const MPI_Status& status, std::vector<VertexId>& ghosts);

  std::vector<Link> links_;
  std::vector<VertexId> watched_;
  std::vector<VertexId> crossing_arcs_;  // of each of those
  std::vector<std::size_t> first_slots_;
  std::vector<Slot> slots_;
  std::vector<std::vector<std::uint32_t>> messages_;  // beside the links
  std::vector<std::uint32_t> bitmap_;
  std::vector<std::uint32_t> incoming_;
  std::vector<MPI_Request> sends_;
};

}  // namespace wavecut::mpi
