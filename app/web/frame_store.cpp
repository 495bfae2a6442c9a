#include "app/web/frame_store.hpp"

#include <webp/encode.h>

#include "core/io/text/base64.hpp"

namespace wavecut {
namespace {

// WebP's own, so that no block of its coding is partly transparent.
constexpr int kBlock = 16;

struct Patch {
  int x = 0;
  int y = 0;
  int width;
  int height;
  std::vector<std::uint32_t> argb{};
};

int blocks_in(int pixels) { return ceil_div(pixels, kBlock); }

std::size_t block_of(const Image& image, int x, int y) {
  return 1 + static_cast<std::size_t>(y / kBlock * blocks_in(image.width) + x / kBlock);
}

const Pixel& pixel_of(const Image& image, int x, int y) {
  return image.pixels[static_cast<std::size_t>(y) * image.width + x];
}

std::vector<std::size_t> hashes_of(const Image& image) {
  std::vector<std::size_t> hashes(block_of(image, image.width - 1, image.height - 1) + 1);
  hashes[0] = image.width;
  for (int y = 0; y < image.height; ++y) {
    for (int x = 0; x < image.width; x += kBlock) {
      const std::string_view row(reinterpret_cast<const char*>(&pixel_of(image, x, y)),
                                 sizeof(Pixel) * std::min(kBlock, image.width - x));
      std::size_t& hash = hashes[block_of(image, x, y)];
      hash = 31 * hash + std::hash<std::string_view>()(row);
    }
  }
  return hashes;
}

// The least rectangle around the blocks that `wanted` names, of which there must be one. The others
// are transparent.
Patch patch_of(const Image& image, const std::function<bool(std::size_t)>& wanted) {
  Patch patch{image.width, image.height, 0, 0};
  int right = 0;
  int bottom = 0;
  for (int y = 0; y < image.height; y += kBlock) {
    for (int x = 0; x < image.width; x += kBlock) {
      if (!wanted(block_of(image, x, y))) continue;
      patch.x = std::min(patch.x, x);
      patch.y = std::min(patch.y, y);
      right = std::max(right, std::min(x + kBlock, image.width));
      bottom = std::max(bottom, std::min(y + kBlock, image.height));
    }
  }
  patch.width = right - patch.x;
  patch.height = bottom - patch.y;
  patch.argb.reserve(static_cast<std::size_t>(patch.width) * patch.height);
  for (int y = patch.y; y < bottom; ++y) {
    bool opaque = false;
    for (int x = patch.x; x < right; ++x) {
      if (x % kBlock == 0) opaque = wanted(block_of(image, x, y));
      const auto [r, g, b] = pixel_of(image, x, y);
      patch.argb.push_back(opaque ? 0xFF000000U | r << 16 | g << 8 | b : 0);
    }
  }
  return patch;
}

std::string url_of(Patch patch, Coding coding) {
  WebPConfig config;
  WebPPicture picture;
  WebPMemoryWriter writer;
  WebPMemoryWriterInit(&writer);
  const bool started = WebPConfigInit(&config) != 0 && WebPPictureInit(&picture) != 0;
  config.lossless = coding == Coding::kLossless ? 1 : 0;
  config.quality = coding == Coding::kLossless ? 20 : 80;  // without loss, it is the effort
  config.method = coding == Coding::kLossless ? 1 : 2;
  picture.use_argb = 1;
  picture.width = picture.argb_stride = patch.width;
  picture.height = patch.height;
  picture.argb = patch.argb.data();
  picture.writer = WebPMemoryWrite;
  picture.custom_ptr = &writer;
  const bool encoded = started && WebPEncode(&config, &picture) != 0;
  const std::string bytes(writer.mem, writer.mem + writer.size);
  WebPMemoryWriterClear(&writer);
  WebPPictureFree(&picture);
  if (!encoded) throw Error("a picture cannot be written as WebP");
  return "data:image/webp;base64," + to_base64(bytes);
}

}  // namespace

std::string webp_url(const Image& image, Coding coding) {
  return url_of(patch_of(image, [](std::size_t) { return true; }), coding);
}

FrameStore::Id FrameStore::add(const Image& image, Coding coding, std::optional<Id> like) {
  const auto [entry, is_new] = ids_.try_emplace(hashes_of(image), hashes_.size());
  if (!is_new) return entry->second;
  const Hashes& own = *hashes_.emplace_back(&entry->first);
  const Hashes* base = like ? hashes_[*like] : nullptr;
  Json frame;
  if (like && base->size() == own.size() && base->front() == own.front()) {
    Patch patch = patch_of(image, [&](std::size_t block) { return own[block] != (*base)[block]; });
    frame = {{"over", *like}, {"x", patch.x}, {"y", patch.y}};
    frame["url"] = url_of(std::move(patch), coding);
  } else {
    frame["url"] = webp_url(image, coding);
  }
  bytes_ += frame.dump().size();
  json_.push_back(std::move(frame));
  return entry->second;
}

}  // namespace wavecut
