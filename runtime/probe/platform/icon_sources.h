// Where an icon came from. Qt says so only in what its icon engines write to a stream.
#pragma once

#include <QIcon>
#include <QStringList>

namespace uit::probe {

// Its name in the theme, even if the theme lacks it, and the full paths of its files. Empty for one made of pixmaps.
QStringList sourcesOfIcon(const QIcon& icon);

}  // namespace uit::probe
