// The audit's findings, the sheet of screens and the coverage in index.html.
#include <fmt/format.h>

#include <algorithm>

#include "runtime/suite/markup.h"
#include "runtime/suite/report.h"
#include "runtime/suite/survey.h"

namespace uit::suite {
namespace {

std::string linkedPicture(const std::string& path, const std::string& folder, const std::string& alternative) {
  if (path.empty()) return "";
  return fmt::format(R"(<a href="{0}"><img src="{0}" loading="lazy" alt="{1}"></a>)", urlOf(pathWithin(folder, path)),
                     escaped(alternative));
}

std::string surveySection(const char* id, const std::string& heading, const std::string& content) {
  return fmt::format("<details class=\"survey\" id=\"{}\"><summary>{}</summary>{}</details>\n", id, heading, content);
}

std::string flawsSection(const Survey& survey, const std::string& folder) {
  std::string html;
  for (const Flaw* flaw : survey.flawsInOrder()) {
    const Incident& incident = flaw->incident;
    std::string variants;
    for (const std::string& variant : flaw->variants)
      variants += variant.empty() ? "" : " <span class=\"tag\">" + escaped(variant) + "</span>";
    html += fmt::format(
        R"(<section class="incident {}"><h3><span class="kind">{}</span> {}{} <span class="dim">reached by {}:{}</span></h3>{}</section>)",
        incident.isError ? "error" : "note", incidentName(incident.kind), escaped(incident.message), variants,
        escaped(incident.file), incident.line, linkedPicture(flaw->picture, folder, "The finding, marked"));
  }
  return surveySection(
      "audit", fmt::format("Audit: {} {}", survey.flaws.size(), survey.flaws.size() == 1 ? "finding" : "findings"),
      html);
}

std::string sheetSection(const Survey& survey, const std::string& folder) {
  std::multimap<std::string, std::string> rows;
  for (const auto& [key, variants] : survey.screens) {
    std::string row;
    for (const auto& [variant, screen] : variants) {
      row += fmt::format("<figure><figcaption>{}</figcaption>{}</figure>", escaped(variant),
                         linkedPicture(screen.picture, folder, screen.title));
    }
    rows.emplace(variants.begin()->second.title, row);
  }
  std::string html;
  for (const auto& [title, row] : rows)
    html += fmt::format(R"(<h3>{}</h3><div class="pictures">{}</div>)", escaped(title), row);
  return surveySection("sheet", fmt::format("Screens, side by side: {}", rows.size()), html);
}

// Empty unless the screen has an unused control that no earlier one has shown.
std::string markedScreen(const Survey& survey, const ReachedScreen& screen, const std::string& folder,
                         std::set<std::string>& shown) {
  std::string marks;
  bool isNews = false;
  for (const ReachedScreen::Mark& mark : screen.marks) {
    const auto control = survey.controls.find(mark.control);
    if (control == survey.controls.end() || control->second.used) continue;
    isNews = shown.insert(mark.control).second || isNews;
    const auto share = [](Int part, Int whole) {
      return 100.0 * static_cast<double>(part) / static_cast<double>(std::max<Int>(whole, 1));
    };
    marks += fmt::format(R"(<span title="{}" style="left:{:.2f}%;top:{:.2f}%;width:{:.2f}%;height:{:.2f}%"></span>)",
                         escaped(control->second.target), share(mark.x, screen.width), share(mark.y, screen.height),
                         share(mark.width, screen.width), share(mark.height, screen.height));
  }
  if (!isNews || screen.picture.empty()) return "";
  return fmt::format(R"(<h3>{}</h3><div class="marked">{}{}</div>)", escaped(screen.title),
                     linkedPicture(screen.picture, folder, screen.title), marks);
}

std::string coverageSection(const Survey& survey, const std::string& folder) {
  std::vector<const ReachedScreen*> screens;
  screens.reserve(survey.screens.size());
  for (const auto& [key, variants] : survey.screens) screens.push_back(&variants.begin()->second);
  std::ranges::stable_sort(screens, std::greater(), [](const ReachedScreen* screen) { return screen->marks.size(); });
  std::string html;
  std::set<std::string> shown;
  for (const ReachedScreen* screen : screens) html += markedScreen(survey, *screen, folder, shown);
  std::string targets;
  for (const CoveredControl* control : survey.unused())
    targets += escaped(control->target) + (control->shown ? "\n" : "  # never shown\n");
  if (!targets.empty()) html += "<h3>No test used or checked</h3><pre>" + targets + "</pre>";
  return surveySection("coverage", "Coverage: " + survey.coverageInWords(), html);
}

}  // namespace

std::string surveyAsHtml(const Survey& survey, const std::string& folder) {
  return (survey.isAudited ? flawsSection(survey, folder) + sheetSection(survey, folder) : "") +
         (survey.isCovered ? coverageSection(survey, folder) : "");
}

}  // namespace uit::suite
