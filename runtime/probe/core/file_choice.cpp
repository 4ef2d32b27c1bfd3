#include "runtime/probe/core/file_choice.h"

#include <uit/failure.h>

#include <QDir>

#include "runtime/probe/core/files.h"
#include "runtime/probe/core/text.h"

namespace uit::probe {

QString pathInScratch(const QString& path) { return QDir::cleanPath(QDir(scratchFolder()).absoluteFilePath(path)); }

QStringList filesOf(QStringList paths) {
  if (paths.isEmpty() || paths.contains(QString())) throw Failure(Reason::BadInput, "no file is named");
  for (QString& path : paths) path = pathInScratch(path);
  return paths;
}

void vetFileChoice(const QString& path, FileChoice choice) {
  const QFileInfo file(path);
  const bool wantsFolder = choice == FileChoice::Folder;
  if (file.exists() && file.isDir() != wantsFolder) {
    throw Failure(Reason::BadInput, inQuotes(path) + (wantsFolder ? " is a file, and the dialog asks for a folder"
                                                                  : " is a folder, and the dialog asks for a file"));
  }
  if (!file.dir().exists()) throw Failure(Reason::NotFound, "there is no folder " + inQuotes(file.path()));
  if (file.exists() || choice == FileChoice::AnyFile) return;
  throw Failure(Reason::NotFound, (wantsFolder ? "there is no folder " : "there is no file ") + inQuotes(path),
                {"beside it is " + someOf(file.dir().entryList(QDir::AllEntries | QDir::NoDotAndDotDot))});
}

}  // namespace uit::probe
