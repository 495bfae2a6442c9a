// The numbers of the live run that a lesson can quote and reckon with.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace wavecut {

class Viewport;

struct Fact {
  struct Value {
    std::string text;
    double number = 0;  // in the unit of the text, unrounded; bytes for memory
  };

  const char* group;
  std::string name;
  const char* meaning;
  bool is_number;                // words are not, and neither is a time measured here
  std::function<Value()> value;  // empty while the viewport does not show it
};

class Facts {
 public:
  // Without a viewport, there are only the names. They must not outlive a change to it.
  explicit Facts(const Viewport* viewport = nullptr);

  [[nodiscard]] const std::vector<Fact>& all() const { return facts_; }
  // Null for an unknown name.
  [[nodiscard]] const Fact* find(std::string_view name) const;
  [[nodiscard]] std::optional<Fact::Value> value_of(std::string_view name) const;

 private:
  std::vector<Fact> facts_;
};

}  // namespace wavecut
