#include "runtime/driver/remote_driver.h"

#include "common/system/files.h"
#include "runtime/driver/evidence_paths.h"
#include "runtime/driver/file_steps.h"
#include "runtime/driver/filmstrip.h"
#include "runtime/driver/host_link.h"
#include "runtime/driver/language_and_screen.h"
#include "runtime/driver/sent_files.h"
#include "runtime/driver/steering.h"

namespace uit {
namespace {

// The folders last as long as the connection, so the tests of a `before all` share that.
struct FoldersOnHost final : KeptFolders {
  explicit FoldersOnHost(std::shared_ptr<HostLink> openLink) : link(std::move(openLink)) {}

  void keepContents() const override {
    const wire::Reply reply = link->exchange(wire::requestFor(host::KeepContents{}, Duration()));
    if (reply.failure) throw Failure(*reply.failure);
  }

  std::shared_ptr<HostLink> link;
};

class RemoteDriver final : public Driver {
 public:
  explicit RemoteDriver(Settings settings) : workspace_(std::move(settings), secrets()) {}

  ~RemoteDriver() override {
    if (kept_) sendQuietly(host::Finish{});
  }

  Value call(const wire::Request& request) override try {
    if (driversAreInterrupted()) throw interruption();
    snapshots_.picturesDiffer = false;
    files_.addFoldersOf(request.place.file);
    connect();
    // Only now is it known where {here} is, which the app's arguments may name.
    if (!hasSentSettings_) send(host::HandOver{onHost(workspace_.settings())});
    hasSentSettings_ = true;
    return !request.message && answersHere(request) ? Value() : forward(request);
  } catch (const std::filesystem::filesystem_error& error) {
    throw unusableFile(error);
  }

  void settle(Duration timeout) override { sendIfConnected(host::Settle{timeout}); }
  void awaitChange(Duration timeout) override { send(host::AwaitChange{timeout}); }
  bool awaitIdle() override { return sendIfConnected(host::AwaitIdle{}); }
  void awaitIdleAfterActs() override { sendIfConnected(host::AwaitIdleAfterActs{}); }
  void expectNoCrash() override { sendIfConnected(host::ExpectNoCrash{}); }
  void expectTranslation() override { sendIfConnected(host::ExpectTranslation{}); }
  void releaseThreads() override { sendIfConnected(host::ReleaseThreads{}); }
  void lookForOpenAlerts() override { sendIfConnected(host::LookForOpenAlerts{}); }

  // The incidents are fetched here, where a lost connection can still fail the test.
  void endApp() override {
    sendIfConnected(host::EndApp{});
    if (!loss_) incidents_ = sendIfConnected(host::ListIncidents{});
  }

  std::vector<Incident> incidents() override {
    if (auto latest = sendQuietly(host::ListIncidents{}); !loss_) incidents_ = std::move(latest);
    std::vector<Incident> all;
    for (const host::SentIncident& each : incidents_) {
      all.push_back({incidentKindNamed(each.kind).value_or(IncidentKind::Critical), files_.fromHost(each.message),
                     each.file, static_cast<int>(each.line)});
    }
    return all;
  }

  void forgetIncidents() override { sendQuietly(host::ForgetIncidents{}); }
  std::vector<wire::Notice> takeJournal() override { return noticesIn(sendQuietly(host::TakeJournal{})); }
  std::vector<wire::Notice> takeSurvey() override { return noticesIn(sendQuietly(host::TakeSurvey{})); }
  bool appIsRunning() override { return sendQuietly(host::AppIsRunning{}); }

  Duration timeSpentStarting() const override { return state_.timeSpentStarting + timeSpentOnHost_; }
  bool appFailedToStart() const override { return state_.appFailedToStart || loss_; }
  bool appHasCrashed() const override { return state_.appHasCrashed; }
  std::string qtVersion() const override { return state_.qtVersion; }
  Basis basisOfLastAnswer() const override { return {state_.answerIsNegative, state_.emptyLook}; }

  bool canHandOver(const Settings& next) override {
    const Settings& now = workspace_.settings();
    return next.host == now.host && next.command == now.command && next.environment == now.environment &&
           sendQuietly(host::CanHandOver{lastSettingsOnHost_});
  }

