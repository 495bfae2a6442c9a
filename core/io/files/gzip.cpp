#include "core/io/files/gzip.hpp"

#define ZLIB_CONST
#include <zlib.h>

#include <algorithm>

namespace wavecut {

FileBytes gunzip(const FileBytes& packed, bool lenient, std::uint64_t& room,
                 const Progress& progress) {
  constexpr int kGzipOnly = 16 + MAX_WBITS;
  constexpr std::size_t kMostAtOnce = 1 << 30;
  z_stream stream{};
  if (inflateInit2(&stream, kGzipOnly) != Z_OK) throw std::bad_alloc();
  const std::unique_ptr<z_stream, decltype(&inflateEnd)> owner(&stream, inflateEnd);
  inflateValidate(&stream, lenient ? 0 : 1);
  const auto fail = [&](std::string_view cause) {
    throw Error("{}: cannot be unpacked: {}; download or copy it again", packed.path.string(),
                cause);
  };

  FileBytes file{packed.path, packed.name, {}, {}};
  std::string_view rest = packed.bytes;
  bool ended = false;
  read_all(file, room, progress, [&](char* buffer, std::size_t size) {
    stream.next_out = reinterpret_cast<Bytef*>(buffer);
    stream.avail_out = static_cast<uInt>(size);
    while (!ended && stream.avail_out == size) {
      const std::size_t given = std::min(rest.size(), kMostAtOnce);
      stream.next_in = reinterpret_cast<const Bytef*>(rest.data());
      stream.avail_in = static_cast<uInt>(given);
      const int status = inflate(&stream, Z_NO_FLUSH);
      rest.remove_prefix(given - stream.avail_in);
      if (status == Z_MEM_ERROR) throw std::bad_alloc();
      if (status == Z_BUF_ERROR) fail("its gzip data is cut short");
      if (status == Z_OK) continue;
      if (status != Z_STREAM_END) fail(fmt::format("its gzip data is damaged ({})", stream.msg));
      // Files may be joined end to end, and tapes pad with zeros.
      inflateReset(&stream);
      ended = !is_gzip(rest);
      if (ended && !lenient && rest.find_first_not_of('\0') != std::string_view::npos)
        fail("its gzip data is followed by something else");
    }
    return size - stream.avail_out;
  });
  return file;
}

}  // namespace wavecut
