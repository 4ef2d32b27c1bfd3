#include "runtime/probe/core/capabilities.h"

namespace uit::probe {

QString textOf(const Element& element) {
  const auto* content = element.as<HasText>();
  return content ? content->text() : element.title();
}

QString valueOf(const Element& element) {
  const auto* content = element.as<HasText>();
  return content ? content->value() : element.title();
}

std::optional<double> numberIn(const QString& value) {
  bool isNumber = false;
  const double number = value.toDouble(&isNumber);
  return isNumber ? std::optional(number) : std::nullopt;
}

QStringList entryTextsOf(Element& element) {
  auto* rows = element.as<HasRows>();
  if (!rows) return {};
  QStringList texts;
  for (const Entry& entry : rows->entries()) texts.append(entry.text);
  return texts;
}

qsizetype entryCountOf(Element& element) {
  auto* rows = element.as<HasRows>();
  if (!rows) element.lacks("count its rows");
  return rows->entryCount();
}

QStringList columnNamesOf(const Element& element) {
  const auto* columns = element.as<HasColumns>();
  return columns ? columns->columnNames() : QStringList();
}

bool isTabular(const Element& view) { return view.role == Role::Table || columnNamesOf(view).size() > 1; }

ElementPtr editorOf(Element& element) {
  auto* cell = element.as<OpensEditor>();
  return cell ? cell->editor() : nullptr;
}

}  // namespace uit::probe
