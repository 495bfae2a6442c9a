#include <archive.h>
#include <archive_entry.h>
#include <sys/stat.h>

#include <fstream>
#include <thread>

#include "core/io/files/input_file.hpp"
#include "core/process.hpp"
#include "tests/support/support.hpp"

namespace wavecut::test {
namespace {

constexpr const char* kPath = "3 2\n2\n1 3\n2\n";
constexpr const char* kMatrix =
    "%%MatrixMarket matrix coordinate pattern symmetric\n3 3 2\n2 1\n3 2\n";

class Unpack : public testing::Test {
 protected:
  using Files = std::vector<std::pair<std::string, std::string>>;

  [[nodiscard]] std::string pack(const std::string& name, int format, int filter,
                                 const Files& files) const {
    archive* writer = archive_write_new();
    archive_write_set_format(writer, format);
    archive_write_add_filter(writer, filter);
    EXPECT_EQ(archive_write_open_filename(writer, scratch.path(name).c_str()), ARCHIVE_OK);
    for (const auto& [inner, text] : files) {
      archive_entry* entry = archive_entry_new();
      archive_entry_set_pathname(entry, inner.c_str());
      archive_entry_set_filetype(entry, AE_IFREG);
      archive_entry_set_size(entry, static_cast<std::int64_t>(text.size()));
      archive_write_header(writer, entry);
      archive_write_data(writer, text.data(), text.size());
      archive_entry_free(entry);
    }
    archive_write_free(writer);
    return scratch.path(name);
  }

  Scratch scratch;
};

TEST_F(Unpack, CompressedFilesEqualPlainOnes) {
  for (const auto& [suffix, filter] : {std::pair{".gz", ARCHIVE_FILTER_GZIP},
                                       {".bz2", ARCHIVE_FILTER_BZIP2},
                                       {".xz", ARCHIVE_FILTER_XZ},
                                       {".zst", ARCHIVE_FILTER_ZSTD}}) {
    const std::string path =
        pack(std::string("g.graph") + suffix, ARCHIVE_FORMAT_RAW, filter, {{"", kPath}});
    EXPECT_EQ(load(path).edges, path_graph(3).edges) << suffix;
  }
}

TEST_F(Unpack, ArchivesYieldTheGraphAndItsCoordinates) {
  const Graph matrix =
      load(pack("road.v2.tar.gz", ARCHIVE_FORMAT_TAR_USTAR, ARCHIVE_FILTER_GZIP,
                {{"road.v2/road.v2_b.mtx", "other"},
                 {"road.v2/road.v2_coord.mtx",
                  "%%MatrixMarket matrix array real general\n3 2\n1\n2\n3\n4\n5\n6\n"},
                 {"road.v2/road.v2.mtx", kMatrix}}));
  EXPECT_EQ(matrix.edges, path_graph(3).edges);
  EXPECT_EQ(matrix.coordinates.at(2).y, 6);
  EXPECT_THAT(notes_of(matrix), Contains(HasSubstr("of the archive's 3 files")));
  for (const Files& files :
       {Files{{"readme.html", "<p>"}, {"__MACOSX/._a.graph", "x"}, {"a.graph", kPath}},
        Files{{"README.k", "words"}, {"out.k", "% sym\n1 2\n2 3\n"}},
        Files{{"g.txt", "1 2\n2 3\n"}, {"g.xyz", "0 0\n1 0\n2 0\n"}}}) {
    EXPECT_EQ(load(pack("g.zip", ARCHIVE_FORMAT_ZIP, ARCHIVE_FILTER_NONE, files)).edges,
              path_graph(3).edges);
  }
}

TEST_F(Unpack, FaultsNameTheirCause) {
  const auto zip = [&](const Files& files) {
    return error_of([&] { load(pack("z.zip", ARCHIVE_FORMAT_ZIP, ARCHIVE_FILTER_NONE, files)); });
  };
  EXPECT_THAT(zip({{"a.graph", kPath}, {"b.graph", kPath}}),
              AllOf(HasSubstr("a.graph"), HasSubstr("b.graph")));
  EXPECT_THAT(zip({{"d/a.graph", "3 2\n2\nx\n2\n"}}), HasSubstr("z.zip/d/a.graph:3:"));
  std::string text;
  for (int v = 0; v < 20000; ++v) text += fmt::format("{} {}\n", v, v + 1);
  const std::string whole = pack("g.txt.gz", ARCHIVE_FORMAT_RAW, ARCHIVE_FILTER_GZIP, {{"", text}});
  EXPECT_EQ(load(whole).edge_count(), 20000U);
  const std::string cut_short = scratch.write("h.txt.gz", contents(whole).substr(0, 30000));
  EXPECT_THAT(error_of([&] { load(cut_short); }), HasSubstr("h.txt.gz: cannot be unpacked"));
}

TEST_F(Unpack, GzipIsRefusedExactlyWhenGzipItselfObjects) {
  const std::string whole = contents(
      pack("g.gz", ARCHIVE_FORMAT_RAW, ARCHIVE_FILTER_GZIP, {{"", "10 11\n11 12\n12 13\n"}}));
  std::vector<std::string> files{whole + whole, whole + "x", whole + std::string(9, '\0'),
                                 whole + whole.substr(0, 20), "1 2\n"};
  for (std::size_t i = 0; i < whole.size(); ++i) {
    files.push_back(whole.substr(0, i));
    files.push_back(whole);
    files.back()[i] = static_cast<char>(whole[i] ^ 1 << i % 8);
  }
  for (std::size_t i = 0; i < files.size(); ++i) {
    const std::string path = scratch.write("d.txt.gz", files[i]);
    Progress progress;
    const bool sound = Process({"gzip", "-t", path}, "gzip", progress).finish().status == 0;
    EXPECT_EQ(error_of([&] { load(path); }) == "no error", sound) << i;
  }
  std::string tar = contents(
      pack("g.tar.gz", ARCHIVE_FORMAT_TAR_USTAR, ARCHIVE_FILTER_GZIP, {{"g.graph", kPath}}));
  tar[tar.find_last_not_of('\0') - 3] ^= 1;
  EXPECT_THAT(refusal("g.tar.gz", tar), HasSubstr("damaged"));
}

TEST_F(Unpack, AFileThatChangesWhileItIsReadIsRefused) {
  const std::string path = scratch.write("g.txt", std::string(1 << 20, 'x'));
  const InputFile file(path, Access::kMap, Progress());
  std::filesystem::resize_file(path, 100);
  EXPECT_THAT(error_of([&] {
                std::ignore = file.read([](const FileBytes& mapped) {
                  const auto left = std::ranges::count(mapped.bytes, 'x');
                  EXPECT_EQ(left, 100);
                  return left;
                });
              }),
              HasSubstr("g.txt: the file was truncated while it was being read"));
}

TEST_F(Unpack, PipesAndStandardInputAreRead) {
  const std::string pipe = scratch.path("pipe");
  ASSERT_EQ(mkfifo(pipe.c_str(), 0600), 0);
  const std::jthread writer([&] { std::ofstream(pipe) << kMatrix; });
  EXPECT_EQ(load(pipe).edges, path_graph(3).edges);
  const std::string packed = pack("p.gz", ARCHIVE_FORMAT_RAW, ARCHIVE_FILTER_GZIP, {{"", kPath}});
  ASSERT_NE(std::freopen(packed.c_str(), "rb", stdin), nullptr);
  EXPECT_EQ(load("-", {.format = formats::kMetis}).edges, path_graph(3).edges);
}

}  // namespace
}  // namespace wavecut::test
