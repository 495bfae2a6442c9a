#include "app/web/frame_store.hpp"

#include <webp/encode.h>

#include <span>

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
  return static_cast<std::size_t>(y / kBlock) * blocks_in(image.width) + x / kBlock;
}

const Pixel& pixel_of(const Image& image, int x, int y) {
  return image.pixels[static_cast<std::size_t>(y) * image.width + x];
}

std::size_t hash_of(std::span<const Pixel> pixels) {
  return std::hash<std::string_view>()(
      {reinterpret_cast<const char*>(pixels.data()), pixels.size_bytes()});
}

std::vector<FrameStore::Block> blocks_of(const Image& image) {
  std::vector<FrameStore::Block> blocks(block_of(image, image.width - 1, image.height - 1) + 1);
  for (int y = 0; y < image.height; ++y) {
    for (int left = 0; left < image.width; left += kBlock) {
      const std::span row(&pixel_of(image, left, y), std::min(kBlock, image.width - left));
      FrameStore::Block& block = blocks[block_of(image, left, y)];
      block.hash = 31 * block.hash + static_cast<std::uint32_t>(hash_of(row));
      for (std::size_t x = 0; x < row.size(); ++x) {
        std::uint16_t* sums =
            &block.sums[(y % kBlock < kBlock / 2 ? 0 : 6) + (x < kBlock / 2 ? 0 : 3)];
        sums[0] += row[x].r;
        sums[1] += row[x].g;
        sums[2] += row[x].b;
      }
    }
  }
  return blocks;
}

bool looks_same(const FrameStore::Block& a, const FrameStore::Block& b, Coding coding) {
  constexpr int kUnseen = 128;  // two of 255 shades, over a quarter's 64 pixels
  if (coding == Coding::kLossless) return a.hash == b.hash;
  return std::ranges::equal(a.sums, b.sums,
                            [](int p, int q) { return std::abs(p - q) <= kUnseen; });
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
  config.quality = coding == Coding::kLossless ? 20 : 75;  // without loss, it is the effort
  config.method = coding == Coding::kLossless ? 1 : 2;
  picture.use_argb = 1;
  picture.width = picture.argb_stride = patch.width;
  picture.height = patch.height;
  picture.argb = patch.argb.data();
  picture.writer = WebPMemoryWrite;
  picture.custom_ptr = &writer;
  constexpr int kCoarseBlock = 10;
  const auto coarse = [](int pixels) { return ceil_div(pixels * kCoarseBlock, kBlock); };
  const bool sized = coding != Coding::kCoarse ||
                     WebPPictureRescale(&picture, coarse(patch.width), coarse(patch.height)) != 0;
  const bool encoded = started && sized && WebPEncode(&config, &picture) != 0;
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
  const auto [entry, is_new] = ids_.try_emplace({hash_of(image.pixels), coding}, kept_.size());
  if (!is_new) return entry->second;
  std::vector<Block> blocks = blocks_of(image);
  std::vector<bool> changed(blocks.size(), true);
  Json frame;
  if (like && kept_[*like].width == image.width && kept_[*like].blocks.size() == blocks.size()) {
    for (std::size_t i = 0; i < blocks.size(); ++i) {
      changed[i] = !looks_same(blocks[i], kept_[*like].blocks[i], coding);
      if (!changed[i]) blocks[i] = kept_[*like].blocks[i];
    }
    if (std::ranges::count(changed, true) == 0) return entry->second = *like;
    frame["over"] = *like;
  }
  Patch patch = patch_of(image, [&](std::size_t block) { return changed[block]; });
  frame["box"] = {patch.x, patch.y, patch.width, patch.height};
  frame["url"] = url_of(std::move(patch), coding);
  kept_.emplace_back(image.width, std::move(blocks));
  bytes_ += frame.dump().size();
  json_.push_back(std::move(frame));
  return entry->second;
}

}  // namespace wavecut
