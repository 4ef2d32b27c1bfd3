#include "compiler/xvs/document.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringRef.h>

#include "common/model/utf8.h"
#include "compiler/diagnostics/readable.h"
#include "compiler/source/affixes.h"

namespace uit::xvs {

Document::Document(Diagnostics& diagnostics, std::string_view rootName) : diagnostics(diagnostics) {
  if (!expectReadable(diagnostics)) return;
  const std::string_view text = diagnostics.file()->text();
  constexpr unsigned options = pugi::parse_full | pugi::parse_fragment | pugi::parse_trim_pcdata;
  const pugi::xml_parse_result result = xml.load_buffer(text.data(), text.size(), options, pugi::encoding_utf8);
  result ? findRoot(rootName) : reportMalformed(result);
}

void Document::reportMalformed(const pugi::xml_parse_result& result) const {
  const std::string_view text = diagnostics.file()->text();
  auto at = static_cast<std::uint32_t>(std::min<std::size_t>(result.offset, text.size()));
  while (at > 0 && at < text.size() && continuesCharacter(text[at])) --at;
  const std::size_t tag = text.rfind('<', at);
  const std::string_view around = text.substr(tag == std::string_view::npos ? 0 : tag);
  for (const std::string_view quote : {"“", "”", "‘", "’", "″", "„"}) {
    const bool inTag = around.substr(0, around.find('>')).find(quote) != std::string_view::npos;
    if (result.status != pugi::status_bad_attribute || !inTag) continue;
    diagnostics.report(Code::BadXml, {at, at}, "this is not XML: an attribute has the typographic quote {}", quote)
        .note("copies from web pages have these; replace them with straight quotes (\")");
    return;
  }
  diagnostics.report(Code::BadXml, {at, at}, "this is not XML: {}", llvm::StringRef(result.description()).lower());
}

void Document::findRoot(std::string_view name) {
  pugi::xml_node found;
  for (const pugi::xml_node node : xml.children()) {
    if (node.type() == pugi::node_doctype && llvm::StringRef(node.value()).contains("<!ENTITY")) {
      refuse(node, "this declares an entity, and uit reads none", Code::BadXml);
      return;
    }
    if (node.type() == pugi::node_pcdata || (found && node.type() == pugi::node_element)) {
      refuse(node, "this is not XML: there is something outside the root element", Code::BadXml);
      return;
    }
    if (node.type() == pugi::node_element) found = node;
  }
  if (found.name() == name) {
    root = found;
  } else {
    refuse(found, fmt::format("the root element must be <{}>", name));
  }
}

Range Document::rangeOf(pugi::xml_node node) const {
  const auto begin = static_cast<std::uint32_t>(std::max<std::ptrdiff_t>(node.offset_debug(), 0));
  return {begin, begin + static_cast<std::uint32_t>(std::string_view(node.name()).size())};
}

Diagnostic& Document::refuse(pugi::xml_node node, std::string message, Code code) const {
  return diagnostics.add(code, rangeOf(node), std::move(message));
}

std::vector<pugi::xml_node> Document::entries() const {
  const auto isContent = [](pugi::xml_node node) {
    return node.type() != pugi::node_comment && node.type() != pugi::node_pi;
  };
  std::vector<pugi::xml_node> elements;
  for (const pugi::xml_node node : root.children()) {
    if (node.type() != pugi::node_element) {
      if (isContent(node)) refuse(node, fmt::format("<{}> holds elements only, not text", root.name()));
      continue;
    }
    if (const pugi::xml_node inner = node.find_child(isContent))
      refuse(inner, fmt::format("<{}> holds nothing", node.name()));
    elements.push_back(node);
  }
  return elements;
}

void Document::expectOnly(pugi::xml_node node, const std::vector<std::string>& attributes) const {
  for (const pugi::xml_attribute attribute : node.attributes()) {
    const llvm::StringRef name = attribute.name();
    if (!llvm::is_contained(attributes, name) && !startsWith(name, "xmlns")) {
      refuse(node, fmt::format("<{}> has no attribute {}; it takes {}", node.name(), excerpt(name),
                               listOf(attributes, "and")));
      return;
    }
    if (node.attribute(attribute.name()) != attribute) {
      refuse(node, fmt::format("this is not XML: {} stands twice", excerpt(name)), Code::BadXml);
      return;
    }
  }
}

std::string Document::required(pugi::xml_node node, const char* attribute) const {
  std::string value = node.attribute(attribute).value();
  if (value.empty()) refuse(node, fmt::format("<{}> needs the attribute {}", node.name(), attribute));
  return value;
}

double Document::number(pugi::xml_node node, const char* attribute, double least, double most) const {
  const std::string text = required(node, attribute);
  double value = 0;
  if (text.empty()) return 0;
  if (!llvm::StringRef(text).trim().getAsDouble(value) && value >= least && value <= most) return value;
  refuse(node, fmt::format("{} must be a number from {} to {}, not {}", attribute, least, most, excerpt(text)));
  return 0;
}

}  // namespace uit::xvs
