// A file mapped into memory. Touching a page that the file has lost raises SIGBUS, which would end
// the program; here such pages read as zeros instead.
#pragma once

#include <memory>
#include <string_view>

namespace wavecut {

class Mapping {
 public:
  // Null if it fails, with the cause in errno.
  static std::shared_ptr<const Mapping> of(int descriptor, std::size_t size);

  Mapping(const Mapping&) = delete;
  Mapping& operator=(const Mapping&) = delete;
  ~Mapping();

  [[nodiscard]] std::string_view bytes() const;
  [[nodiscard]] bool lost_pages() const;

  struct Slot;

 private:
  explicit Mapping(Slot& slot) : slot_(slot) {}

  Slot& slot_;
};

}  // namespace wavecut
