// Another program, run without a shell, that we write to and read from.
#pragma once

#include <cstdio>
#include <filesystem>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "core/progress.hpp"

namespace reproc {
class process;  // NOLINT(readability-identifier-naming)
}

namespace wavecut {

class CannotStart : public Error {
 public:
  using Error::Error;
};

// The path of a program in the folder of the one that runs.
std::filesystem::path sibling_program(std::string_view name);

// Cancelling `progress` ends a wait for it. One that still runs is killed with its owner.
class Process {
 public:
  // A launcher must be asked to end, so that it can end what it has started.
  enum class Stop : std::uint8_t { kKill, kAskFirst };

  // `name` is what errors call it.
  Process(const std::vector<std::string>& command, std::string name, Progress& progress,
          Stop stop = Stop::kKill);
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process();

  template <class T>
  void send(const T* values, std::size_t count) {
    send_bytes({reinterpret_cast<const std::uint8_t*>(values), count * sizeof(T)});
  }

  template <class T>
  void receive(T* values, std::size_t count) {
    std::span bytes(reinterpret_cast<std::uint8_t*>(values), count * sizeof(T));
    while (!bytes.empty()) {
      const std::size_t got = read_some(bytes);
      if (got == 0) report_death();
      bytes = bytes.subspan(got);
    }
  }

  struct Ending {
    int status;
    std::string output;  // what had not been received
  };

  // Closes its input and waits for it to exit.
  Ending finish();
  // The same, but it gives only the output, and throws if that has failed. The error quotes the
  // last line that starts with `prefix`, or else the last with words.
  std::string succeed(std::string_view prefix = {});

 private:
  void send_bytes(std::span<const std::uint8_t> bytes);
  // 0 once the output has ended.
  std::size_t read_some(std::span<std::uint8_t> bytes);
  [[noreturn]] void report_death(std::string_view prefix = {});

  std::string name_;
  Progress& progress_;
  // Its standard error. Unlike a pipe, a file never makes it wait.
  std::unique_ptr<std::FILE, int (*)(std::FILE*)> complaints_{std::tmpfile(), std::fclose};
  std::unique_ptr<reproc::process> process_;
};

}  // namespace wavecut
