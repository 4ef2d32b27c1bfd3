#include "runtime/probe/core/files.h"

#include <uit/failure.h>

#include <QBuffer>

namespace uit::probe {
namespace {

QString& scratchPath() {
  static QString path;
  return path;
}

}  // namespace

const QString& scratchFolder() { return scratchPath(); }
void setScratchFolder(const QString& path) { scratchPath() = path; }

wire::Bytes toPng(const QImage& picture) {
  QBuffer file;
  if (!picture.save(&file, "PNG")) throw Failure(Reason::AppError, "the app's Qt cannot write a picture as PNG");
  return {file.data().toStdString()};
}

}  // namespace uit::probe
