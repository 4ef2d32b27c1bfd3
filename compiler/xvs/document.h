// An XML file whose faults are reported at their place. No entity is ever declared or read.
#pragma once

#include <pugixml.hpp>

#include "compiler/diagnostics/diagnostic.h"

namespace uit::xvs {

class Document {
 public:
  // `root` is null after an error.
  Document(Diagnostics& diagnostics, std::string_view rootName);

  // The element's name in its opening tag.
  Range rangeOf(pugi::xml_node node) const;
  Diagnostic& refuse(pugi::xml_node node, std::string message, Code code = Code::BadValidationScript) const;
  // The root's elements. Reports text between them, and anything inside them.
  std::vector<pugi::xml_node> entries() const;
  void expectOnly(pugi::xml_node node, const std::vector<std::string>& attributes) const;
  // Empty after an error.
  std::string required(pugi::xml_node node, const char* attribute) const;
  // 0 after an error.
  double number(pugi::xml_node node, const char* attribute, double least, double most) const;

  Diagnostics& diagnostics;
  pugi::xml_document xml;
  pugi::xml_node root;

 private:
  void reportMalformed(const pugi::xml_parse_result& result) const;
  void findRoot(std::string_view name);
};

}  // namespace uit::xvs
