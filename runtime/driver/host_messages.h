// What a runner and uit-host say to each other, over the host's standard input and output.
//
// The host begins with the line hostGreeting(). From then on the runner sends wire::Requests that each hold one of the
// messages below, and each gets one wire::Reply whose value is a HostAnswer. An empty line is a sign of life.
#pragma once

#include <uit/settings.h>

#include "runtime/wire/wire.h"

// clang-format off
namespace uit::host {

inline constexpr std::string_view greetingStart = "uit-host version ";
std::string hostGreeting();

// For a line in either direction.
inline constexpr std::size_t messageLimit = 2 * wire::messageLimit;
inline constexpr Duration pauseBetweenSignsOfLife = std::chrono::seconds(1);

Value packSettings(Settings settings);
Settings unpackSettings(const Value& packed);

// What the driver's const functions give, as it is after each message.
struct DriverState {
  bool answerIsNegative = false;
  std::optional<std::string> emptyLook;
  Duration timeSpentStarting{};
  bool appFailedToStart = false;
  bool appHasCrashed = false;
  std::string qtVersion;
  Int outputSizeAtStart = 0;
  UIT_FIELDS(answerIsNegative, emptyLook, timeSpentStarting, appFailedToStart, appHasCrashed, qtVersion,
             outputSizeAtStart)
};

struct HostAnswer {
  // The message's Reply, unless the wire::Reply has a failure.
  Value result;
  DriverState state;
  std::vector<wire::StepPicture> newPictures;
  UIT_FIELDS(result, state, newPictures)
};

// Makes the driver. Gives the folder that sent files go to.
struct Begin {
  Value settings;
  UIT_REQUEST(Begin, std::string, settings)
};
// Ends the driver, on a connection that stays open for the next test of a `before all`.
struct Finish { UIT_REQUEST(Finish, wire::Done) };
// Each later Begin starts from the folders that were shared, with the contents that were kept.
struct ShareFolders { UIT_REQUEST(ShareFolders, wire::Done) };
struct KeepContents { UIT_REQUEST(KeepContents, wire::Done) };
struct Exists {
  std::string path;
  UIT_REQUEST(Exists, bool, path)
};
// Adds a piece to a file, or makes a folder.
struct Store {
  std::string path;
  std::optional<wire::Bytes> piece;
  bool isExecutable = false;
  UIT_REQUEST(Store, wire::Done, path, piece, isExecutable)
};
struct AddSecrets {
  std::vector<std::string> values;
  UIT_REQUEST(AddSecrets, wire::Done, values)
};

// The others are the functions of Driver.

struct Call {
  static Call of(const wire::Request& request);
  wire::Request request() const;

  std::string encoded;
  // The fields that wire::encode() leaves out.
  std::string file;
  Int line = 0;
  bool isRetry = false, isQuestion = false, isDiagnosis = false, isAside = false;
  UIT_REQUEST(Call, Value, encoded, file, line, isRetry, isQuestion, isDiagnosis, isAside)
};
struct Settle { Duration timeout{}; UIT_REQUEST(Settle, wire::Done, timeout) };
struct AwaitChange { Duration timeout{}; UIT_REQUEST(AwaitChange, wire::Done, timeout) };
struct AwaitIdle { UIT_REQUEST(AwaitIdle, bool) };
struct AwaitIdleAfterActs { UIT_REQUEST(AwaitIdleAfterActs, wire::Done) };
struct ExpectNoCrash { UIT_REQUEST(ExpectNoCrash, wire::Done) };
struct ExpectTranslation { UIT_REQUEST(ExpectTranslation, wire::Done) };
struct ReleaseThreads { UIT_REQUEST(ReleaseThreads, wire::Done) };
struct LookForOpenAlerts { UIT_REQUEST(LookForOpenAlerts, wire::Done) };
struct EndApp { UIT_REQUEST(EndApp, wire::Done) };
struct AppIsRunning { UIT_REQUEST(AppIsRunning, bool) };
// Each notice is encoded.
struct TakeJournal { UIT_REQUEST(TakeJournal, std::vector<std::string>) };
struct TakeSurvey { UIT_REQUEST(TakeSurvey, std::vector<std::string>) };

struct SentIncident {
  std::string kind, message, file;
  Int line = 0;
  UIT_FIELDS(kind, message, file, line)
};
struct ListIncidents { UIT_REQUEST(ListIncidents, std::vector<SentIncident>) };
struct ForgetIncidents { UIT_REQUEST(ForgetIncidents, wire::Done) };

struct CanHandOver { Value next; UIT_REQUEST(CanHandOver, bool, next) };
struct HandOver { Value next; UIT_REQUEST(HandOver, wire::Done, next) };
struct FinishHandOver { UIT_REQUEST(FinishHandOver, wire::Done) };

struct EvidenceFiles {
  std::optional<wire::Bytes> screenshot, tree, output;
  wire::ComparedPictures compared;
  UIT_FIELDS(screenshot, tree, output, compared)
};
struct CollectEvidence { UIT_REQUEST(CollectEvidence, EvidenceFiles) };
struct ForgetLastTarget { UIT_REQUEST(ForgetLastTarget, wire::Done) };
struct OutputSize { UIT_REQUEST(OutputSize, Int) };
struct WholeOutput { UIT_REQUEST(WholeOutput, std::optional<wire::Bytes>) };
struct ScratchFolder { UIT_REQUEST(ScratchFolder, std::string) };
struct HomeFolder { UIT_REQUEST(HomeFolder, std::string) };

}  // namespace uit::host
// clang-format on
