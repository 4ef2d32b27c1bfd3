#include "runtime/suite/page_parts.h"

#include <fmt/format.h>

#include <algorithm>

#include "common/model/differences.h"
#include "common/model/excerpts.h"
#include "common/system/files.h"
#include "runtime/suite/history.h"
#include "runtime/suite/markup.h"
#include "runtime/suite/report.h"

namespace uit::suite {
namespace {

// results.json and the files of evidence have the rest.
constexpr std::size_t stepsShownAtEachEnd = 200;
constexpr std::size_t bytesShownOfEvidence = 64 << 10;

class TestMarkup {
 public:
  TestMarkup(const Result& result, const std::string& folder) : result_(result), folder_(folder) {}

  std::string body() const {
    std::string html;
    for (const TestFailure& failure : result_.failures)
      html += failureSection(failure, result_.status == Status::Failed ? "" : "As expected: ");
    for (const Incident& incident : result_.incidents) html += incidentSection(incident);
    html += "<div class=\"run\">" + stepList(result_.steps, nullptr) + "</div>";
    for (const TestFailure& failure : result_.earlierFailures) html += failureSection(failure, "An earlier attempt: ");
    return html;
  }

 private:
  enum class Keep { Start, End };

  std::string urlOf(const std::string& path) const { return suite::urlOf(pathWithin(folder_, path)); }

  const TestFailure* failureAt(const StepRecord& step) const {
    const auto found = std::ranges::find_if(result_.failures, [&](const TestFailure& failure) {
      return !failure.trace.empty() && failure.trace[0].line == step.line && failure.trace[0].file == step.file;
    });
    return found == result_.failures.end() ? nullptr : &*found;
  }

  std::string stepRow(const StepRecord& step, const TestFailure* failure) const {
    std::string attributes;
    if (failure && step.failed && !failure->evidence.screenshot.empty()) {
      attributes = fmt::format(R"( data-picture="{}" data-failure)", urlOf(failure->evidence.screenshot));
    } else if (!step.screenshot.empty()) {
      attributes = fmt::format(R"( data-picture="{}")", urlOf(step.screenshot));
      if (const auto& area = step.target)
        attributes += fmt::format(R"( data-target="{} {} {} {}")", area->x, area->y, area->width, area->height);
    }
    if (step.line > 0) attributes += fmt::format(R"( title="{}:{}")", escaped(step.file), step.line);
    return fmt::format(R"(<{0} class="step"{1}><span class="text">{2}</span> <span class="time">{3}</span>{4}</{0}>)",
                       step.steps.empty() ? "div" : "summary", attributes, escaped(step.text), briefly(step.duration),
                       step.output.empty() ? "" : "<samp hidden>" + escaped(step.output) + "</samp>");
  }

  std::string stepList(const std::vector<StepRecord>& steps, const TestFailure* outerFailure) const {
    std::string html = "<ol class=\"steps\">";
    for (std::size_t index = 0; index < steps.size(); ++index) {
      if (index == stepsShownAtEachEnd && steps.size() > 2 * stepsShownAtEachEnd) {
        html += fmt::format("<li class=\"dim\">{} more steps are in results.json</li>",
                            steps.size() - 2 * stepsShownAtEachEnd);
        index = steps.size() - stepsShownAtEachEnd;
      }
      const StepRecord& step = steps[index];
      const TestFailure* failure = outerFailure ? outerFailure : failureAt(step);
      for (const StepRecord& start : step.appStart) html += "<li class=\"start\">" + stepRow(start, nullptr) + "</li>";
      html += step.failed ? "<li class=\"broke\">" : "<li>";
      html += step.steps.empty() ? stepRow(step, failure)
                                 : fmt::format("<details{}>{}{}</details>", step.failed ? " open" : "",
                                               stepRow(step, failure), stepList(step.steps, failure));
      html += "</li>";
    }
    return html + "</ol>";
  }

  std::string foldedFile(const char* heading, const std::string& path, Keep keep) const {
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
        urlOf(path), text.empty() ? "(empty)" : escaped(abridged(text, bytesShownOfEvidence)));
  }

