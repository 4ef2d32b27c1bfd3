#include "runtime/probe/verbs/value_fields.h"

#include <QFontInfo>
#include <QIcon>
#include <QMetaEnum>
#include <QModelIndex>
#include <QPalette>
#include <QUrl>

namespace uit::probe {
namespace {

QVariantMap fieldsOfFont(const QFont& font) {
  // A font has its size in one unit; the other is that of the font that it is drawn with.
  const QFontInfo drawn(font);
  return {{"family", font.family()},
          {"styleName", font.styleName()},
          {"pixelSize", font.pixelSize() > 0 ? font.pixelSize() : drawn.pixelSize()},
          {"pointSize", font.pointSizeF() > 0 ? font.pointSizeF() : drawn.pointSizeF()},
          {"weight", static_cast<int>(font.weight())},
          {"bold", font.bold()},
          {"italic", font.italic()},
          {"underline", font.underline()},
          {"overline", font.overline()},
          {"strikeout", font.strikeOut()},
          {"strikeOut", font.strikeOut()},
          {"letterSpacing", font.letterSpacing()},
          {"wordSpacing", font.wordSpacing()}};
}

QVariantMap fieldsOfRect(const QRectF& rect) {
  return {{"x", rect.x()},       {"y", rect.y()},     {"width", rect.width()}, {"height", rect.height()},
          {"left", rect.left()}, {"top", rect.top()}, {"right", rect.right()}, {"bottom", rect.bottom()}};
}

QVariantMap fieldsOfColor(const QColor& color) {
  return {{"name", color.name()}, {"red", color.red()},     {"green", color.green()},
          {"blue", color.blue()}, {"alpha", color.alpha()}, {"r", color.redF()},
          {"g", color.greenF()},  {"b", color.blueF()},     {"a", color.alphaF()}};
}

QVariantMap fieldsOfPalette(const QPalette& palette) {
  const QMetaEnum roles = QMetaEnum::fromType<QPalette::ColorRole>();
  QVariantMap colors;
  for (int role = 0; role < QPalette::NColorRoles; ++role) {
    const QString name = roles.valueToKey(role);
    colors.insert(name.left(1).toLower() + name.mid(1), palette.color(static_cast<QPalette::ColorRole>(role)));
  }
  return colors;
}

QVariantMap fieldsOfUrl(const QUrl& url) {
  return {{"scheme", url.scheme()}, {"host", url.host()},         {"port", url.port()},        {"path", url.path()},
          {"query", url.query()},   {"fragment", url.fragment()}, {"fileName", url.fileName()}};
}

QVariantMap fieldsOfContainer(const QVariant& value) {
  if (QVariantMap map = value.toMap(); !map.isEmpty()) return map;
  if (!value.canConvert<QVariantList>()) return {};
  const auto list = value.value<QVariantList>();
  QVariantMap fields{{"length", list.size()}};
  for (qsizetype i = 0; i < list.size(); ++i) fields.insert(QString::number(i), list[i]);
  return fields;
}

}  // namespace

QObject* objectInVariant(const QVariant& value) {
  return value.metaType().flags().testFlag(QMetaType::PointerToQObject) ? value.value<QObject*>() : nullptr;
}

QVariantMap fieldsOf(const QVariant& value) {
  switch (value.typeId()) {
    case QMetaType::QFont: return fieldsOfFont(value.value<QFont>());
    case QMetaType::QPoint:
    case QMetaType::QPointF: return {{"x", value.toPointF().x()}, {"y", value.toPointF().y()}};
    case QMetaType::QSize:
    case QMetaType::QSizeF: return {{"width", value.toSizeF().width()}, {"height", value.toSizeF().height()}};
    case QMetaType::QRect:
    case QMetaType::QRectF: return fieldsOfRect(value.toRectF());
    case QMetaType::QColor: return fieldsOfColor(value.value<QColor>());
    case QMetaType::QBrush: return {{"color", value.value<QBrush>().color()}};
    case QMetaType::QPalette: return fieldsOfPalette(value.value<QPalette>());
    case QMetaType::QIcon: return {{"name", value.value<QIcon>().name()}};
    case QMetaType::QUrl: return fieldsOfUrl(value.toUrl());
    case QMetaType::QString: return {{"length", value.toString().size()}};
    case QMetaType::QByteArray: return {{"length", value.toByteArray().size()}};
    case QMetaType::QModelIndex:
      return {{"row", value.toModelIndex().row()}, {"column", value.toModelIndex().column()}};
    default: return fieldsOfContainer(value);
  }
}

}  // namespace uit::probe
