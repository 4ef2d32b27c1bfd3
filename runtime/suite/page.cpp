// index.html. All its content is in the markup; the script only filters.
#include <fmt/format.h>

#include <algorithm>

#include "common/model/excerpts.h"
#include "common/system/files.h"
#include "report_assets.h"
#include "runtime/suite/markup.h"
#include "runtime/suite/matrix.h"
#include "runtime/suite/report.h"

namespace uit::suite {
namespace {

// results.json and the files of evidence have the rest.
constexpr std::size_t stepsShownAtEachEnd = 200;
constexpr std::size_t bytesShownOfEvidence = 64 << 10;

std::string stepList(const std::vector<StepRecord>& steps) {
  std::string html = "<ol class=\"steps\">";
  for (std::size_t index = 0; index < steps.size(); ++index) {
    if (index == stepsShownAtEachEnd && steps.size() > 2 * stepsShownAtEachEnd) {
      html += fmt::format("<li class=\"dim\">{} more steps are in results.json</li>",
                          steps.size() - 2 * stepsShownAtEachEnd);
      index = steps.size() - stepsShownAtEachEnd;
    }
    const StepRecord& step = steps[index];
    const std::string line = fmt::format(R"(<span class="text" title="{}:{}">{}</span> <span class="time">{}</span>)",
                                         escaped(step.file), step.line, escaped(step.text), briefly(step.duration));
    html += step.failed ? "<li class=\"broke\">" : "<li>";
    html += step.steps.empty() ? "<div>" + line + "</div>"
                               : fmt::format("<details{}><summary>{}</summary>{}</details>", step.failed ? " open" : "",
                                             line, stepList(step.steps));
    html += "</li>";
  }
  return html + "</ol>";
}

enum class Keep { Start, End };

std::string foldedFile(const char* heading, const std::string& path, const std::string& folder, Keep keep) {
  if (path.empty()) return "";
  std::string text;
  try {
    text = contentsOfFile(path);
  } catch (const Failure& failure) {
    text = failure.message;
  }
  if (keep == Keep::End && text.size() > bytesShownOfEvidence)
    text = "…" + text.substr(text.size() - bytesShownOfEvidence / 2);
  return fmt::format(
      R"(<details class="file"><summary>{} <a href="{}">whole file</a></summary><pre>{}</pre></details>)", heading,
      urlOf(pathWithin(folder, path)), text.empty() ? "(empty)" : escaped(abridged(text, bytesShownOfEvidence)));
}

std::string comparedPictures(const Evidence& evidence, const std::string& folder) {
  std::string html;
  for (const auto& [caption, path] : {std::pair{"Expected", evidence.expectedImage},
                                      {"Seen", evidence.seenImage},
                                      {"Difference", evidence.differenceImage}}) {
    if (path.empty()) continue;
    html += fmt::format(R"(<figure><figcaption>{0}</figcaption><a href="{1}"><img src="{1}" alt="{0}"></a></figure>)",
                        caption, urlOf(pathWithin(folder, path)));
  }
  return html.empty() ? html : "<div class=\"pictures\">" + html + "</div>";
}

std::string failureSection(const TestFailure& failed, const std::string& folder, const char* remark) {
  const Failure& failure = failed.failure;
  std::string html = fmt::format(R"(<section class="failure"><h3>{}<span class="reason">{}</span> {}</h3><dl>)", remark,
                                 reasonName(failure.reason), escaped(failure.message));
  const auto addEntry = [&](const std::string& term, const std::string& text) {
    html += fmt::format("<dt>{}</dt><dd>{}</dd>", escaped(term), escaped(abridged(text, bytesShownOfEvidence)));
  };
  for (const StepRecord& step : failed.trace) addEntry(fmt::format("{}:{}", step.file, step.line), step.text);
  if (failure.expected) addEntry("expected", *failure.expected);
  if (failure.seen) addEntry("seen", *failure.seen);
  for (const std::string& note : failure.notes) addEntry("note", note);
  html += "</dl>" + comparedPictures(failed.evidence, folder);
  if (!failed.evidence.screenshot.empty()) {
    html += fmt::format(R"(<a href="{0}"><img src="{0}" loading="lazy" alt="The app as the step failed"></a>)",
                        urlOf(pathWithin(folder, failed.evidence.screenshot)));
  }
  return html + foldedFile("Element tree", failed.evidence.tree, folder, Keep::Start) +
         foldedFile("The app's output", failed.evidence.output, folder, Keep::End) + "</section>";
}

std::string incidentSection(const Incident& incident) {
  return fmt::format(R"(<section class="incident {0}"><h3><span class="kind">{1}</span> )"
                     R"(<span class="dim">{0} at {2}:{3}</span></h3><pre>{4}</pre></section>)",
                     incident.isError ? "error" : "note", incidentName(incident.kind), escaped(incident.file),
                     incident.line, escaped(incident.message));
}

std::string testSection(const Result& result, const std::string& platform, const std::string& folder, bool open) {
  std::string labels;
  for (const std::string& tag : result.test.tags) labels += " <span class=\"tag\">@" + escaped(tag) + "</span>";
  if (!platform.empty()) labels += " <span class=\"tag\">" + escaped(platform) + "</span>";
  if (result.attempts > 1) labels += fmt::format(" <span class=\"tag\">{} attempts</span>", result.attempts);
  std::set<IncidentKind> kinds;
  for (const Incident& incident : result.incidents) {
    if (kinds.insert(incident.kind).second)
      labels += fmt::format(" <span class=\"tag kind\">{}</span>", incidentName(incident.kind));
  }
  if (result.interrupted) labels += " <span class=\"tag\">interrupted</span>";
  std::string html = fmt::format(
      R"(<details class="test" data-status="{0}"{1}><summary><span class="status {0}">{0}</span> <span class="text">{2}{3}</span> )"
      R"(<span class="dim">{4}:{5}</span> <span class="time">{6}</span></summary>)",
      statusWord(result.status), open ? " open" : "", escaped(result.name()), labels, escaped(result.test.file),
      result.test.line, briefly(result.duration));
  html += stepList(result.steps);
  for (const Incident& incident : result.incidents) html += incidentSection(incident);
  for (const TestFailure& failure : result.failures)
    html += failureSection(failure, folder, result.status == Status::Failed ? "" : "As expected: ");
  for (const TestFailure& failure : result.earlierFailures)
    html += failureSection(failure, folder, "An earlier attempt: ");
  return html + "</details>\n";
}

std::string matrixTable(const Matrix& matrix) {
  std::string html = "<table><thead><tr><th>Test</th>";
  for (const std::string& platform : matrix.platforms) html += "<th>" + escaped(platform) + "</th>";
  html += "<th>Passes on</th></tr></thead><tbody>\n";
  for (const Matrix::Row& row : matrix.rows) {
    std::string statuses;
    std::string cells;
    for (const Tally& cell : row.cells) {
      statuses += fmt::format(" {}", cellWord(cell));
      cells += fmt::format(R"(<td><span class="status {0}">{0}</span></td>)", cellWord(cell));
    }
    html +=
        fmt::format(R"(<tr data-status="{}"><th>{} <span class="dim">{}</span></th>{}<td>{} of {}</td></tr>)"
                    "\n",
                    statuses, escaped(row.test.title), escaped(row.test.file), cells, row.passing(), row.cells.size());
  }
  return html + "</tbody></table>\n";
}

std::string pageHeader(const Report& report) {
  const Tally& tally = report.tally();
  std::string html = fmt::format(R"(<!DOCTYPE html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<title>uit: {0}</title><style>{1}</style></head>
<body><header><h1>{0}</h1>)",
                                 tally.inWords(), reportStyle);
  for (const Run& run : report.runs) {
    html += fmt::format("<p class=\"dim\">{}{} · started {} · took {}</p>", escaped(run.platform),
                        run.shard.count > 1 ? fmt::format(" · shard {}/{}", run.shard.index, run.shard.count) : "",
                        escaped(run.started), briefly(run.duration));
  }
  for (const std::string& problem : report.problems) html += "<p class=\"problem\">" + escaped(problem) + "</p>";
  html +=
      R"(</header><nav hidden><input id="search" type="search" placeholder="Search titles, tags, steps and errors" aria-label="Search">)";
  for (const auto& [word, count] : {std::pair{"all", tally.total()},
                                    {"failed", tally.failed},
                                    {"flaky", tally.flaky},
                                    {"passed", tally.passed - tally.flaky},
                                    {"skipped", tally.skipped}}) {
    html += fmt::format(
        R"(<label><input type="radio" name="status" value="{0}"{1}> {0} <span class="dim">{2}</span></label>)", word,
        std::string_view(word) == "all" ? " checked" : "", count);
  }
  return html + "</nav><main>\n";
}

}  // namespace

void writePage(Report& report, const std::string& folder) {
  constexpr std::size_t mostFailuresUnfolded = 5;
  const bool severalPlatforms = report.platforms().size() > 1;
  FileDraft file(folder + "/" + pageFile);
  file.append(pageHeader(report));
  file.append(surveyAsHtml(report.survey, folder));
  if (severalPlatforms) file.append(matrixTable(Matrix(report)));
  for (const Status status : allStatuses) {
    const bool open = status == Status::Failed && report.tally().failed <= mostFailuresUnfolded;
    const auto append = [&](const Result& result) {
      file.append(testSection(result, severalPlatforms ? report.runs.at(result.run).platform : "", folder, open));
    };
    report.forEach(append, status);
  }
  file.append(
      fmt::format("<p id=\"none\" class=\"dim\" hidden>No test matches.</p></main><script>{}</script></body></html>\n",
                  reportScript));
  file.publish();
}

}  // namespace uit::suite
