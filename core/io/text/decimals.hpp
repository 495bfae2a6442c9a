// Real numbers as people write them. 1.200 and 1,200 each have two meanings, and only the other
// numbers of their file can tell which.
#pragma once

#include <atomic>

#include "core/graph/note.hpp"
#include "core/io/text/text_file.hpp"

namespace wavecut {

// Any number of threads may read.
class Decimals {
 public:
  Decimals(const TextFile& file, const ReadOptions& options) : file_(file), options_(options) {}

  // `what` names the token for an error.
  double read(std::string_view token, std::string_view what);
  double coordinate(std::string_view token) {
    return file_.checked_coordinate(token, read(token, "a coordinate"));
  }

  // After the last number. Refuses the file if one of them may have been misread.
  void finish(Notes& notes, Affects affects) const;

 private:
  // The first number of a kind.
  class First {
   public:
    void offer(std::string_view token);
    [[nodiscard]] std::string_view in(const TextFile& file) const;
    explicit operator bool() const { return at_ != nullptr; }

   private:
    std::atomic<const char*> at_ = nullptr;
  };

  // The decimal mark by which `token` is read.
  char mark_of(std::string_view token);

  const TextFile& file_;
  const ReadOptions& options_;
  First by_point_;      // 1.5 or 1,200,000
  First by_comma_;      // 1,5 or 1.200.000
  First unsure_point_;  // 1.200
  First unsure_comma_;  // 1,200
};

// With either decimal mark.
bool looks_numeric(std::string_view token);

}  // namespace wavecut
