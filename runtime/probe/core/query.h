// One part of a target, ready to be compared with what Qt holds.
#pragma once

#include <uit/target.h>

#include <QList>
#include <QString>
#include <algorithm>

#include "runtime/probe/core/capabilities.h"

namespace uit::probe {

class Wanted {
 public:
  explicit Wanted(const QString& text = {}, NameMatch match = NameMatch::Whole);

  // The name has been through tidyName.
  bool matchesName(const QString& name) const;
  // For text that is no name yet, such as an item's. Quick to say no.
  bool matchesText(const QString& text) const;
  const QString& text() const { return text_; }

 private:
  bool fitsName(const QString& name) const;
  bool fitsText(const QString& text) const;
  // Under `--language`, a script names things by the texts that the app has translated.
  bool fitsSourceOf(const QString& drawn) const;

  QString text_;
  QString tidy_;
  // The start of the name, up to its first space of any kind.
  QString firstWord_;
  NameMatch match_;
};

// What a search learns on its way.
struct SearchLog {
  // A model was still fetching rows when the search stopped.
  bool incomplete = false;
  // Of several matches, one is on its way in or out.
  bool inTransit = false;
  // Of the columns that a `where` names, those that some view has.
  QStringList columnsFound;
  // Something was passed over that a late search would look at.
  bool mayMatchLate = false;
  // Content that could not be read, and may hold a match.
  std::shared_ptr<const Element> unread;
};

struct Query {
  Query(const TargetPart& part, SearchLog& log);

  bool isNamed() const { return match != NameMatch::Unnamed; }
  bool wants(Role part) const { return role == part || (role == Role::Element && isNamed() && part == Role::Item); }
  bool isForOneText() const { return !path.isEmpty() && (match == NameMatch::Unnamed || match == NameMatch::Whole); }
  bool accepts(const QString& text) const { return !isNamed() || name.matchesText(text); }

  Role role;
  NameMatch match;
  Wanted name;
  // An item's path. Its name, if it has one instead, is a path of one.
  QList<Wanted> path;
  QList<std::pair<Wanted, QString>> where;
  std::optional<QString> id;
  // The element that is asked for its parts is itself the target's next part.
  bool direct = false;
  // Nothing else has matched the target, so painted text, late children and late roles count too.
  bool late = false;
  // It has a qualifier, which singles an element out as a name does.
  bool qualified = false;
  // Only so many parts are of use; 0 for all.
  qsizetype limit = 0;
  SearchLog& log;
};

// Whether it is the wanted text to the letter, as drawn or in the source language.
bool isJustThat(const QString& seen, const QString& wanted);

// Of "Other" and "Other…", each can be had: if any match has just the wanted text, the others go.
template <class Matches, class TextOf>
void preferExact(Matches& matches, const QString& wanted, TextOf textOf) {
  const auto differs = [&](const auto& match) { return !isJustThat(textOf(match), wanted); };
  if (!std::all_of(matches.begin(), matches.end(), differs))
    matches.erase(std::remove_if(matches.begin(), matches.end(), differs), matches.end());
}

// The same rule for parts, whose text is their title.
inline void preferExact(Elements& matches, const QString& wanted) {
  preferExact(matches, wanted, [](const ElementPtr& match) { return match->title(); });
}

// Whether a cell's text is the one that `where` asks for.
bool sameText(const QString& seen, const QString& wanted);

}  // namespace uit::probe
