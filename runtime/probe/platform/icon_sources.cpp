#include "runtime/probe/platform/icon_sources.h"

#include <QDataStream>
#include <QHash>
#include <QIconEngine>

namespace uit::probe {
namespace {

QStringList filesOfPixmaps(QDataStream& stream) {
  QStringList files;
  int count = 0;
  for (stream >> count; count > 0 && stream.status() == QDataStream::Ok; --count) {
    QPixmap pixmap;
    QSize size;
    uint mode = 0;
    uint state = 0;
    stream >> pixmap >> files.emplace_back() >> size >> mode >> state;
  }
  return files;
}

// The engine is the first member of an icon's private data. To stream the icon itself would leave out one that the
// theme lacks, as most are where tests run.
const QIconEngine* engineOf(QIcon icon) {
  return icon.data_ptr() ? *reinterpret_cast<QIconEngine* const*>(icon.data_ptr()) : nullptr;
}

QStringList sourcesInStream(const QIcon& icon) {
  if (!engineOf(icon)) return {};
  QByteArray bytes;
  QDataStream writer(&bytes, QIODevice::WriteOnly);
  engineOf(icon)->write(writer);
  QDataStream stream(bytes);
  const QString engine = engineOf(icon)->key();
  if (engine == "QPixmapIconEngine") return filesOfPixmaps(stream);
  if (engine == "svg") {
    QHash<int, QString> files;
    stream >> files;
    return files.values();
  }
  QString themeName;
  if (engine == "QIconLoaderEngine" || engine == "QThemeIconEngine") stream >> themeName;
  return {themeName};
}

}  // namespace

QStringList sourcesOfIcon(const QIcon& icon) {
  // Streaming an icon encodes its pictures.
  constexpr qsizetype mostRemembered = 4096;
  static QHash<qint64, QStringList> known;
  if (known.size() > mostRemembered) known.clear();
  if (!known.contains(icon.cacheKey())) {
    QStringList sources = QStringList{icon.name()} + sourcesInStream(icon);
    sources.removeAll(QString());
    known.insert(icon.cacheKey(), sources);
  }
  return known[icon.cacheKey()];
}

}  // namespace uit::probe
