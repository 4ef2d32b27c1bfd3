// What a file dialog will take, in any toolkit.
#pragma once

#include <QStringList>

#include "runtime/probe/core/capabilities.h"

namespace uit::probe {

enum class FileChoice { ExistingFile, AnyFile, Folder };

// Throws NOT_FOUND or BAD_INPUT where the dialog would stay open or complain.
void vetFileChoice(const QString& path, FileChoice choice);

// A relative path is in the scratch folder.
QString pathInScratch(const QString& path);
// Throws BAD_INPUT if there are none.
QStringList filesOf(QStringList paths);

class ChoosesSeveralFiles : public Capability {
 public:
  bool isOffered() const { return choosesSeveralFiles(); }
  virtual bool choosesSeveralFiles() const = 0;
  virtual void chooseFiles(const QStringList& paths) = 0;
};

}  // namespace uit::probe
