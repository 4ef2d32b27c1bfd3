#include <algorithm>
#include <map>
#include <mutex>
#include <sstream>

#include "common/system/files.h"
#include "runtime/driver/references.h"
#include "runtime/driver/steering.h"

namespace uit {
namespace {

constexpr const char* howToAccept =
    "to accept what is seen, run with --update-snapshots (a C++ test: with UIT_UPDATE_SNAPSHOTS=1)";

std::string subjectOf(const wire::Request& request) { return spell(request.arguments.at("target")); }

// A missing reference is an error and no false check, or `check not` would pass for want of a reference.
[[noreturn]] void throwNoReference(const std::string& file, std::vector<std::string> notes) {
  notes.emplace_back(howToAccept);
  throw Failure(Reason::BadInput, "there is no reference " + file, std::move(notes));
}

void expectSoundTolerance(const Arguments& arguments) {
  for (const auto& [name, most] : {std::pair{"tolerance", 100}, {"shades", 255}}) {
    const Value* value = arguments.find(name);
    if (value && !(value->as<double>() >= 0 && value->as<double>() < most)) {
      throw Failure(Reason::BadInput,
                    std::string("the ") + name + " must be at least 0 and less than " + std::to_string(most));
    }
  }
}

// As an editor or a checkout may have left them: with a byte-order mark, CRLF or blank lines.
std::vector<std::string> structureLines(const std::string& text) {
  std::istringstream stream(text.substr(text.starts_with("\xEF\xBB\xBF") ? 3 : 0));
  std::vector<std::string> lines;
  for (std::string line; std::getline(stream, line);) {
    line.erase(line.find_last_not_of(" \t\r") + 1);
    if (!line.empty()) lines.push_back(line);
  }
  return lines;
}

// The lines between those that both begin with and those that both end with.
Failure structureMismatch(const std::string& message, std::vector<std::string> expected,
                          std::vector<std::string> seen) {
  while (!expected.empty() && !seen.empty() && expected.back() == seen.back()) {
    expected.pop_back();
    seen.pop_back();
  }
  const std::size_t first = std::ranges::mismatch(expected, seen).in1 - expected.begin();
  const auto rest = [&](const std::vector<std::string>& lines) {
    constexpr std::size_t mostShown = 20;
    std::string text = lines.size() == first ? "nothing" : "";
    for (std::size_t index = first; index < std::min(lines.size(), first + mostShown); ++index) {
      text += (lines.size() > first + 1 ? "\n    " : "") + lines[index];
    }
    return lines.size() > first + mostShown ? text + "\n    …" : text;
  };
  return Failure::mismatch(message + ", from line " + std::to_string(first + 1), rest(expected), rest(seen));
}

// XVS keeps what was last seen for `a-reference-1.png` in `a-newest-1.png`.
std::optional<std::string> newestBeside(std::string reference) {
  constexpr std::string_view mark = "-reference-";
  const std::size_t at = reference.rfind(mark);
  if (at == std::string::npos || at < reference.rfind('/')) return std::nullopt;
  return reference.replace(at, mark.size(), "-newest-");
}

Combination combinationOf(const Workspace& workspace) {
  return {workspace.settings().language, workspace.settings().screen};
}

// A file in the test's own folder was made in this very run.
std::string imageFileOf(Workspace& workspace, const std::string& name) {
  const std::string file = workspace.pathOf(name);
  return file.starts_with(workspace.sandbox().scratch() + "/")
             ? file
             : keptApart(file, combinationOf(workspace)).generic_string();
}

// In one run only the first check that names a reference may rewrite it.
wire::Place ownerOf(const std::string& reference, const wire::Place& place) {
  static std::mutex mutex;
  static std::map<std::string, wire::Place> owners;
  const std::lock_guard lock(mutex);
  return owners.try_emplace(reference, place).first->second;
}

}  // namespace

const std::vector<Snapshots::Verb>& Snapshots::verbTable() {
  static const std::vector<Verb> table{{"looksLike", &Snapshots::checkPicture},
                                       {"looksLikeIgnoring", &Snapshots::checkPicture},
                                       {"nextFrameLooksLike", &Snapshots::checkPicture, true},
                                       {"nextFrameLooksLikeIgnoring", &Snapshots::checkPicture, true},
                                       {"looksTheSameAs", &Snapshots::checkSameLook},
                                       {"equalsImage", &Snapshots::checkImageFile},
                                       {"hasStructure", &Snapshots::checkStructure},
                                       {"takeScreenshot", &Snapshots::takeScreenshot}};
  return table;
}

std::vector<std::string> Snapshots::verbs() {
  std::vector<std::string> names;
  for (const Verb& verb : verbTable()) names.emplace_back(verb.name);
  return names;
}

bool Snapshots::answer(const wire::Request& request, const std::function<void()>& advanceToNextFrame) {
  const auto verb = std::ranges::find(verbTable(), request.verb, &Verb::name);
  if (verb == verbTable().end()) return false;
  if (verb->isOfNextFrame && !request.isRetry) advanceToNextFrame();
  (this->*verb->run)(request);
  return true;
}

bool Snapshots::mayUpdate(const wire::Request& request, const std::string& file) const {
  if (request.isQuestion || request.isExpectedToFail) return false;
  return workspace_.settings().updateSnapshots && ownerOf(file, request.place) == request.place;
}

std::string Snapshots::adviceOn(const wire::Request& request, const std::string& file) const {
  if (request.isExpectedToFail) return "a @fails test never writes a reference, since it may show the bug";
  if (!workspace_.settings().updateSnapshots || request.isQuestion) return howToAccept;
  return "the check at " + ownerOf(file, request.place).spelling() +
         " has the same reference: give one of them another name";
}

std::vector<std::string> Snapshots::platform(const wire::Request& request) {
  const wire::Platform here =
      ask(wire::DescribePlatform{}, wire::Request{.timeout = request.timeout, .place = request.place});
  return {here.system, here.display, here.qt, here.font, here.scale};
}

wire::PictureVerdict Snapshots::compareWithFile(const wire::Request& request, const std::string& file,
                                                wire::CompareWithReference comparison) {
  expectSoundTolerance(request.arguments);
  comparison.mayUpdate = mayUpdate(request, file);
  if (std::error_code none; std::filesystem::exists(file, none))
    comparison.reference = wire::Bytes{contentsOfFile(file)};
  wire::PictureVerdict verdict = ask(comparison, request);
  if (verdict.referenceIsUnreadable)
    throw Failure(Reason::BadInput, "the reference " + file + " cannot be read as an image");
  if (verdict.newReference) replaceFile(file, verdict.newReference->content);
  return verdict;
}

void Snapshots::expectSame(const wire::PictureVerdict& verdict, const wire::Request& request, const std::string& file,
                           std::vector<std::string> ifMissing) {
  picturesDiffer = !verdict.complaint.empty();
  if (!picturesDiffer) return;
  if (std::error_code none; !std::filesystem::exists(file, none)) throwNoReference(file, std::move(ifMissing));
  throw Failure(Reason::CheckFailed, subjectOf(request) + " does not look like its reference: " + verdict.complaint,
                {"the reference is " + file, adviceOn(request, file)});
}

void Snapshots::checkPicture(const wire::Request& request) {
  const Reference reference(request.place.file, platform(request), request.arguments.at("name").get<Text>(), ".png",
                            combinationOf(workspace_));
  expectSame(compareWithFile(request, reference.file(), {}), request, reference.file(), reference.otherPlatforms());
}

void Snapshots::checkImageFile(const wire::Request& request) {
  const std::string file = imageFileOf(workspace_, request.arguments.at("path").get<Text>());
  const std::optional<std::string> newest = mayUpdate(request, file) ? std::nullopt : newestBeside(file);
  const wire::PictureVerdict verdict =
      compareWithFile(request, file,
                      {.keepsHover = true,
                       .wantsSeen = newest && (!request.isRetry || !std::filesystem::exists(*newest)),
                       .wantsSeenIfChanged = newest.has_value()});
  if (newest && verdict.seen) replaceFile(*newest, verdict.seen->content);
  expectSame(verdict, request, file, {});
}

void Snapshots::checkSameLook(const wire::Request& request) {
  expectSoundTolerance(request.arguments);
  const Text complaint = ask(wire::CompareTargets{}, request);
  picturesDiffer = !complaint.empty();
  if (!picturesDiffer) return;
  throw Failure(Reason::CheckFailed, subjectOf(request) + " does not look the same as " +
                                         spell(request.arguments.at("other")) + ": " + complaint);
}

void Snapshots::checkStructure(const wire::Request& request) {
  const Reference reference(request.place.file, platform(request), request.arguments.at("name").get<Text>(), ".txt",
                            combinationOf(workspace_));
  const std::string seen = workspace_.secrets().hide(ask(wire::DescribeStructure{}, request));
  const std::string file = reference.file();
  const bool exists = std::filesystem::exists(file);
  const std::vector<std::string> expected =
      structureLines(exists ? workspace_.secrets().hide(contentsOfFile(file)) : "");
  if (exists && expected == structureLines(seen)) return;
  if (mayUpdate(request, file)) return replaceFile(file, seen);
  if (!exists) throwNoReference(file, reference.otherPlatforms());
  Failure failure = structureMismatch(subjectOf(request) + " has another structure than its reference", expected,
                                      structureLines(seen));
  failure.notes = {"the reference is " + file, adviceOn(request, file)};
  throw Failure(std::move(failure));
}

void Snapshots::takeScreenshot(const wire::Request& request) {
  const std::string& evidence = workspace_.settings().evidenceFolder;
  const std::filesystem::path file = std::filesystem::absolute(evidence.empty() ? "." : evidence) / "screenshots" /
                                     fileNamed(request.arguments.at("name").get<Text>(), ".png");
  std::filesystem::create_directories(file.parent_path());
  // The description waits for the app's first window.
  ask(wire::DescribeScreen{}, wire::Request{.timeout = request.timeout, .place = request.place});
  replaceFile(file.generic_string(), ask(wire::TakeScreenshot{.marksLastTarget = false}, request).content);
}

}  // namespace uit
