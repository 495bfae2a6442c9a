// The functions of metis.h, under their names for C and for Fortran. Each has wavecut-metis do the
// work. This file may need no library but the C one.
#include <dlfcn.h>
#include <linux/memfd.h>
#include <spawn.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <system_error>
#include <tuple>

#include "app/metis/protocol.hpp"

namespace wavecut::metis {
namespace {

using Arrays = std::array<const void*, kArrays>;

void require(bool holds, const char* what) {
  if (!holds) throw std::system_error(errno, std::generic_category(), what);
}

// Beside this library, or in the bin/ of its installation. It is found at once, since the caller
// may change its folder.
const std::filesystem::path kProgram = []() noexcept {  // NOLINT(*-exception-escape)
  Dl_info own{};
  dladdr(reinterpret_cast<void*>(&require), &own);
  std::error_code absent;
  const std::filesystem::path folder =
      std::filesystem::canonical(own.dli_fname, absent).parent_path();
  return folder / (std::filesystem::exists(folder / "wavecut-metis", absent)
                       ? "wavecut-metis"
                       : "../bin/wavecut-metis");
}();

void measure_arrays(Request& request, const Arrays& arrays) {
  const std::int64_t rows = std::max(request.rows, 0);
  const std::int64_t weighed =
      request.entry == Entry::kMeshNodal ? std::max(request.columns, 0) : rows;
  const std::int64_t constraints = std::max(request.constraints, 0);
  const auto* offsets = static_cast<const idx_t*>(arrays[kOffsets]);
  const std::int64_t entries =
      offsets != nullptr && rows > 0 && std::is_sorted(offsets, offsets + rows + 1)
          ? std::int64_t{offsets[rows]} - offsets[0]
          : 0;
  request.lengths = {rows > 0 ? rows + 1 : 0,
                     entries,
                     constraints * weighed,
                     weighed,
                     entries,
                     constraints * std::max(request.parts, 0),
                     constraints,
                     METIS_OPTION_NUMBERING + 1};
  for (std::size_t i = 0; i < arrays.size(); ++i) {
    if (arrays.at(i) == nullptr) request.lengths.at(i) = 0;
  }
}

// Whether it has answered shows in the file, since the caller may collect children itself.
void run_program(std::string name, int file) {
  std::string program = kProgram;
  const std::array<char*, 3> words{program.data(), name.data(), nullptr};
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, file, STDIN_FILENO);
  pid_t child = 0;
  const int failure =
      posix_spawn(&child, program.c_str(), &actions, nullptr, words.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  if (failure != 0) throw std::system_error(failure, std::generic_category(), program);
  while (waitpid(child, nullptr, 0) < 0 && errno == EINTR) {
  }
}

int pass_on(const char* name, Request request, const Arrays& arrays, idx_t* objective,
            idx_t* of_rows, idx_t* of_columns = nullptr) try {
  measure_arrays(request, arrays);
  const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(
      fdopen(static_cast<int>(syscall(SYS_memfd_create, "wavecut-metis", MFD_CLOEXEC)), "r+"),
      std::fclose);
  require(file != nullptr, "making a file in memory");
  const auto put = [&](const void* bytes, std::size_t size) {
    require(size == 0 || std::fwrite(bytes, size, 1, file.get()) == 1, "passing on the call");
  };
  put(&request, sizeof request);
  for (std::size_t i = 0; i < arrays.size(); ++i)
    put(arrays.at(i), request.lengths.at(i) * sizeof(idx_t));
  const auto end = std::ftell(file.get());
  require(std::fseek(file.get(), 0, SEEK_SET) == 0 && lseek(fileno(file.get()), 0, SEEK_SET) == 0,
          "passing on the call");
  run_program(name, fileno(file.get()));

  auto at = end;
  const auto take = [&](void* bytes, std::size_t size) {
    if (pread(fileno(file.get()), bytes, size, at) != static_cast<ssize_t>(size))
      throw std::runtime_error("wavecut-metis ended without an answer");
    at += static_cast<decltype(at)>(size);
  };
  Reply reply;
  take(&reply, sizeof reply);
  if (reply.status != METIS_OK) return reply.status;
  take(of_rows, request.rows * sizeof(idx_t));
  if (of_columns != nullptr) take(of_columns, request.columns * sizeof(idx_t));
  *objective = reply.objective;
  return METIS_OK;
} catch (const std::exception& failure) {
  std::ignore = std::fprintf(stderr, "wavecut: %s: %s\n", name, failure.what());
  return METIS_ERROR;
}

bool lacks_any(const char* name, std::initializer_list<const void*> needed) {
  const bool lacks = std::ranges::count(needed, nullptr) > 0;
  if (lacks)
    std::ignore =
        std::fprintf(stderr, "wavecut: %s: a count or a result is a null pointer\n", name);
  return lacks;
}

}  // namespace
}  // namespace wavecut::metis

