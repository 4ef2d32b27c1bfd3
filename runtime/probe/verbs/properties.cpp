#include "runtime/probe/verbs/properties.h"

#include <QThread>
#include <algorithm>

#include "runtime/probe/core/absence.h"
#include "runtime/probe/core/capabilities.h"
#include "runtime/probe/core/object_search.h"
#include "runtime/probe/core/text.h"
#include "runtime/probe/verbs/value_fields.h"
#include "runtime/probe/verbs/variants.h"

namespace uit::probe {
namespace {

// One step of a path: something that has named members.
class Holder {
 public:
  explicit Holder(const Element& element) : object_(element.metaSubject()), related_(element.as<HasRelatedObjects>()) {
    if (const auto* row = element.as<HasModelData>()) {
      cells_ = row->modelCells();
      cells_.removeIf([](const QModelIndex& cell) { return !cell.isValid(); });
      if (const QVariant value = row->modelValue(); value.isValid()) {
        fields_ = fieldsOf(value);
        const QObject* held = objectInVariant(value);
        for (const QString& name : held ? propertyNamesOf(*held->metaObject()) : QStringList())
          fields_.insert(name, held->property(name.toUtf8().constData()));
        fields_.insert("modelData", value);
      }
    }
  }

  explicit Holder(const QVariant& value) : object_(objectInVariant(value)), value_(value) {
    if (!object_) fields_ = fieldsOf(value);
  }

  std::optional<PropertyValue> find(const QString& name) const {
    if (const auto role = roleCalled(name)) return PropertyValue{cellHolding(*role).data(*role)};
    if (fields_.contains(name)) return PropertyValue{fields_[name]};
    const QMetaProperty property = declared(name);
    if (property.isValid() && !object_)
      return PropertyValue{property.readOnGadget(value_.constData()), property.enumerator()};
    if (property.isValid() || (object_ && object_->dynamicPropertyNames().contains(name.toUtf8()))) {
      PropertyValue value{{}, property.enumerator()};
      inThreadOf(object_, [&] { value.variant = object_->property(name.toUtf8().constData()); });
      return value;
    }
    QObject* related = related_ ? related_->relatedObject(name) : nullptr;
    return related ? std::optional(PropertyValue{QVariant::fromValue(related)}) : std::nullopt;
  }

  PropertyValue read(const QString& name) const {
    if (auto value = find(name)) return *value;
    QStringList known = fields_.keys() + (type() ? propertyNamesOf(*type()) : QStringList());
    for (const QByteArray& dynamic : object_ ? object_->dynamicPropertyNames() : QByteArrayList())
      known.append(dynamic);
    for (const QByteArray& role : roleNames()) known.append(role);
    const QString owner = object_ ? classNameOf(object_) : value_.isNull() ? "an empty value" : value_.typeName();
    throwNoMember(owner, cells_.isEmpty() ? "property" : "role or property", name, known);
  }

  void write(const QString& name, const Value& value) const {
    const std::string subject = "the property " + inQuotes(name);
    if (const auto role = roleCalled(name)) {
      const QModelIndex cell = cellHolding(*role);
      const std::optional<QVariant> variant = toVariant(value, cell.data(*role).metaType());
      if (variant && const_cast<QAbstractItemModel*>(cell.model())->setData(cell, *variant, *role)) return;
      throw Failure(Reason::BadInput, "the model does not take that value for the role " + inQuotes(name));
    }
    const QMetaProperty property = declared(name);
    if (!object_ || fields_.contains(name))
      throw Failure(Reason::BadInput, subject + " is a part of a value, which can only be set as a whole");
    if (property.isValid() ? !property.isWritable() : !object_->dynamicPropertyNames().contains(name.toUtf8()))
      throw Failure(Reason::BadInput, subject + " is read-only");
    const std::optional<QVariant> variant = toVariant(value, property.metaType(), property.enumerator());
    bool written = false;
    if (variant) inThreadOf(object_, [&] { written = object_->setProperty(name.toUtf8().constData(), *variant); });
    if (written || !property.isValid()) return;
    throw Failure(Reason::BadInput,
                  subject + " is of the type " + property.typeName() + ", and does not take that value");
  }

 private:
  const QMetaObject* type() const {
    if (object_) return object_->metaObject();
    return value_.metaType().flags().testFlag(QMetaType::IsGadget) ? value_.metaType().metaObject() : nullptr;
  }

  QMetaProperty declared(const QString& name) const {
    return type() ? type()->property(type()->indexOfProperty(name.toUtf8().constData())) : QMetaProperty();
  }

  QHash<int, QByteArray> roleNames() const {
    return cells_.isEmpty() ? QHash<int, QByteArray>() : cells_.first().model()->roleNames();
  }

  std::optional<int> roleCalled(const QString& name) const {
    if (cells_.isEmpty() || name.isEmpty()) return std::nullopt;
    bool isKnown = false;
    if (const int number = name.toInt(&isKnown); isKnown) return number;
    if (const int named = roleNames().key(name.toUtf8(), -1); named >= 0) return named;
    // Qt's own roles go by their enumerators, as "checkState" for Qt::CheckStateRole.
    const QByteArray key = (name.front().toUpper() + name.mid(1) + "Role").toUtf8();
    const int standard = QMetaEnum::fromType<Qt::ItemDataRole>().keyToValue(key.constData(), &isKnown);
    if (!isKnown || (declared(name).isValid() && !cellHolding(standard).data(standard).isValid())) return std::nullopt;
    return standard;
  }

  QModelIndex cellHolding(int role) const {
    const auto found = std::ranges::find_if(cells_, [&](const QModelIndex& cell) { return cell.data(role).isValid(); });
    return found == cells_.end() ? cells_.first() : *found;
  }

  QObject* object_;
  const HasRelatedObjects* related_ = nullptr;
  QVariant value_;
  QModelIndexList cells_;
  QVariantMap fields_;
};

// The last holder on the path, and the name of its member. A name may itself have dots in it.
std::pair<Holder, QString> followPath(const Element& element, QString path) {
  Holder holder(element);
  while (path.contains(u'.') && !holder.find(path)) {
    holder = Holder(holder.read(path.section(u'.', 0, 0)).variant);
    path = path.section(u'.', 1);
  }
  return {holder, path};
}

}  // namespace

QStringList propertyNamesOf(const QMetaObject& type) {
  QStringList names;
  for (int i = 0; i < type.propertyCount(); ++i) names.append(type.property(i).name());
  return names;
}

void inThreadOf(QObject* object, const std::function<void()>& call) {
  const QThread* thread = object->thread();
  if (!thread || thread == QThread::currentThread() || !thread->isRunning()) return call();
  QMetaObject::invokeMethod(object, call, Qt::BlockingQueuedConnection);
}

void throwNoMember(const QString& owner, const std::string& kind, const QString& name, QStringList known) {
  known.removeDuplicates();
  std::ranges::stable_sort(known, std::greater(), [&](const QString& other) { return similarity(other, name); });
  const std::string message = owner.toStdString() + " has no " + kind + " " + inQuotes(name);
  noteEmptyLook(message);
  throw Failure(Reason::NotFound, message, {"nearest: " + someOf(known.mid(0, 5))});
}

PropertyValue readProperty(const Element& element, const QString& path) {
  const auto [holder, name] = followPath(element, path);
  return holder.read(name);
}

void expectProperty(const Element& element, const QString& path) { readProperty(element, path); }

void writeProperty(const ElementPtr& element, const QString& path, const Value& value) {
  const auto [holder, name] = followPath(*element, path);
  holder.write(name, value);
}

}  // namespace uit::probe
