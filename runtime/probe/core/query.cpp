#include "runtime/probe/core/query.h"

#include <algorithm>

#include "runtime/probe/core/text.h"
#include "runtime/probe/core/translations.h"

namespace uit::probe {
namespace {

bool sameAsDrawn(const QString& seen, const QString& wanted) {
  const QStringView trimmed = QStringView(seen).trimmed();
  if (seen.size() != wanted.size()) return trimmed.size() == wanted.size() && asRead(trimmed.toString()) == wanted;
  const auto readsTheSame = [](QChar left, QChar right) {
    return left == right || (left.isSpace() && right.isSpace());
  };
  return std::equal(seen.rbegin(), seen.rend(), wanted.rbegin(), readsTheSame);
}

}  // namespace

Wanted::Wanted(const QString& text, NameMatch match)
    : text_(asRead(text)),
      tidy_(tidyName(text)),
      firstWord_(
          tidy_.left(std::find_if(tidy_.cbegin(), tidy_.cend(), [](QChar c) { return c.isSpace(); }) - tidy_.cbegin())),
      match_(match) {}

bool Wanted::matchesName(const QString& name) const { return fitsName(name) || fitsSourceOf(name); }
bool Wanted::matchesText(const QString& text) const { return fitsText(text) || fitsSourceOf(text); }

bool Wanted::fitsSourceOf(const QString& drawn) const {
  return hasLanguage() &&
         std::ranges::any_of(sourceTextsOf(drawn), [&](const QString& text) { return fitsName(tidyName(text)); });
}

bool Wanted::fitsName(const QString& name) const {
  switch (match_) {
    case NameMatch::Unnamed: return true;
    case NameMatch::Whole: return name.size() == tidy_.size() && sameAsDrawn(name, tidy_);
    case NameMatch::Starting: return name.startsWith(text_) || name == tidy_;
    case NameMatch::Containing: return name.contains(text_) || name.endsWith(tidy_);
  }
  return false;
}

bool Wanted::fitsText(const QString& text) const {
  if (match_ == NameMatch::Whole && text.size() <= tidy_.size())
    return text.size() == tidy_.size() && sameAsDrawn(text, tidy_);
  return text.contains(firstWord_) && fitsName(tidyName(text));
}

Query::Query(const TargetPart& part, SearchLog& log)
    : role(part.role), match(part.match), name(toQt(part.name), part.match), log(log) {
  for (const std::string& step : part.path) path.append(Wanted(toQt(step)));
  if (isNamed()) path.append(name);
  for (const auto& [column, text] : part.where) where.append({Wanted(toQt(column)), asRead(toQt(text))});
  if (part.id) id = toQt(*part.id);
}

bool sameText(const QString& seen, const QString& wanted) {
  return holdsInAnyLanguage(seen, [&](const QString& text) { return sameAsDrawn(text, wanted); });
}

bool isJustThat(const QString& seen, const QString& wanted) {
  return holdsInAnyLanguage(seen, [&](const QString& text) { return text == wanted; });
}

}  // namespace uit::probe
