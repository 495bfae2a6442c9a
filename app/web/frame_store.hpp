// The pictures of an exported lesson, as WebP. Equal ones are kept once, and one that is like an
// earlier one only as the blocks in which it differs.
#pragma once

#include <map>
#include <optional>

#include "app/scene/json_binder.hpp"
#include "render/image.hpp"

namespace wavecut {

// Type and plots would blur in the lossy one.
enum class Coding : std::uint8_t { kLossy, kLossless };

// As a data: URL.
std::string webp_url(const Image& image, Coding coding);

class FrameStore {
 public:
  using Id = std::size_t;

  Id add(const Image& image, Coding coding, std::optional<Id> like);

  // That they take in the page.
  [[nodiscard]] std::size_t bytes() const { return bytes_; }
  // For each, its "url" and, if it is laid over another, that one's place as "over", "x" and "y".
  [[nodiscard]] const Json& json() const { return json_; }

 private:
  using Hashes = std::vector<std::size_t>;  // of the width, and then of each block

  std::map<Hashes, Id> ids_;
  std::vector<const Hashes*> hashes_;
  Json json_ = Json::array();
  std::size_t bytes_ = 0;
};

}  // namespace wavecut