using wavecut::metis::Entry;
using wavecut::metis::lacks_any;
using wavecut::metis::pass_on;

// NOLINTBEGIN(readability-identifier-naming,readability-non-const-parameter,bugprone-reserved-identifier)
extern "C" {

int METIS_SetDefaultOptions(idx_t* options) {
  if (lacks_any(__func__, {options})) return METIS_ERROR_INPUT;
  std::fill_n(options, METIS_NOPTIONS, -1);
  return METIS_OK;
}

int METIS_PartGraphKway(idx_t* nvtxs, idx_t* ncon, idx_t* xadj, idx_t* adjncy, idx_t* vwgt,
                        idx_t* vsize, idx_t* adjwgt, idx_t* nparts, real_t* tpwgts, real_t* ubvec,
                        idx_t* options, idx_t* edgecut, idx_t* part) {
  if (lacks_any(__func__, {nvtxs, ncon, nparts, edgecut, part})) return METIS_ERROR_INPUT;
  return pass_on(__func__, {Entry::kKway, *nvtxs, *nvtxs, *nparts, *ncon},
                 {xadj, adjncy, vwgt, vsize, adjwgt, tpwgts, ubvec, options}, edgecut, part);
}

int METIS_PartGraphRecursive(idx_t* nvtxs, idx_t* ncon, idx_t* xadj, idx_t* adjncy, idx_t* vwgt,
                             idx_t* vsize, idx_t* adjwgt, idx_t* nparts, real_t* tpwgts,
                             real_t* ubvec, idx_t* options, idx_t* edgecut, idx_t* part) {
  if (lacks_any(__func__, {nvtxs, ncon, nparts, edgecut, part})) return METIS_ERROR_INPUT;
  return pass_on(__func__, {Entry::kRecursive, *nvtxs, *nvtxs, *nparts, *ncon},
                 {xadj, adjncy, vwgt, vsize, adjwgt, tpwgts, ubvec, options}, edgecut, part);
}

int METIS_PartMeshDual(idx_t* ne, idx_t* nn, idx_t* eptr, idx_t* eind, idx_t* vwgt, idx_t* vsize,
                       idx_t* ncommon, idx_t* nparts, real_t* tpwgts, idx_t* options, idx_t* objval,
                       idx_t* epart, idx_t* npart) {
  if (lacks_any(__func__, {ne, nn, ncommon, nparts, objval, epart, npart}))
    return METIS_ERROR_INPUT;
  return pass_on(__func__, {Entry::kMeshDual, *ne, *nn, *nparts, 1, *ncommon},
                 {eptr, eind, vwgt, vsize, nullptr, tpwgts, nullptr, options}, objval, epart,
                 npart);
}

int METIS_PartMeshNodal(idx_t* ne, idx_t* nn, idx_t* eptr, idx_t* eind, idx_t* vwgt, idx_t* vsize,
                        idx_t* nparts, real_t* tpwgts, idx_t* options, idx_t* objval, idx_t* epart,
                        idx_t* npart) {
  if (lacks_any(__func__, {ne, nn, nparts, objval, epart, npart})) return METIS_ERROR_INPUT;
  return pass_on(__func__, {Entry::kMeshNodal, *ne, *nn, *nparts},
                 {eptr, eind, vwgt, vsize, nullptr, tpwgts, nullptr, options}, objval, epart,
                 npart);
}

// NOLINTBEGIN(bugprone-macro-parentheses)
#define WAVECUT_FOR_FORTRAN(name, upper, lower) \
  [[gnu::alias(#name)]] decltype(name) upper, lower, lower##_, lower##__
// NOLINTEND(bugprone-macro-parentheses)
WAVECUT_FOR_FORTRAN(METIS_SetDefaultOptions, METIS_SETDEFAULTOPTIONS, metis_setdefaultoptions);
WAVECUT_FOR_FORTRAN(METIS_PartGraphKway, METIS_PARTGRAPHKWAY, metis_partgraphkway);
WAVECUT_FOR_FORTRAN(METIS_PartGraphRecursive, METIS_PARTGRAPHRECURSIVE, metis_partgraphrecursive);
WAVECUT_FOR_FORTRAN(METIS_PartMeshDual, METIS_PARTMESHDUAL, metis_partmeshdual);
WAVECUT_FOR_FORTRAN(METIS_PartMeshNodal, METIS_PARTMESHNODAL, metis_partmeshnodal);

}  // extern "C"
// NOLINTEND(readability-identifier-naming,readability-non-const-parameter,bugprone-reserved-identifier)
