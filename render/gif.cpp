#include "render/gif.hpp"

#include <gif_lib.h>

#include <algorithm>
#include <array>
#include <memory>
#include <numeric>
#include <string>
#include <utility>

#include "core/io/files/save_file.hpp"

namespace wavecut {
namespace {

using Palette = std::array<GifColorType, 256>;

constexpr GifByteType kUnchanged = 255;  // transparent, which packs far better

// The commonest colours at five bits a channel. Pictures here are a few hues over a flat ground.
std::vector<GifByteType> quantise(const Image& image, const Image& before, Palette& palette) {
  const auto bin_of = [](Pixel p) { return (p.r >> 3) << 10 | (p.g >> 3) << 5 | p.b >> 3; };
  std::vector<std::size_t> counts(1 << 15, 0);
  std::vector<Pixel> members(counts.size());
  for (const Pixel pixel : image.pixels) {
    if (counts[bin_of(pixel)]++ == 0) members[bin_of(pixel)] = pixel;
  }
  std::vector<std::size_t> bins(counts.size());
  std::iota(bins.begin(), bins.end(), 0);
  std::ranges::stable_sort(bins, std::greater{}, [&](std::size_t bin) { return counts[bin]; });
  for (std::size_t i = 0; i < kUnchanged; ++i) {
    palette[i] = {members[bins[i]].r, members[bins[i]].g, members[bins[i]].b};
  }

  std::vector<GifByteType> nearest(counts.size());
  for (std::size_t bin = 0; bin < counts.size(); ++bin) {
    if (counts[bin] == 0) continue;
    const auto distance = [p = members[bin]](GifColorType c) {
      return std::abs(p.r - c.Red) + std::abs(p.g - c.Green) + std::abs(p.b - c.Blue);
    };
    nearest[bin] = static_cast<GifByteType>(
        std::ranges::min_element(palette.begin(), palette.begin() + kUnchanged, {}, distance) -
        palette.begin());
  }
  std::vector<GifByteType> indices(image.pixels.size());
  std::ranges::transform(image.pixels, indices.begin(),
                         [&](Pixel p) { return nearest[bin_of(p)]; });
  for (std::size_t i = 0; i < before.pixels.size(); ++i) {
    if (bin_of(image.pixels[i]) == bin_of(before.pixels[i])) indices[i] = kUnchanged;
  }
  return indices;
}

void put_gif_frame(GifFileType* gif, const Image& image, const Image& before) {
  Palette colours{};
  std::vector<GifByteType> indices = quantise(image, before, colours);
  const ColorMapObject palette{static_cast<int>(colours.size()), 8, false, colours.data()};
  const GraphicsControlBlock timing{DISPOSE_DO_NOT, false, 100 / kFramesPerSecond, kUnchanged};
  std::array<GifByteType, 4> extension{};
  EGifGCBToExtension(&timing, extension.data());
  if (EGifPutExtension(gif, GRAPHICS_EXT_FUNC_CODE, extension.size(), extension.data()) ==
          GIF_ERROR ||
      EGifPutImageDesc(gif, 0, 0, image.width, image.height, false, &palette) == GIF_ERROR ||
      EGifPutLine(gif, indices.data(), static_cast<int>(indices.size())) == GIF_ERROR) {
    throw Error("the GIF cannot be encoded: {}", GifErrorString(gif->Error));
  }
}

}  // namespace

void write_gif(const std::filesystem::path& path, std::size_t frames, const Frames& frame) {
  std::string bytes;
  const auto append = [](GifFileType* gif, const GifByteType* data, int size) {
    static_cast<std::string*>(gif->UserData)->append(data, data + size);
    return size;
  };
  const auto close = [](GifFileType* gif) { EGifCloseFile(gif, nullptr); };
  std::unique_ptr<GifFileType, decltype(close)> gif(EGifOpen(&bytes, append, nullptr), close);
  if (!gif) throw std::bad_alloc();

  Image image = frame(0);
  constexpr std::array<GifByteType, 3> kLoopForever{1, 0, 0};
  EGifSetGifVersion(gif.get(), true);
  EGifPutScreenDesc(gif.get(), image.width, image.height, 8, 0, nullptr);
  EGifPutExtensionLeader(gif.get(), APPLICATION_EXT_FUNC_CODE);
  EGifPutExtensionBlock(gif.get(), 11, "NETSCAPE2.0");
  EGifPutExtensionBlock(gif.get(), kLoopForever.size(), kLoopForever.data());
  EGifPutExtensionTrailer(gif.get());
  put_gif_frame(gif.get(), image, {});
  for (std::size_t i = 1; i < frames; ++i) {
    const Image before = std::exchange(image, frame(i));
    put_gif_frame(gif.get(), image, before);
  }
  gif.reset();
  save_file(path, bytes);
}

}  // namespace wavecut