  void handOver(const Settings& next) override {
    workspace_.takeSettings(next);
    sendQuietly(host::HandOver{onHost(next)});
    evidencePaths_ = {};
  }

  void finishHandOver() override { send(host::FinishHandOver{}); }

  std::shared_ptr<KeptFolders> shareFolders() override {
    send(host::ShareFolders{});
    return kept_ = std::make_shared<FoldersOnHost>(link_);
  }

  void startFrom(const std::shared_ptr<KeptFolders>& kept) override {
    kept_ = std::dynamic_pointer_cast<FoldersOnHost>(kept);
  }

  Evidence collectEvidence() override;
  void forgetLastTarget() override { sendQuietly(host::ForgetLastTarget{}); }
  const Filmstrip* filmstrip() const override { return &filmstrip_; }
  std::size_t outputSize() override { return sendQuietly(host::OutputSize{}); }
  std::size_t outputSizeAtStart() const override { return state_.outputSizeAtStart; }

  std::optional<std::string> wholeOutput() override {
    const std::optional<wire::Bytes> output = sendQuietly(host::WholeOutput{});
    return output ? std::optional(output->content) : std::nullopt;
  }

  std::string scratchFolder() override { return send(host::ScratchFolder{}); }
  std::string homeFolder() override { return send(host::HomeFolder{}); }

 private:
  template <class Message>
  typename Message::Reply send(const Message& message) {
    connect();
    return sendOnLink(message);
  }

  template <class Message>
  typename Message::Reply sendOnLink(const Message& message) {
    return wire::unpack<typename Message::Reply>(exchange(wire::requestFor(message, Duration())));
  }

  // Does nothing before the first step, or once a failure has told of the lost connection.
  template <class Message>
  typename Message::Reply sendIfConnected(const Message& message) {
    return (link_ || loss_) && !lossIsTold_ ? send(message) : typename Message::Reply();
  }

  // For a caller that cannot fail. The next one that can tells of a lost connection.
  template <class Message>
  typename Message::Reply sendQuietly(const Message& message) {
    const bool wasTold = lossIsTold_;
    try {
      return sendIfConnected(message);
    } catch (const Failure&) {
      lossIsTold_ = wasTold;
      return {};
    }
  }

  static std::vector<wire::Notice> noticesIn(const std::vector<std::string>& lines) {
    std::vector<wire::Notice> notices;
    notices.reserve(lines.size());
    for (const std::string& line : lines) notices.push_back(std::get<wire::Notice>(wire::decodeFromProbe(line)));
    return notices;
  }

  // Like the start of the app, the time for connecting and for sending files is not a step's.
  template <class Work>
  void outsideOfStep(Work work) {
    const Deadline began = deadlineIn({});
    work();
    timeSpentOnHost_ += std::chrono::duration_cast<Duration>(deadlineIn({}) - began);
  }

  [[noreturn]] void lose(Failure failure);
  void connect();
  Value exchange(const wire::Request& request);
  Value onHost(Settings settings);
  bool answersHere(const wire::Request& request);
  Value forward(wire::Request request);

