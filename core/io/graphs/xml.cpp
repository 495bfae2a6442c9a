#include "core/io/graphs/xml.hpp"

#include <expat.h>
#include <iconv.h>

#include <cerrno>

#include "core/io/graphs/node_links.hpp"
#include "core/text.hpp"

namespace wavecut {
namespace {

constexpr std::string_view kSpace = " \t\r\n";

std::string_view stripped(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(kSpace), text.size()));
  return text.substr(0, text.find_last_not_of(kSpace) + 1);
}

// Expat knows only UTF and Latin-1. iconv tells it the letters of other encodings of single bytes.
int describe_encoding(void* /*data*/, const char* name, XML_Encoding* encoding) {
  iconv_t converter = iconv_open("WCHAR_T", name);
  if (reinterpret_cast<std::intptr_t>(converter) == -1) return XML_STATUS_ERROR;
  bool single_bytes = true;
  for (int byte = 0; byte < 256; ++byte) {
    char from = static_cast<char>(byte);
    wchar_t letter = -1;
    char* in = &from;
    char* out = reinterpret_cast<char*>(&letter);
    std::size_t in_size = 1;
    std::size_t out_size = sizeof letter;
    if (iconv(converter, &in, &in_size, &out, &out_size) != 0 && errno == EINVAL)
      single_bytes = false;
    iconv(converter, nullptr, nullptr, &out, &out_size);
    encoding->map[byte] = letter;  // NOLINT(bugprone-signed-char-misuse): -1 means no letter
  }
  iconv_close(converter);
  return single_bytes ? XML_STATUS_OK : XML_STATUS_ERROR;
}

class XmlStream {
 public:
  XmlStream(const TextFile& file, std::string_view root, XmlVisitor& visitor)
      : file_(file),
        text_(stripped(file.text())),
        root_(root),
        visitor_(visitor),
        parser_(XML_ParserCreate(file.was_utf16() ? "UTF-8" : nullptr), XML_ParserFree) {
    if (!parser_) throw std::bad_alloc();
    XML_SetUserData(parser_.get(), this);
    XML_SetUnknownEncodingHandler(parser_.get(), describe_encoding, nullptr);
    XML_SetElementHandler(parser_.get(), relay<&XmlStream::open>, relay<&XmlStream::close>);
    XML_SetCharacterDataHandler(parser_.get(), relay<&XmlStream::add_text>);
    XML_SetEntityDeclHandler(parser_.get(),
                             [](void* self, auto...) { relay<&XmlStream::refuse_entity>(self); });
  }

  void read(Progress& progress) {
    constexpr std::size_t kBlock = 1 << 20;
    for (std::size_t at = 0; at <= text_.size(); at += kBlock) {
      const std::string_view block = text_.substr(at, kBlock);
      progress.advance(file_.fraction_before(block));
      if (XML_Parse(parser_.get(), block.data(), static_cast<int>(block.size()),
                    block.size() < kBlock) == XML_STATUS_OK)
        continue;
      if (failure_) std::rethrow_exception(failure_);
      const XML_Error error = XML_GetErrorCode(parser_.get());
      if (error == XML_ERROR_NO_ELEMENTS && !open_.empty())
        file_.fail(file_.last_line(), "the file ends inside <{}>", open_.back().element.name);
      if (error == XML_ERROR_UNKNOWN_ENCODING)
        file_.fail(here(), "the encoding that it declares cannot be read; save the file as UTF-8");
      file_.fail(here(), "the XML is damaged: {}", XML_ErrorString(error));
    }
  }

 private:
  struct Open {
    XmlElement element;
    std::string text{};
    bool has_child = false;
  };

  // An exception must not pass through Expat's C.
  template <auto Handle, class... Args>
  static void relay(void* data, Args... args) {
    auto& self = *static_cast<XmlStream*>(data);
    try {
      if (!self.failure_) (self.*Handle)(args...);
    } catch (...) {
      self.failure_ = std::current_exception();
      XML_StopParser(self.parser_.get(), XML_FALSE);
    }
  }

  [[nodiscard]] std::string_view here() const {
    return text_.substr(
        std::min<std::size_t>(XML_GetCurrentByteIndex(parser_.get()), text_.size()));
  }

  void open(const char* tag, const char** pairs) {
    const std::string_view name = tag;
    XmlElement element{lower_case(name.substr(name.find(':') + 1)), here()};
    if (open_.empty() && element.name != root_)
      file_.fail(here(), "expected <{}>, found {}", root_, excerpt(name));
    if (open_.size() == kMostNesting)
      file_.fail(here(), "elements are nested deeper than the limit of {}", kMostNesting);
    if (!open_.empty()) open_.back().has_child = true;
    visitor_.open(element, open_.empty() ? std::string_view() : open_.back().element.name,
                  XmlAttributes(pairs));
    open_.push_back({std::move(element)});
  }

  void close(const char* /*tag*/) {
    visitor_.close(open_.back().element, stripped(open_.back().text));
    open_.pop_back();
  }

  void add_text(const char* text, int size) {
    if (!open_.back().has_child) open_.back().text.append(text, size);
  }

  void refuse_entity() {
    file_.fail(here(), "entity declarations are not read; write their text out");
  }

  const TextFile& file_;
  std::string_view text_;
  std::string_view root_;
  XmlVisitor& visitor_;
  std::unique_ptr<XML_ParserStruct, decltype(&XML_ParserFree)> parser_;
  std::vector<Open> open_;
  std::exception_ptr failure_;
};

}  // namespace

std::string_view XmlAttributes::operator[](std::string_view name) const {
  for (const char** pair = pairs_; *pair != nullptr; pair += 2) {
    if (same_word(pair[0], name)) return pair[1];
  }
  return {};
}

bool has_xml_root(const TextFile& file, std::string_view name) {
  const std::string_view start = stripped(file.text().substr(0, 1 << 16));
  return start.starts_with('<') &&
         lower_case(start).find(fmt::format("<{}", name)) != std::string::npos;
}

void read_xml(const TextFile& file, std::string_view root, XmlVisitor& visitor,
              Progress& progress) {
  XmlStream(file, root, visitor).read(progress);
}

}  // namespace wavecut
