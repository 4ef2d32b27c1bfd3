#include "runtime/probe/verbs/variants.h"

#include <QBrush>
#include <QColor>
#include <QJsonDocument>
#include <QModelIndex>
#include <QRectF>
#include <QSequentialIterable>
#include <algorithm>
#include <array>
#include <cmath>

#include "runtime/probe/core/object_search.h"
#include "runtime/probe/core/text.h"

namespace uit::probe {
namespace {

QVariant naturalVariant(const Value& value) {
  if (value.is<bool>()) return value.get<bool>();
  if (value.is<Int>()) {
    const Int number = value.get<Int>();
    return std::in_range<int>(number) ? QVariant(static_cast<int>(number)) : QVariant(qlonglong{number});
  }
  if (value.is<double>()) return value.get<double>();
  if (!value.is<List>()) return toQt(toText(value));
  QVariantList list;
  for (const Value& element : value.get<List>()) list.append(naturalVariant(element));
  return list;
}

// A point, a size or a rectangle is a list of numbers.
QVariant geometryVariant(const QVariantList& list, int type) {
  const auto at = [&](int i) { return list[i].toDouble(); };
  if (list.size() == 2 && (type == QMetaType::QPoint || type == QMetaType::QPointF)) return QPointF(at(0), at(1));
  if (list.size() == 2 && (type == QMetaType::QSize || type == QMetaType::QSizeF)) return QSizeF(at(0), at(1));
  if (list.size() == 4 && (type == QMetaType::QRect || type == QMetaType::QRectF))
    return QRectF(at(0), at(1), at(2), at(3));
  return list;
}

bool isWholeNumber(int type) {
  constexpr std::array whole{QMetaType::Int,  QMetaType::UInt,  QMetaType::LongLong, QMetaType::ULongLong,
                             QMetaType::Long, QMetaType::ULong, QMetaType::Short,    QMetaType::UShort};
  return std::ranges::find(whole, type) != whole.end();
}

Value numberValue(double number) {
  if (!std::isfinite(number)) return QString::number(number).toStdString();
  return number;
}

}  // namespace

std::optional<QVariant> toVariant(const Value& value, QMetaType type, QMetaEnum names) {
  QVariant variant = naturalVariant(value);
  if (type.id() == QMetaType::QVariant || !type.isValid()) return variant;
  if (names.isValid() && value.is<Text>()) {
    bool known = false;
    const int number = names.keysToValue(value.get<Text>().c_str(), &known);
    return known ? std::optional<QVariant>(number) : std::nullopt;
  }
  if (names.isValid()) return value.is<Int>() ? std::optional(variant) : std::nullopt;
  if (value.is<List>()) variant = geometryVariant(variant.toList(), type.id());
  if (type.id() == QMetaType::Bool && toText(value) != "true" && toText(value) != "false") return std::nullopt;
  const QVariant given = variant;
  if (!variant.convert(type)) return std::nullopt;
  if (isWholeNumber(type.id()) && variant.toDouble() != given.toDouble()) return std::nullopt;
  if (type.id() == QMetaType::QColor && !variant.value<QColor>().isValid()) return std::nullopt;
  // Qt turns a misspelt shortcut or URL into an empty one, and calls that a success.
  const bool isLost = !given.toString().isEmpty() && variant.canConvert<QString>() && variant.toString().isEmpty();
  return isLost ? std::nullopt : std::optional(variant);
}

Value fromVariant(const QVariant& variant, QMetaEnum names) {
  if (names.isValid()) {
    const int number =
        variant.metaType().sizeOf() == sizeof(int) ? *static_cast<const int*>(variant.constData()) : variant.toInt();
    const QByteArray keys = names.isFlag() ? names.valueToKeys(number) : QByteArray(names.valueToKey(number));
    return keys.isEmpty() ? Value(number) : Value(keys.toStdString());
  }
  if (isWholeNumber(variant.typeId())) return Int{variant.toLongLong()};
  switch (variant.typeId()) {
    case QMetaType::UnknownType:
    case QMetaType::Nullptr: return "";
    case QMetaType::Bool: return variant.toBool();
    case QMetaType::Float: return numberValue(QString::number(variant.toFloat(), 'g', 7).toDouble());
    case QMetaType::Double: return numberValue(variant.toDouble());
    case QMetaType::QPoint:
    case QMetaType::QPointF: return List{variant.toPointF().x(), variant.toPointF().y()};
    case QMetaType::QSize:
    case QMetaType::QSizeF: return List{variant.toSizeF().width(), variant.toSizeF().height()};
    case QMetaType::QRect:
    case QMetaType::QRectF: {
      const QRectF rect = variant.toRectF();
      return List{rect.x(), rect.y(), rect.width(), rect.height()};
    }
    case QMetaType::QModelIndex: return List{Int{variant.toModelIndex().row()}, Int{variant.toModelIndex().column()}};
    case QMetaType::QBrush: return fromVariant(variant.value<QBrush>().color());
    case QMetaType::QVariantMap:
    case QMetaType::QVariantHash:
      return QJsonDocument::fromVariant(variant).toJson(QJsonDocument::Compact).toStdString();
    case QMetaType::QString:
    case QMetaType::QByteArray: return variant.toString().toStdString();
    default: break;
  }
  if (variant.metaType().flags().testFlag(QMetaType::PointerToQObject)) {
    const auto* object = variant.value<QObject*>();
    return !object ? "" : (object->objectName().isEmpty() ? classNameOf(object) : object->objectName()).toStdString();
  }
  // A QML `var` holds a script value, which may be a list or a map.
  if (qstrcmp(variant.typeName(), "QJSValue") == 0) {
    if (const QVariantMap map = variant.toMap(); !map.isEmpty()) return fromVariant(map);
  }
  if (variant.canConvert<QVariantList>()) {
    List list;
    for (const QVariant& element : variant.value<QVariantList>()) list.push_back(fromVariant(element));
    return list;
  }
  if (variant.canConvert<QString>()) return variant.toString().toStdString();
  throw Failure(Reason::CapabilityGap,
                std::string("a value of the type ") + variant.typeName() + " has no form as text");
}

}  // namespace uit::probe
