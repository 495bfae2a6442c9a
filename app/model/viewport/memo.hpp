// The last value made, kept for as long as it is asked for with the same key.
#pragma once

#include <optional>
#include <utility>

namespace wavecut {

template <class Key, class Value>
class Memo {
 public:
  template <class Make>
  const Value& get(const Key& key, Make make) const {
    if (!kept_ || kept_->first != key) kept_.emplace(key, make());
    return kept_->second;
  }

  [[nodiscard]] const Value* last() const { return kept_ ? &kept_->second : nullptr; }

 private:
  mutable std::optional<std::pair<Key, Value>> kept_;
};

}  // namespace wavecut
