#include "runtime/probe/core/files.h"

#include <uit/failure.h>

#include <QDir>
#include <QSaveFile>

namespace uit::probe {
namespace {

QString& scratchPath() {
  static QString path;
  return path;
}

}  // namespace

const QString& scratchFolder() { return scratchPath(); }
void setScratchFolder(const QString& path) { scratchPath() = path; }

void savePicture(const QImage& picture, const QString& path) {
  QDir().mkpath(QFileInfo(path).path());
  QSaveFile file(path);
  if (file.open(QIODevice::WriteOnly) && picture.save(&file, "PNG") && file.commit()) return;
  throw Failure(Reason::BadInput, "cannot write " + path.toStdString() + ": " + file.errorString().toStdString());
}

}  // namespace uit::probe