  std::string comparedPictures(const Evidence& evidence) const {
    std::string html;
    for (const auto& [caption, path] : {std::pair{"Expected", evidence.expectedImage},
                                        {"Seen", evidence.seenImage},
                                        {"Difference", evidence.differenceImage}}) {
      if (path.empty()) continue;
      html += fmt::format(
          R"(<figure><figcaption>{0}</figcaption><a href="{1}"><img src="{1}" loading="lazy" alt="{0}"></a></figure>)",
          caption, urlOf(path));
    }
    return html.empty() ? html : "<div class=\"pictures\">" + html + "</div>";
  }

  static std::string differenceBlock(const std::vector<std::string>& lines) {
    std::string html = "<pre class=\"difference\"><del>- expected</del>  <ins>+ seen</ins>\n";
    for (const std::string& line : lines) {
      const char* tag = line[0] == '-' ? "del" : line[0] == '+' ? "ins" : line[0] == '@' ? "i" : "span";
      html += fmt::format("<{0}>{1}</{0}>\n", tag, escaped(line));
    }
    return html + "</pre>";
  }

  std::string failureSection(const TestFailure& failed, const char* remark) const {
    const Failure& failure = failed.failure;
    std::string html = fmt::format(R"(<section class="failure"><h3>{}<span class="reason">{}</span> {}</h3><dl>)",
                                   remark, reasonName(failure.reason), escaped(failure.message));
    const auto addEntry = [&](const std::string& term, const std::string& text) {
      html += fmt::format("<dt>{}</dt><dd>{}</dd>", escaped(term), escaped(abridged(text, bytesShownOfEvidence)));
    };
    for (const StepRecord& step : failed.trace) addEntry(fmt::format("{}:{}", step.file, step.line), step.text);
    const Comparison sides = compare(failure.expected, failure.seen);
    if (sides.expected) addEntry("expected", *sides.expected);
    if (sides.seen) addEntry("seen", *sides.seen);
    if (!failure.notes.empty()) addEntry("notes", fmt::format("{}", fmt::join(failure.notes, "\n")));
    html += "</dl>";
    if (!sides.differingLines.empty()) html += differenceBlock(sides.differingLines);
    html += comparedPictures(failed.evidence);
    if (!failed.evidence.screenshot.empty()) {
      html += fmt::format(
          R"(<a class="screenshot" href="{0}"><img src="{0}" loading="lazy" alt="The app as the step failed"></a>)",
          urlOf(failed.evidence.screenshot));
    }
    return html + foldedFile("Element tree", failed.evidence.tree, Keep::Start) +
           foldedFile("The app's output", failed.evidence.output, Keep::End) + "</section>";
  }

  static std::string incidentSection(const Incident& incident) {
    return fmt::format(R"(<section class="incident {0}"><h3><span class="kind">{1}</span> )"
                       R"(<span class="dim">{0} at {2}:{3}</span></h3><pre>{4}</pre></section>)",
                       incident.isError ? "error" : "note", incidentName(incident.kind), escaped(incident.file),
                       incident.line, escaped(incident.message));
  }

  const Result& result_;
  const std::string& folder_;
};

}  // namespace

std::string linkNameOf(const Result& result) {
  return fmt::format("{:x}{}", digestOf(result.test),
                     result.repetition == 0 ? "" : fmt::format("-{}", result.repetition));
}

std::string summaryOf(const Result& result, const std::string& platform) {
  std::string labels;
  for (const std::string& tag : result.test.tags) labels += " <button class=\"tag\">@" + escaped(tag) + "</button>";
  if (!platform.empty()) labels += " <span class=\"tag\">" + escaped(platform) + "</span>";
  if (result.attempts > 1) labels += fmt::format(" <span class=\"tag\">{} attempts</span>", result.attempts);
  std::set<IncidentKind> kinds;
  for (const Incident& incident : result.incidents) {
    if (kinds.insert(incident.kind).second)
      labels += fmt::format(" <span class=\"tag kind\">{}</span>", incidentName(incident.kind));
  }
  if (result.interrupted) labels += " <span class=\"tag\">interrupted</span>";
  return fmt::format(
      R"(<span class="status {0}">{0}</span> <span class="text"><span class="title">{1}</span>{2}</span> )"
      R"(<span class="dim place">{3}:{4}</span> <span class="time">{5}</span>)",
      statusWord(result.status), escaped(result.name()), labels, escaped(result.test.file), result.test.line,
      briefly(result.duration));
}

std::string bodyOf(const Result& result, const std::string& folder) { return TestMarkup(result, folder).body(); }

}  // namespace uit::suite
