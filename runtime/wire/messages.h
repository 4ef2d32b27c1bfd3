// Every message between the driver and the probe, besides the steps of stdlib/. wire.h says how they travel.
//
// To add a request, declare it here and give it a handler with answerWith<>() in the probe. To add a notice, declare it
// and list it in Notice. Raise protocolVersion in the first release that changes anything here.
#pragma once

#include "runtime/wire/fields.h"

// clang-format off
namespace uit::wire {

inline constexpr Int protocolVersion = 3;

// The probe's first message, sent once the app's event loop runs.
struct Greeting {
  Int protocol = protocolVersion;
  std::string qtVersion;
  std::string applicationName;
  // The names, without folders, of the running file and of the first word of its command line.
  std::string program, firstArgument;
  UIT_FIELDS(protocol, qtVersion, applicationName, program, firstArgument)
};

// The reply to a request that gives nothing.
struct Done { UIT_FIELDS() };

// ---- The app as a whole

// Replies once the app has handled all it has queued.
struct Settle { UIT_REQUEST(Settle, Done) };
// Replies once the app may have changed, or when the time limit is up.
struct AwaitChange { UIT_REQUEST(AwaitChange, Done) };
// Replies once nothing more will come of what was done to the app, or after a second.
struct AwaitIdle { UIT_REQUEST(AwaitIdle, Done) };
// Reports each alert that is still open as an incident.
struct LookForOpenAlerts { UIT_REQUEST(LookForOpenAlerts, Done) };
// Under `--reuse-app`, the probe forgets what it has noted during the last test.
struct BeginNextTest { UIT_REQUEST(BeginNextTest, Done) };
// Tells an app that was launched apart where the test's files are.
struct SetScratchFolder {
  std::string folder;
  UIT_REQUEST(SetScratchFolder, Done, folder)
};
// Moves the pointer home and closes popups and modal dialogs.
struct Reset { UIT_REQUEST(Reset, Done) };
// Closes the app as a person would. The reply comes first.
struct Quit { UIT_REQUEST(Quit, Done) };
// Ends the app's event loops without asking its windows. The reply comes first.
struct LeaveEventLoops { UIT_REQUEST(LeaveEventLoops, Done) };
// Gives the screen as text: an indented tree of targets that each match one element.
struct DescribeScreen { UIT_REQUEST(DescribeScreen, std::string) };
// Gives the verbs of stdlib/ that the probe has a handler for.
struct ListVerbs { UIT_REQUEST(ListVerbs, std::vector<std::string>) };

struct DisplayNeeds {
  // The family, before the app has chosen one.
  std::string defaultFont;
  // Some of what the app shows is left blank.
  bool lacksOpenGl = false;
  UIT_FIELDS(defaultFont, lacksOpenGl)
};
struct DescribeDisplayNeeds { UIT_REQUEST(DescribeDisplayNeeds, DisplayNeeds) };

// ---- Languages

// The content of the .ts files that hold the English of the app's text ids.
struct LearnSourceTexts {
  std::vector<Bytes> files;
  UIT_REQUEST(LearnSourceTexts, Done, files)
};

// ---- Pictures. Each travels as the bytes of a PNG file. The targets and the tolerance are the step's arguments.

// Gives a picture of all the app's windows.
struct TakeScreenshot {
  bool marksLastTarget = true;
  UIT_REQUEST(TakeScreenshot, Bytes, marksLastTarget)
};

// The next StepPicture is whole, since the driver may have had one from another process in between.
struct ForgetLastPicture { UIT_REQUEST(ForgetLastPicture, Done) };

// What a picture depends on besides the app.
struct Platform {
  std::string system, display, qt, font, scale;
  UIT_FIELDS(system, display, qt, font, scale)
};
struct DescribePlatform { UIT_REQUEST(DescribePlatform, Platform) };

struct PictureVerdict {
  // Empty if the pictures are the same.
  std::string complaint;
  bool referenceIsUnreadable = false;
  std::optional<Bytes> newReference;
  std::optional<Bytes> seen;
  UIT_FIELDS(complaint, referenceIsUnreadable, newReference, seen)
};
struct CompareWithReference {
  std::optional<Bytes> reference;
  // A picture that differs is no complaint: it comes back as the new reference.
  bool mayUpdate = false;
  // The pointer is not taken off the app first.
  bool keepsHover = false;
  // When the reply has the picture that was seen: always, or if the last comparison saw another.
  bool wantsSeen = false;
  bool wantsSeenIfChanged = false;
  UIT_REQUEST(CompareWithReference, PictureVerdict, reference, mayUpdate, keepsHover, wantsSeen, wantsSeenIfChanged)
};
// Gives the complaint, which is empty if the step's two targets look the same.
struct CompareTargets { UIT_REQUEST(CompareTargets, std::string) };

struct ComparedPictures {
  std::optional<Bytes> expected, seen, difference;
  UIT_FIELDS(expected, seen, difference)
};
struct FetchLastComparison { UIT_REQUEST(FetchLastComparison, ComparedPictures) };
// Gives the roles, names and states in the step's target, as text.
struct DescribeStructure { UIT_REQUEST(DescribeStructure, std::string) };

// ---- The clock. A reply is empty if the app has ended on the way.

// Gives the date at which the clock stands, since 1970.
struct FreezeClock {
  std::optional<Duration> date;
  UIT_REQUEST(FreezeClock, Duration, date)
};
struct ResumeClock { UIT_REQUEST(ResumeClock, Done) };
// Gives how far the clock has moved, also when that was not far enough.
struct AdvanceClock {
  Duration duration{};
  UIT_REQUEST(AdvanceClock, std::optional<Duration>, duration)
};
struct NextFrame {
  Duration moved{};
  bool pictureChanged = false;
  UIT_FIELDS(moved, pictureChanged)
};
// Until the step's target, or else any window, looks different.
struct AdvanceToNextFrame { UIT_REQUEST(AdvanceToNextFrame, std::optional<NextFrame>) };

// Plays the step, which is a gesture of this verb. Gives how far that has moved a frozen clock.
struct PlayGesture {
  std::string verb;
  UIT_REQUEST(PlayGesture, std::optional<Duration>, verb)
};

// ---- Threads

// The thread and its breakpoint are the step's arguments.
struct HoldThread { UIT_REQUEST(HoldThread, Done) };
struct ReleaseThreads { UIT_REQUEST(ReleaseThreads, Done) };

// ---- Recording

// From now on a person's steps come as RecordedStep notices, or no longer.
struct Record {
  bool isOn = false;
  // The next click reaches no app, and gives OfferedChecks.
  bool picks = false;
  // The steps are single events and the times between them.
  bool timed = false;
  UIT_REQUEST(Record, Done, isOn, picks, timed)
};
// Gives every full target of the element that this one matches.
struct ListTargets {
  Target target;
  UIT_REQUEST(ListTargets, std::vector<Target>, target)
};
// Gives the variable for a password in the target, or else in the focus. Nothing if that is no password field.
struct NameSecret {
  std::optional<Target> target;
  UIT_REQUEST(NameSecret, std::optional<std::string>, target)
};
struct Bounds {
  Int x = 0, y = 0, width = 0, height = 0;
  UIT_FIELDS(x, y, width, height)
};
// Gives the area on screen in which a click reaches the element.
struct MeasureTarget {
  Target target;
  UIT_REQUEST(MeasureTarget, Bounds, target)
};

// ---- The audit and coverage

// Looks at what is new on screen, and from now on also in the middle of an act. What it finds comes as the notices
// FlawNotice, ScreenNotice, ControlNotice and UseNotice. Their keys are the same in each run and each language.
struct SurveyScreen {
  bool audits = false, covers = false;
  UIT_REQUEST(SurveyScreen, Done, audits, covers)
};

// ---- Inspecting

// Like DescribeScreen. With a part it waits for that, and gives it alone and in full.
struct DescribePart {
  std::optional<Target> part;
  // Each element's class, properties, methods and model roles follow its line.
  bool details = false;
  UIT_REQUEST(DescribePart, std::string, part, details)
};
struct PlacedTarget {
  Target target;
  Bounds bounds;
  UIT_FIELDS(target, bounds)
};
// Gives the element at a point. The point and the bounds are in the picture that TakeScreenshot gives.
struct NamePoint {
  Int x = 0, y = 0;
  UIT_REQUEST(NamePoint, std::optional<PlacedTarget>, x, y)
};

// ---- Notices, which the probe sends unasked and at any time

// Something has gone wrong in the app that no step asked about.
struct IncidentNotice {
  std::string kind, message;
  UIT_NOTICE(IncidentNotice, kind, message)
};
// The probe is getting on with long work, such as typing a long text, so the app does not hang.
struct ProgressNotice { UIT_NOTICE(ProgressNotice) };
// A search has found an element for this part of a target.
struct SightingNotice {
  TargetPart part;
  UIT_NOTICE(SightingNotice, part)
};
// The app has translated its first text.
struct TranslatedNotice { UIT_NOTICE(TranslatedNotice) };
// The running check holds because something is absent.
struct NegativeCheckNotice { UIT_NOTICE(NegativeCheckNotice) };
// The running check had nothing to look at.
struct EmptyLookNotice {
  std::string why;
  std::optional<TargetPart> missingOuterPart;
  UIT_NOTICE(EmptyLookNotice, why, missingOuterPart)
};
// The app is ending in good order. Only its parent can learn its exit status.
struct FarewellNotice { UIT_NOTICE(FarewellNotice) };
// A person's step. It is sent before the app gets the input, so a crash loses nothing.
struct RecordedStep {
  Int serial = 0;
  std::vector<Int> replacedSerials;
  // Each reading is a list of a verb and its arguments. With none, the replaced steps are just taken back.
  List readings;
  UIT_NOTICE(RecordedStep, serial, replacedSerials, readings)
};
// The checks that hold for the element that was picked, each with its readings.
struct OfferedChecks {
  std::vector<List> checks;
  // Where on the screen the click was.
  Int x = 0, y = 0;
  UIT_NOTICE(OfferedChecks, checks, x, y)
};
// What a person has typed into a password field, for a replay in the same sitting. It is never saved.
struct TypedSecret {
  std::string variable, text;
  UIT_NOTICE(TypedSecret, variable, text)
};

struct FlawNotice {
  std::string key, kind, message;
  Bytes picture;
  UIT_NOTICE(FlawNotice, key, kind, message, picture)
};
// A window, with the controls that it has at one time.
struct ScreenNotice {
  std::string key, title;
  Bytes picture;
  Int width = 0, height = 0;
  // The key of each, and its place in the window.
  std::vector<std::pair<std::string, Bounds>> controls;
  UIT_NOTICE(ScreenNotice, key, title, picture, width, height, controls)
};
struct ControlNotice {
  std::string key, target;
  // False for an item of a closed menu.
  bool isShown = false;
  UIT_NOTICE(ControlNotice, key, target, isShown)
};
// A step has used or checked the control.
struct UseNotice {
  std::string key;
  UIT_NOTICE(UseNotice, key)
};

// The screen after an act, as picture_changes.h encodes it. It comes before the act's reply.
struct StepPicture {
  Int width = 0, height = 0;
  // From the last one of this process, if that had the same size.
  Bytes change;
  std::optional<Bounds> target;
  // It shows the app before its first step.
  bool isOfStart = false;
  UIT_NOTICE(StepPicture, width, height, change, target, isOfStart)
};
// The app's last message. It has a line for each call, from the innermost out: its address in its binary, its function
// if the binary exports that, and the binary's path, with a space between them.
struct CrashNotice {
  Bytes calls;
  UIT_NOTICE(CrashNotice, calls)
};

using Notice = std::variant<
    StepPicture,
    CrashNotice,
    FlawNotice,
    ScreenNotice,
    ControlNotice,
    UseNotice,
    IncidentNotice,
    ProgressNotice,
    SightingNotice,
    TranslatedNotice,
    NegativeCheckNotice,
    EmptyLookNotice,
    FarewellNotice,
    RecordedStep,
    TypedSecret,
    OfferedChecks>;

}  // namespace uit::wire
// clang-format on
