#include "runtime/probe/core/qualifiers.h"

#include <algorithm>

#include "runtime/probe/core/object_search.h"
#include "runtime/probe/core/screen.h"
#include "runtime/probe/core/sight.h"
#include "runtime/probe/core/text.h"

namespace uit::probe {
namespace {

bool isOfClass(const Element& element, const QString& wanted) {
  return std::ranges::any_of(classNamesOf(element), [&](const QString& name) {
    if (!name.endsWith(wanted)) return false;
    const QStringView prefix = QStringView(name).chopped(wanted.size());
    return prefix.isEmpty() || prefix.endsWith(u"::") || prefix == u"QQuick";
  });
}

// Of two matches of which one is inside the other, drops the one that `isSurplus` says.
void dropNested(Elements& elements, bool (*isSurplus)(const Element& one, const Element& other)) {
  const Elements all = elements;
  std::erase_if(elements, [&](const ElementPtr& one) {
    return std::ranges::any_of(all, [&](const ElementPtr& other) { return isSurplus(*one, *other); });
  });
}

}  // namespace

QStringList classNamesOf(const Element& element) {
  if (const auto* named = element.as<HasClassNames>()) return named->classNames();
  QStringList names;
  if (dynamic_cast<const Part*>(&element)) return names;
  for (const QMetaObject* type = element.metaSubject()->metaObject(); type; type = type->superClass()) {
    names.append(withoutQmlSuffix(type->className()));
  }
  return names;
}

void keepQualified(Elements& elements, const TargetPart& part) {
  if (part.className) {
    const QString wanted = toQt(*part.className);
    std::erase_if(elements, [&](const ElementPtr& element) { return !isOfClass(*element, wanted); });
  }
  if (part.icon) {
    const QString wanted = toQt(*part.icon);
    std::erase_if(elements, [&](const ElementPtr& element) { return !iconNamesOf(*element).contains(wanted); });
    // A control and the image that draws its icon are one match.
    dropNested(elements, isInside);
  }
  if (part.focused) {
    std::erase_if(elements, [](const ElementPtr& element) { return !element->isIn(State::Focused); });
    // Whatever is around the focused element has the focus too.
    dropNested(elements, [](const Element& one, const Element& other) { return isInside(other, one); });
  }
}

}  // namespace uit::probe
