// An XML file as a stream of elements, by Expat.
#pragma once

#include <optional>

#include "core/io/text/text_file.hpp"

namespace wavecut {

struct XmlElement {
  std::string name;  // in lower case, without its prefix
  std::string_view where;
};

// Valid while its element is being opened.
class XmlAttributes {
 public:
  explicit XmlAttributes(const char** pairs) : pairs_(pairs) {}

  // In any letter case. Empty if there is none.
  [[nodiscard]] std::string_view operator[](std::string_view name) const;

 private:
  const char** pairs_;
};

class XmlVisitor {
 public:
  XmlVisitor() = default;
  XmlVisitor(const XmlVisitor&) = delete;
  XmlVisitor& operator=(const XmlVisitor&) = delete;
  virtual ~XmlVisitor() = default;

  virtual void open(const XmlElement& element, std::string_view parent,
                    XmlAttributes attributes) = 0;
  // `text` is what stands before its first child, trimmed.
  virtual void close(const XmlElement& element, std::string_view text) = 0;
};

bool has_xml_root(const TextFile& file, std::string_view name);

// Refuses another root, entity declarations, and nesting past the limit.
void read_xml(const TextFile& file, std::string_view root, XmlVisitor& visitor, Progress& progress);

}  // namespace wavecut