  Workspace workspace_;
  std::shared_ptr<HostLink> link_;
  std::shared_ptr<FoldersOnHost> kept_;
  std::optional<Failure> loss_;
  bool lossIsTold_ = false;
  SentFiles files_{[this](const host::Store& piece) { outsideOfStep([&] { send(piece); }); }};
  Snapshots snapshots_{workspace_, [this](const wire::Request& request) { return forward(request); }};
  bool hasSentSettings_ = false;
  Value lastSettingsOnHost_;
  std::size_t secretsSent_ = 0;
  host::DriverState state_;
  Duration timeSpentOnHost_{};
  std::vector<host::SentIncident> incidents_;
  Filmstrip filmstrip_;
  EvidencePaths evidencePaths_;
};

void RemoteDriver::lose(Failure failure) {
  link_.reset();
  loss_ = failure;
  lossIsTold_ = true;
  throw Failure(std::move(failure));
}

void RemoteDriver::connect() {
  if (loss_) lose(*loss_);
  if (!link_) {
    try {
      outsideOfStep([&] { link_ = kept_ ? kept_->link : std::make_shared<HostLink>(workspace_.settings().host); });
    } catch (const Failure& failure) {
      lose(failure);
    }
    files_.folderOnHost = sendOnLink(host::Begin{host::packSettings(workspace_.settings())});
  }
  const std::vector<std::string>& values = secrets().values();
  if (std::exchange(secretsSent_, values.size()) != values.size()) sendOnLink(host::AddSecrets{values});
}

Value RemoteDriver::exchange(const wire::Request& request) {
  wire::Reply reply;
  try {
    if (link_) reply = link_->exchange(request);
  } catch (const Failure& failure) {
    lose(failure);
  }
  auto answer = wire::unpack<host::HostAnswer>(reply.value);
  state_ = std::move(answer.state);
  for (wire::StepPicture& picture : answer.newPictures) filmstrip_.add(std::move(picture));
  if (reply.isPostponed) throw wire::Postponed();
  if (!reply.failure) return std::move(answer.result);
  reply.failure->message = files_.fromHost(reply.failure->message);
  throw Failure(std::move(*reply.failure));
}

Value RemoteDriver::onHost(Settings settings) {
  for (std::string& word : settings.command) {
    // A program that the host has is the one that was built for it.
    const bool isProgram = &word == &settings.command.front();
    if (!isProgram || (files_.isOfProject(word) && !send(host::Exists{word}))) word = files_.toHost(word);
  }
  for (auto& variable : settings.environment) variable.second = files_.toHost(variable.second);
  for (std::string& adapter : settings.adapters) {
    if (files_.isOfProject(adapter) && !send(host::Exists{adapter})) adapter = files_.toHost(adapter);
  }
  settings.sources = settings.language.empty() ? Path() : filesWithTextIds(settings.sources);
  for (std::string& file : settings.sources) file = files_.toHost(file);
  return lastSettingsOnHost_ = host::packSettings(std::move(settings));
}

// The steps that read or write a reference or a screenshot.
bool RemoteDriver::answersHere(const wire::Request& request) {
  if (request.verb == "equalsImage" && !files_.isOfProject(request.arguments.at("path").get<Text>())) return false;
  return snapshots_.answer(request, [&] {
    wire::Request advance = request;
    advance.verb = "advanceClockToNextFrame";
    forward(std::move(advance));
  });
}

Value RemoteDriver::forward(wire::Request request) {
  if (!request.message) {
    for (Argument& argument : request.arguments.all) argument.value = files_.toHost(argument.value);
  }
  const Value result = send(host::Call::of(request));
  return result.is<Text>() && !request.message ? Value(files_.fromHost(result.get<Text>())) : result;
}

Evidence RemoteDriver::collectEvidence() {
  Evidence evidence;
  host::EvidenceFiles files = sendQuietly(host::CollectEvidence{});
  evidencePaths_.beginNextFailure();
  const auto keep = [&](std::string& path, const char* name, const char* extension,
                        const std::optional<wire::Bytes>& bytes) {
    if (!bytes) return;
    const std::string file = evidencePaths_.pathOf(name, extension, workspace_.settings());
    replaceFile(file, bytes->content);
    path = file;
  };
  try {
    keep(evidence.screenshot, "screenshot", ".png", files.screenshot);
    keep(evidence.tree, "tree", ".txt", files.tree);
    keep(evidence.output, "output", ".txt", files.output);
    if (snapshots_.picturesDiffer && files.screenshot) {
      const wire::Request request = wire::requestFor(wire::FetchLastComparison{}, workspace_.settings().stepTimeout);
      files.compared = wire::unpack<wire::ComparedPictures>(forward(request));
    }
    keep(evidence.expectedImage, "expected", ".png", files.compared.expected);
    keep(evidence.seenImage, "seen", ".png", files.compared.seen);
    keep(evidence.differenceImage, "difference", ".png", files.compared.difference);
  } catch (const std::exception&) {
    // Evidence that cannot be had must not hide the failure that it is about.
  }
  return evidence;
}

}  // namespace

std::unique_ptr<Driver> makeRemoteDriver(Settings settings) {
  return std::make_unique<RemoteDriver>(std::move(settings));
}

}  // namespace uit
