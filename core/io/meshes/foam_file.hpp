// OpenFOAM's files: an optional FoamFile header, then lists in ASCII or binary.
#pragma once

#include <utility>

#include "core/io/text/scanner.hpp"
#include "core/vec.hpp"

namespace wavecut {

inline constexpr std::string_view kFoamMark = "FoamFile";

bool has_foam_header(const TextFile& file);

class FoamFile {
 public:
  // Its class must be one of `kinds`.
  FoamFile(const TextFile& file, std::initializer_list<std::string_view> kinds);

  [[nodiscard]] std::string_view kind() const { return kind_; }
  [[nodiscard]] const Scanner& words() const { return words_; }

  // Calls `take`, which must read one item, for each item of the next list. A list that gives one
  // value for all may have up to `most_uniform`.
  template <class Take>
  void each(std::string_view thing, std::uint64_t most_uniform, Take take) {
    const auto [count, opening] = open_list(thing, most_uniform);
    if (opening == '{') {
      const Scanner value = words_;
      const bool binary = std::exchange(binary_, false);
      for (std::uint64_t i = 0; i < count; ++i) {
        words_ = value;
        take();
      }
      binary_ = binary;
      if (count == 0) words_.next();
      words_.expect("}");
    } else if (opening == '(') {
      std::uint64_t found = 0;
      for (; binary_ ? found < count : !words_.comes(')'); ++found) take();
      close_list(thing, count, found);
    }
  }

  std::int64_t label();
  Vec3 point();

 private:
  std::pair<std::uint64_t, char> open_list(std::string_view thing, std::uint64_t most_uniform);
  void close_list(std::string_view thing, std::uint64_t declared, std::uint64_t found);

  Scanner words_;
  std::string_view kind_;
  bool binary_ = false;
  bool wide_labels_ = false;
  bool narrow_scalars_ = false;
};

}  // namespace wavecut
