#include "app/mpi/ranks/output.hpp"

#include <ostream>

#include "core/io/files/save_file.hpp"

namespace wavecut::mpi {

void save_by_turns(const std::filesystem::path& path, std::string_view head,
                   std::string_view text) {
  int turn = 0;
  std::string piece;
  const auto take_turn = [&] {
    std::vector<std::span<const std::byte>> out(rank_count());
    if (turn == own_rank()) out[0] = std::as_bytes(std::span(text));
    exchange_bytes(out, [&](std::size_t from, std::size_t bytes) {
      if (static_cast<int>(from) == turn) piece.resize(bytes);
      return piece.data();
    });
    ++turn;
  };
  std::exception_ptr failure;
  try {
    if (is_first_rank()) {
      save_stream(path, [&](std::ostream& out) {
        for (out << head; turn < rank_count(); out << piece) take_turn();
      });
    }
  } catch (const Error&) {
    failure = std::current_exception();
  }
  // The others hear of a failure only after their turns.
  while (turn < rank_count()) take_turn();
  together([&] {
    if (failure) std::rethrow_exception(failure);
  });
}

}  // namespace wavecut::mpi
