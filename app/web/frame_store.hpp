// The pictures of an exported lesson, as WebP. Equal ones are kept once, and one that is like an
// earlier one only as the blocks in which it differs.
#pragma once

#include <array>
#include <map>
#include <optional>

#include "app/scene/json_binder.hpp"
#include "render/image.hpp"

namespace wavecut {

// Type and plots would blur with any loss. A coarse picture has fewer pixels, so that more fit.
enum class Coding : std::uint8_t { kLossless, kLossy, kCoarse };

// As a data: URL.
std::string webp_url(const Image& image, Coding coding);

class FrameStore {
 public:
  using Id = std::size_t;
  // Of 16 by 16 pixels.
  struct Block {
    std::uint32_t hash = 0;
    std::array<std::uint16_t, 12> sums{};  // of each channel in each quarter
  };

  Id add(const Image& image, Coding coding, std::optional<Id> like);

  // That they take in the page.
  [[nodiscard]] std::size_t bytes() const { return bytes_; }
  // For each, its "url", the "box" that it fills, and the place of any that it is laid "over".
  [[nodiscard]] const Json& json() const { return json_; }

 private:
  struct Kept {
    int width;
    std::vector<Block> blocks;  // as the page will show them
  };

  std::map<std::pair<std::size_t, Coding>, Id> ids_;  // by the hash of all pixels
  std::vector<Kept> kept_;
  Json json_ = Json::array();
  std::size_t bytes_ = 0;
};

}  // namespace wavecut
