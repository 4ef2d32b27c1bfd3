#include "runtime/host/served_driver.h"

#include <filesystem>
#include <fstream>

#include "common/system/files.h"
#include "common/system/folders.h"
#include "common/system/removal.h"
#include "runtime/driver/filmstrip.h"
#include "runtime/driver/preparation.h"

namespace uit::host {
namespace {

std::vector<std::string> encodeEach(const std::vector<wire::Notice>& notices) {
  std::vector<std::string> lines;
  lines.reserve(notices.size());
  for (const wire::Notice& notice : notices) lines.push_back(wire::encode(notice));
  return lines;
}

}  // namespace

template <class Message, class Handler>
void ServedDriver::on(Handler handler) {
  handlers_.emplace(Message::messageName, [handler](const Value& fields) -> Value {
    if constexpr (std::is_same_v<typename Message::Reply, wire::Done>) {
      handler(wire::unpack<Message>(fields));
      return {};
    } else {
      return wire::pack<typename Message::Reply>(handler(wire::unpack<Message>(fields)));
    }
  });
}

ServedDriver::ServedDriver() : folder_(makePrivateFolder("uit-host")), driver_(makeDriver({})) {
  on<Begin>([this](const Begin& begin) {
    driver_ = makeDriver(settingsFrom(begin.settings));
    if (kept_) driver_->startFrom(kept_);
    return folder_ + "/sent";
  });
  on<Finish>([this](auto) {
    driver_ = makeDriver({});
    picturesSent_ = 0;
    emptyFolder(folder_);
  });
  on<ShareFolders>([this](auto) { kept_ = driver_->shareFolders(); });
  on<KeepContents>([this](auto) {
    if (kept_) kept_->keepContents();
  });
  on<Exists>([](const Exists& file) { return std::filesystem::exists(file.path); });
  on<Store>([this](const Store& piece) { store(piece); });
  on<AddSecrets>([this](const AddSecrets& secrets) {
    for (const std::string& value : secrets.values) driver_->secrets().add(value);
  });
  addHandlersOfSteps();
  addHandlersOfResults();
}

ServedDriver::~ServedDriver() {
  driver_.reset();
  removeFolder(folder_);
}

void ServedDriver::addHandlersOfSteps() {
  on<Call>([this](const Call& call) { return driver_->call(call.request()); });
  on<Settle>([this](const Settle& settle) { driver_->settle(settle.timeout); });
  on<AwaitChange>([this](const AwaitChange& wait) { driver_->awaitChange(wait.timeout); });
  on<AwaitIdle>([this](auto) { return driver_->awaitIdle(); });
  on<AwaitIdleAfterActs>([this](auto) { driver_->awaitIdleAfterActs(); });
  on<ExpectNoCrash>([this](auto) { driver_->expectNoCrash(); });
  on<ExpectTranslation>([this](auto) { driver_->expectTranslation(); });
  on<ReleaseThreads>([this](auto) { driver_->releaseThreads(); });
  on<LookForOpenAlerts>([this](auto) { driver_->lookForOpenAlerts(); });
  on<EndApp>([this](auto) { driver_->endApp(); });
  on<AppIsRunning>([this](auto) { return driver_->appIsRunning(); });
  on<CanHandOver>([this](const CanHandOver& question) { return driver_->canHandOver(settingsFrom(question.next)); });
  on<HandOver>([this](const HandOver& order) { driver_->handOver(settingsFrom(order.next)); });
  on<FinishHandOver>([this](auto) { driver_->finishHandOver(); });
  on<ScratchFolder>([this](auto) { return driver_->scratchFolder(); });
  on<HomeFolder>([this](auto) { return driver_->homeFolder(); });
}

void ServedDriver::addHandlersOfResults() {
  on<TakeJournal>([this](auto) { return encodeEach(driver_->takeJournal()); });
  on<TakeSurvey>([this](auto) { return encodeEach(driver_->takeSurvey()); });
  on<ListIncidents>([this](auto) {
    std::vector<SentIncident> all;
    for (const Incident& each : driver_->incidents())
      all.push_back({std::string(incidentName(each.kind)), each.message, each.file, each.line});
    return all;
  });
  on<ForgetIncidents>([this](auto) { driver_->forgetIncidents(); });
  on<CollectEvidence>([this](auto) { return collectEvidence(); });
  on<ForgetLastTarget>([this](auto) { driver_->forgetLastTarget(); });
  on<OutputSize>([this](auto) { return static_cast<Int>(driver_->outputSize()); });
  on<WholeOutput>([this](auto) {
    const std::optional<std::string> output = driver_->wholeOutput();
    return output ? std::optional(wire::Bytes{*output}) : std::nullopt;
  });
}

Settings ServedDriver::settingsFrom(const Value& packed) const {
  Settings settings = unpackSettings(packed);
  settings.evidenceFolder = folder_ + "/evidence";
  return settings;
}

void ServedDriver::store(const Store& piece) const {
  const std::filesystem::path path = std::filesystem::path(piece.path).lexically_normal();
  if (!path.generic_string().starts_with(folder_ + "/"))
    wire::throwMalformed("a file is not for the folder of sent files");
  create_directories(piece.piece ? path.parent_path() : path);
  if (!piece.piece) return;
  if (!(std::ofstream(path, std::ios::binary | std::ios::app) << piece.piece->content << std::flush))
    throw Failure(Reason::AppError, "the host cannot write its copy of " + piece.path);
  if (piece.isExecutable) permissions(path, std::filesystem::perms::owner_exec, std::filesystem::perm_options::add);
}

EvidenceFiles ServedDriver::collectEvidence() {
  const Evidence evidence = driver_->collectEvidence();
  const auto read = [](const std::string& file) {
    return file.empty() ? std::nullopt : std::optional(wire::Bytes{contentsOfFile(file)});
  };
  return {read(evidence.screenshot),
          read(evidence.tree),
          read(evidence.output),
          {read(evidence.expectedImage), read(evidence.seenImage), read(evidence.differenceImage)}};
}

HostAnswer ServedDriver::answerWith(Value result) {
  const Basis basis = driver_->basisOfLastAnswer();
  return {.result = std::move(result),
          .state = {basis.isNegative, basis.emptyLook, driver_->timeSpentStarting(), driver_->appFailedToStart(),
                    driver_->appHasCrashed(), driver_->qtVersion(), static_cast<Int>(driver_->outputSizeAtStart())},
          .newPictures = driver_->filmstrip()->picturesAfter(picturesSent_)};
}

wire::Reply ServedDriver::answer(const wire::Request& request) {
  const auto handler = request.message ? handlers_.find(request.message->name) : handlers_.end();
  if (!request.message || handler == handlers_.end()) wire::throwMalformed("it is not one for a host");
  wire::Reply reply;
  Value result;
  try {
    result = handler->second(request.message->fields);
  } catch (const Failure& failure) {
    reply.failure = failure;
  } catch (const wire::Postponed&) {
    reply.isPostponed = true;
  } catch (const std::filesystem::filesystem_error& error) {
    reply.failure.emplace(Reason::AppError,
                          "the host cannot use " + error.path1().generic_string() + ": " + error.code().message());
  }
  const HostAnswer answer = answerWith(std::move(result));
  picturesSent_ += answer.newPictures.size();
  reply.value = wire::pack(answer);
  return reply;
}

}  // namespace uit::host
