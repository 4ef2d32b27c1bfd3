#include "runtime/probe/core/absence.h"

#include "runtime/probe/core/notices.h"
#include "runtime/probe/core/sightings.h"

namespace uit::probe {
namespace {

std::string columnsOf(const TargetPart& row) {
  std::string names;
  for (const auto& [column, text] : row.where) names += (names.empty() ? "" : " and ") + spellText(column);
  return (row.where.size() == 1 ? "the column " : "the columns ") + names;
}

bool isCellByColumn(const TargetPart& part) { return part.role == Role::Cell && part.match != NameMatch::Unnamed; }

}  // namespace

void noteNegativeCheck() { sendNotice(wire::NegativeCheckNotice{}); }
void noteEmptyLook(std::string why) { sendNotice(wire::EmptyLookNotice{std::move(why)}); }

void noteCauseOfAbsence(Finder& finder, const Target& target) {
  const std::vector<TargetPart>& parts = target.parts;
  // From the outside in, up to the first part that matches nothing.
  for (auto part = parts.end(); part-- != parts.begin();) {
    const bool isOuter = part != parts.begin();
    if (!isOuter && part->where.empty() && !isCellByColumn(*part)) return;
    Target rest{{part, parts.end()}};
    rest.parts.front().beside = rest.parts.front().having = false;
    finder.log.columnsFound.clear();
    if (const Elements found = finder.all(rest); !found.empty()) {
      noteSighting(*found.front());
      continue;
    }
    const auto hasColumn = [&](const auto& cell) {
      return finder.log.columnsFound.contains(QString::fromStdString(cell.first));
    };
    if (!std::ranges::all_of(part->where, hasColumn)) return noteEmptyLook("no table there has " + columnsOf(*part));
    if (isCellByColumn(*part)) return noteEmptyLook("there is no column " + spellText(part->name));
    if (isOuter) sendNotice(wire::EmptyLookNotice{spell(rest) + " is not there", *part});
    return;
  }
}

}  // namespace uit::probe
