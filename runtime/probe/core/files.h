// The test's folder, and pictures as files.
#pragma once

#include <QImage>
#include <QString>

#include "runtime/wire/fields.h"

namespace uit::probe {

const QString& scratchFolder();
void setScratchFolder(const QString& path);

wire::Bytes toPng(const QImage& picture);

}  // namespace uit::probe
