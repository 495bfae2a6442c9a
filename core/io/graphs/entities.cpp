#include "core/io/graphs/entities.hpp"

#include <utf8.h>

#include <array>

#include "core/io/text/tokens.hpp"

namespace wavecut {
namespace {

// Names of consecutive code points, with a dash for one that has none.
struct EntityRun {
  std::uint32_t first;
  std::string_view names;
};

constexpr std::array<EntityRun, 3> kXmlEntities{
    {{'"', "quot"}, {'&', "amp apos"}, {'<', "lt - gt"}}};

// All of ISO 8859-1, which GML asks for, and HTML's other letters and punctuation.
constexpr std::array<EntityRun, 10> kHtmlEntities{{
    {0xA0,
     "nbsp iexcl cent pound curren yen brvbar sect uml copy ordf laquo not shy reg macr deg "
     "plusmn sup2 sup3 acute micro para middot cedil sup1 ordm raquo frac14 frac12 frac34 "
     "iquest Agrave Aacute Acirc Atilde Auml Aring AElig Ccedil Egrave Eacute Ecirc Euml "
     "Igrave Iacute Icirc Iuml ETH Ntilde Ograve Oacute Ocirc Otilde Ouml times Oslash Ugrave "
     "Uacute Ucirc Uuml Yacute THORN szlig agrave aacute acirc atilde auml aring aelig ccedil "
     "egrave eacute ecirc euml igrave iacute icirc iuml eth ntilde ograve oacute ocirc otilde "
     "ouml divide oslash ugrave uacute ucirc uuml yacute thorn yuml "},
    {0x152, "OElig oelig"},
    {0x160, "Scaron scaron"},
    {0x178, "Yuml"},
    {0x391,
     "Alpha Beta Gamma Delta Epsilon Zeta Eta Theta Iota Kappa Lambda Mu Nu Xi Omicron Pi Rho "
     "- Sigma Tau Upsilon Phi Chi Psi Omega "},
    {0x3B1,
     "alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi omicron pi rho "
     "sigmaf sigma tau upsilon phi chi psi omega "},
    {0x2013, "ndash mdash - - - lsquo rsquo sbquo - ldquo rdquo bdquo"},
    {0x2026, "hellip"},
    {0x20AC, "euro"},
    {0x2122, "trade"},
}};

template <class Runs>
std::optional<std::uint32_t> letter_named(std::string_view name, const Runs& runs) {
  for (const EntityRun& run : runs) {
    std::uint32_t letter = run.first;
    for (Tokenizer names(run.names); !names.done(); ++letter) {
      if (names.next() == name && name != "-") return letter;
    }
  }
  return std::nullopt;
}

// "amp" or "#233".
std::optional<std::uint32_t> letter_of(std::string_view entity, bool html) {
  if (!entity.starts_with('#')) {
    const auto letter = letter_named(entity, kXmlEntities);
    return letter || !html ? letter : letter_named(entity, kHtmlEntities);
  }
  const bool hex = entity.starts_with("#x");
  std::uint32_t code = 0;
  const char* end = entity.data() + entity.size();
  const bool read =
      std::from_chars(entity.data() + (hex ? 2 : 1), end, code, hex ? 16 : 10).ptr == end;
  const bool valid = code > 0 && code <= 0x10FFFF && (code < 0xD800 || code > 0xDFFF);
  return read && valid ? std::optional(code) : std::nullopt;
}

}  // namespace

std::string without_entities(std::string_view text, bool html) {
  constexpr std::size_t kLongestEntity = 10;
  std::string plain;
  while (!text.empty()) {
    const std::size_t end =
        text[0] == '&' ? text.substr(0, kLongestEntity).find(';') : std::string_view::npos;
    const auto letter = end < text.size() ? letter_of(text.substr(1, end - 1), html) : std::nullopt;
    if (letter) {
      utf8::append(*letter, std::back_inserter(plain));
    } else {
      plain += text[0];
    }
    text.remove_prefix(letter ? end + 1 : 1);
  }
  return plain;
}

}  // namespace wavecut
