#include "render/animation.hpp"

#include <gif_lib.h>

#include <algorithm>
#include <array>
#include <memory>
#include <numeric>
#include <string>
#include <utility>

#include "core/error.hpp"
#include "core/io/save_file.hpp"
#include "core/process.hpp"
#include "core/text.hpp"

namespace wavecut {
namespace {

using Frames = std::function<Image(std::size_t)>;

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

void write_mp4(const std::filesystem::path& path, std::size_t frames, const Frames& frame) {
  const Image first = frame(0);
  replace_file(path, [&](const std::filesystem::path& draft) {
    Progress progress;
    // "file:" keeps a name with a colon or a leading dash from meaning anything to ffmpeg.
    Process ffmpeg({"ffmpeg",
                    "-y",
                    "-f",
                    "rawvideo",
                    "-pix_fmt",
                    "rgb24",
                    "-s",
                    fmt::format("{}x{}", first.width, first.height),
                    "-r",
                    std::to_string(kFramesPerSecond),
                    "-i",
                    "-",
                    "-vf",
                    "pad=ceil(iw/2)*2:ceil(ih/2)*2",
                    "-pix_fmt",
                    "yuv420p",
                    "-crf",
                    "18",
                    "-f",
                    "mp4",
                    "file:" + draft.string()},
                   "ffmpeg", progress);
    for (std::size_t i = 0; i < frames; ++i) {
      const Image image = i == 0 ? first : frame(i);
      ffmpeg.send(image.pixels.data(), image.pixels.size());
    }
    if (const int status = ffmpeg.finish().status; status != 0) {
      throw Error("{}: cannot be written: ffmpeg failed with status {}", path.string(), status);
    }
  });
}

}  // namespace

std::filesystem::path frame_path(const std::filesystem::path& path, std::size_t frame) {
  constexpr std::string_view kNumber = "%04d";
  std::string stem = path.stem().string();
  const std::string number = fmt::format("{:04}", frame + 1);
  const std::size_t at = stem.find(kNumber);
  stem = at == std::string::npos ? stem + '-' + number : stem.replace(at, kNumber.size(), number);
  return path.parent_path() / (stem + path.extension().string());
}

void write_animation(const std::filesystem::path& path, std::size_t frames, const Frames& frame) {
  const std::string extension = extension_of(path);
  if (extension == ".gif") return write_gif(path, frames, frame);
  if (extension == ".mp4") return write_mp4(path, frames, frame);
  for (std::size_t i = 0; i < frames; ++i) write_png(frame_path(path, i), frame(i));
}

}  // namespace wavecut
