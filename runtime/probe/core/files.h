// The files that the probe touches.
#pragma once

#include <QImage>
#include <QString>

namespace uit::probe {

// The test's own folder.
const QString& scratchFolder();
void setScratchFolder(const QString& path);

// As a PNG file, written whole or not at all. Throws BAD_INPUT.
void savePicture(const QImage& picture, const QString& path);

}  // namespace uit::probe
