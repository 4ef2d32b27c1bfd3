// What `uit inspect --in`, `--details` and the debugger's view of the screen ask.
#include <QAbstractItemModel>
#include <QMetaMethod>
#include <QMetaProperty>
#include <QThread>

#include "runtime/probe/core/naming.h"
#include "runtime/probe/core/object_search.h"
#include "runtime/probe/core/screen_picture.h"
#include "runtime/probe/core/text.h"
#include "runtime/probe/recorder/named_element.h"
#include "runtime/probe/verbs/variants.h"
#include "runtime/probe/verbs/verbs.h"

namespace uit::probe {
namespace {

// Nothing for a value that a script could not read or compare.
std::optional<std::string> detailOf(const QString& name, const QVariant& value, QMetaEnum names = {}) {
  constexpr qsizetype longestValue = 100;
  if (!value.isValid()) return std::nullopt;
  try {
    const Value seen = fromVariant(value, names);
    const QString text = toQt(seen.is<Text>() ? seen.get<Text>() : spell(seen));
    const QString shown = text.size() > longestValue ? text.left(longestValue) + u'…' : text;
    return name.toStdString() + " = " + (seen.is<Text>() ? inQuotes(shown) : shown.toStdString());
  } catch (const Failure&) {
    return std::nullopt;
  }
}

std::vector<std::string> propertiesOf(const QObject& object, bool holdsPassword) {
  QByteArrayList names;
  const QMetaObject& type = *object.metaObject();
  // A class's own come first, as they say the most.
  for (int index = type.propertyCount() - 1; index >= 0; --index) {
    if (!names.contains(type.property(index).name())) names.append(type.property(index).name());
  }
  names = object.dynamicPropertyNames() + names;
  std::vector<std::string> details;
  for (const QByteArray& name : names) {
    const QMetaProperty property = type.property(type.indexOfProperty(name));
    // In Quick, reading such a property makes the object that it points to.
    const bool isObject = property.isValid() && property.metaType().flags().testFlag(QMetaType::PointerToQObject);
    if (name.startsWith("_q_") || isObject || QByteArrayView(property.typeName()).startsWith("QQmlListProperty"))
      continue;
    const QVariant value = object.property(name);
    if (holdsPassword && value.typeId() == QMetaType::QString) continue;
    if (const auto detail = detailOf(name, value, property.enumerator())) details.push_back(*detail);
  }
  return details;
}

std::vector<std::string> methodsOf(const QMetaObject& type) {
  QStringList signatures;
  for (int index = type.methodCount() - 1; index >= QObject::staticMetaObject.methodCount(); --index) {
    const QMetaMethod method = type.method(index);
    if (method.methodType() != QMetaMethod::Signal && !method.name().startsWith("_q_"))
      signatures.append(method.methodSignature());
  }
  signatures.removeDuplicates();
  std::vector<std::string> methods;
  for (const QString& signature : signatures) methods.push_back(signature.toStdString());
  return methods;
}

std::vector<std::string> rolesOf(const HasModelData& part) {
  std::vector<std::string> details;
  const auto add = [&](const QString& name, const QVariant& value) {
    if (const auto detail = detailOf(name, value)) details.push_back(*detail);
  };
  const QModelIndex cell = part.modelCells().value(0);
  if (!cell.isValid()) {
    const QVariantMap members = part.modelValue().toMap();
    for (auto member = members.begin(); member != members.end(); ++member) add(member.key(), member.value());
    if (members.isEmpty()) add("modelData", part.modelValue());
    return details;
  }
  const QHash<int, QByteArray> names = cell.model()->roleNames();
  QList<int> roles = names.keys() + cell.model()->itemData(cell).keys();
  std::ranges::sort(roles);
  roles.erase(std::unique(roles.begin(), roles.end()), roles.end());
  for (const int role : roles) add(names.value(role, QByteArray::number(role)), cell.data(role));
  return details;
}

// Lines of a length that a terminal shows whole.
void addWrapped(std::vector<std::string>& lines, const std::string& heading, const std::vector<std::string>& details) {
  constexpr std::size_t width = 100;
  for (const std::string& detail : details) {
    if (&detail == details.data()) {
      lines.push_back(std::string(heading).append(": ").append(detail));
    } else if (lines.back().size() + detail.size() > width) {
      lines.back() += ',';
      lines.push_back("  " + detail);
    } else {
      lines.back() += ", " + detail;
    }
  }
}

std::vector<std::string> detailsOf(Element& element) {
  std::vector<std::string> lines;
  if (const auto* part = element.as<HasModelData>()) addWrapped(lines, "model roles", rolesOf(*part));
  // A row or a tab is drawn by its owner, which has a line of its own.
  const QObject* object = element.metaSubject();
  if (!object || (element.parent && object == element.parent->object())) return lines;
  lines.insert(lines.begin(), "class: " + classNameOf(object).toStdString());
  if (object->thread() == QThread::currentThread())
    addWrapped(lines, "properties", propertiesOf(*object, element.is(Role::Password)));
  addWrapped(lines, "methods", methodsOf(*object->metaObject()));
  return lines;
}

Task<std::string> describePart(Request& request, const wire::DescribePart& message) {
  co_await loop().settle();
  if (message.part) co_await request.waitFor(locating(*message.part));
  co_return printTree({.part = message.part, .detailsOf = message.details ? detailsOf : nullptr});
}

std::optional<wire::PlacedTarget> namePoint(Request& /*request*/, Finder& finder, const wire::NamePoint& message) {
  const QRect area = areaOfPicture(finder.screen);
  if (message.x < 0 || message.y < 0 || message.x >= area.width() || message.y >= area.height()) return std::nullopt;
  const QPoint position = area.topLeft() + QPoint(static_cast<int>(message.x), static_cast<int>(message.y));
  QWindow* topmost = nullptr;
  for (const ElementPtr& root : rootsInPaintingOrder(finder.screen)) {
    if (root->rect().contains(position)) topmost = root->window();
  }
  const ElementPtr element = topmost ? recorder::elementAt(finder, topmost, position) : nullptr;
  if (!element) return std::nullopt;
  const QRect rect = (element->rect() & area).translated(-area.topLeft());
  return wire::PlacedTarget{recorder::nameElement(finder, element).target,
                            {rect.x(), rect.y(), rect.width(), rect.height()}};
}

}  // namespace

void answerInspectionMessages() {
  answerWith<describePart>();
  answerWith<namePoint>();
}

}  // namespace uit::probe
