#include "runtime/probe/core/lasting_names.h"

#include <QDir>
#include <QRegularExpression>
#include <algorithm>

#include "runtime/probe/core/files.h"
#include "runtime/probe/core/qualifiers.h"
#include "runtime/probe/core/text.h"

namespace uit::probe {
namespace {

// In heights of a line.
constexpr int farthestCaption = 12;
constexpr qsizetype shortestName = 3;

// The test's own folders, or anything directly in the temporary folder, whose name a program makes up.
QRegularExpressionMatch temporaryFolderIn(const QString& text) {
  static const QRegularExpression folders = [] {
    QStringList patterns;
    for (const QString& folder : {scratchFolder(), QDir::homePath()}) {
      if (folder.size() > 1) patterns.append(QRegularExpression::escape(folder));
    }
    patterns.append(QRegularExpression::escape(QDir::tempPath()) + "/[^/\\s]+");
    return QRegularExpression(patterns.join(u'|'));
  }();
  return folders.match(text);
}

bool hasTemporaryPath(const std::string& text) {
  return text.find('/') != std::string::npos && temporaryFolderIn(toQt(text)).hasMatch();
}

bool partsPanels(const Element& element) {
  const auto isA = [&](const char* className) { return element.object()->inherits(className); };
  return std::ranges::any_of(std::array{"QSplitter", "QQuickSplitView", "QMainWindow", "QMdiArea"}, isA);
}

}  // namespace

std::optional<TargetPart> withoutTemporaryPaths(TargetPart part) {
  if (std::erase_if(part.where, [](const auto& cell) { return hasTemporaryPath(cell.second); }) > 0 &&
      part.where.empty())
    return std::nullopt;
  // A path is also followed from any depth.
  const auto lastTemporary = std::find_if(part.path.rbegin(), part.path.rend(), hasTemporaryPath);
  if (!part.path.empty() && lastTemporary == part.path.rbegin()) part.name = part.path.back();
  part.path.erase(part.path.begin(), lastTemporary.base());
  if (!hasTemporaryPath(part.name)) return part;

  const QString name = toQt(part.name);
  const QRegularExpressionMatch folder = temporaryFolderIn(name);
  const QString before = name.left(folder.capturedStart()).trimmed();
  QString after = name.mid(folder.capturedEnd());
  after = after.left(temporaryFolderIn(after).capturedStart()).trimmed();
  const bool keepsEnd = after.size() >= shortestName;
  if (!keepsEnd && before.size() < shortestName) return std::nullopt;
  part.match = keepsEnd ? NameMatch::Containing : NameMatch::Starting;
  part.name = (keepsEnd ? after : before).toStdString();
  return part;
}

bool shareAPanel(const Element& one, const Element& other) {
  const int line = std::min(one.rect().height(), other.rect().height());
  const auto leavesPanel = [&](const Element& from, const Element& to) {
    const Element* outer = from.parent.get();
    for (; outer && outer != &to && !isInside(to, *outer); outer = outer->parent.get()) {
      if (outer->isGroup() || outer->is(Role::Statusbar) || outer->rect().height() > 3 * line) return true;
    }
    return !outer || partsPanels(*outer);
  };
  return !leavesPanel(one, other) && !leavesPanel(other, one);
}

bool isFarOffCaption(const Element& caption, const Element& element) {
  if (caption.labelled()) return false;
  const QRect label = caption.rect();
  const QRect input = element.rect();
  const int gap = std::max(input.left() - label.right(), label.left() - input.right());
  return gap > farthestCaption * std::min(label.height(), input.height()) || !shareAPanel(caption, element);
}

QString classOfTheApp(const Element& element) {
  const QStringList classes = classNamesOf(element);
  const QString name = classes.value(0).section("::", -1);
  // PyQt derives a class from each of Qt's, and a Quick style has a type for each control.
  static const QRegularExpression ofQt("^(sip)?Q[A-Z]");
  return name.contains(ofQt) || classes.contains("QQuick" + name) ? QString() : name;
}

}  // namespace uit::probe
