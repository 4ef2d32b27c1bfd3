// index.html. The first tests are plain markup, which also shows where scripts are blocked, as on some CI servers.
#include <fmt/format.h>

#include "common/system/files.h"
#include "report_assets.h"
#include "runtime/suite/markup.h"
#include "runtime/suite/matrix.h"
#include "runtime/suite/page_parts.h"
#include "runtime/suite/report.h"

namespace uit::suite {
namespace {

// The body of each later test is text, which the script makes into elements when the test is opened.
constexpr std::size_t testsInPlainMarkup = 300;
// The browser lays out only the groups that are in sight.
constexpr std::size_t testsInGroup = 50;

std::string filterAttributes(std::string_view statuses, const Test& test) {
  return fmt::format(R"(data-status="{}" data-tags="{}")", statuses,
                     escaped(fmt::format("{}", fmt::join(test.tags, " "))));
}

std::string testSection(const Result& result, const std::string& platform, const std::string& body, bool open) {
  const std::string link = "test=" + linkNameOf(result) + (platform.empty() ? "" : fmt::format("-run{}", result.run));
  return fmt::format(R"(<details class="test" id="{0}" {1}{2}><summary>{3})"
                     R"(<a class="link" href="#{0}" aria-label="Link to this test">#</a></summary>{4}</details>)"
                     "\n",
                     link, filterAttributes(statusWord(result.status), result.test), open ? " open" : "",
                     summaryOf(result, platform), body);
}

std::string matrixTable(const Matrix& matrix) {
  std::string html = "<div class=\"matrix\"><table><thead><tr><th>Test</th>";
  for (const std::string& platform : matrix.platforms) html += "<th>" + escaped(platform) + "</th>";
  html += "<th>Passes on</th></tr></thead><tbody>\n";
  for (const Matrix::Row& row : matrix.rows) {
    std::string statuses;
    std::string cells;
    for (const Tally& cell : row.cells) {
      statuses += fmt::format(" {}", cellWord(cell));
      cells += fmt::format(R"(<td><span class="status {0}">{0}</span></td>)", cellWord(cell));
    }
    html += fmt::format(R"(<tr {}><th>{} <span class="dim">{}</span></th>{}<td>{} of {}</td></tr>)"
                        "\n",
                        filterAttributes(statuses, row.test), escaped(row.test.title), escaped(row.test.file), cells,
                        row.passing(), row.cells.size());
  }
  return html + "</tbody></table></div>\n";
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
  return html + "<button id=\"tag\" class=\"tag\" title=\"Show every tag\" hidden></button></nav><main>\n";
}

}  // namespace

void writePage(Report& report, const std::string& folder) {
  constexpr std::size_t mostFailuresUnfolded = 5;
  const bool severalPlatforms = report.platforms().size() > 1;
  FileDraft file(folder + "/" + pageFile);
  file.append(pageHeader(report));
  file.append(surveyAsHtml(report.survey, folder));
  if (severalPlatforms) file.append(matrixTable(Matrix(report)));
  std::size_t count = 0;
  file.append("<div class=\"tests\">");
  for (const Status status : allStatuses) {
    const bool open = status == Status::Failed && report.tally().failed <= mostFailuresUnfolded;
    const auto append = [&](const Result& result) {
      std::string body = bodyOf(result, folder);
      if (++count > testsInPlainMarkup) body = fmt::format(R"(<script type="text/html">{}</script>)", body);
      file.append(testSection(result, severalPlatforms ? report.runs.at(result.run).platform : "", body, open));
      if (count % testsInGroup == 0) file.append("</div><div class=\"tests\">");
    };
    report.forEach(append, status);
  }
  file.append(fmt::format(
      "</div><p id=\"none\" class=\"dim\" hidden>No test matches.</p></main><script>{}</script></body></html>\n",
      reportScript));
  file.publish();
}

}  // namespace uit::suite
