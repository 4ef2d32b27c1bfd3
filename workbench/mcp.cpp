// One thread reads, and answers all but the calls of tools. So a ping or a cancellation gets through during a call.
#include "workbench/mcp.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/ScopeExit.h>

#include <condition_variable>
#include <deque>
#include <future>
#include <nlohmann/json.hpp>

#include "common/system/channel.h"
#include "compiler/source/source_file.h"
#include "runtime/driver/waiting.h"
#include "workbench/mcp_methods.h"

namespace uit::workbench {
namespace {

bool hasMethod(const Json& message, const char* method) {
  return message.contains("method") && message["method"] == method;
}

bool isToolCall(const Json& message) { return hasMethod(message, "tools/call") && message.contains("id"); }

// The revision 2025-03-26 lets a line hold a list of messages.
bool isBatch(const Json& line) { return line.is_array() && !line.empty(); }
Json messagesOf(const Json& line) { return isBatch(line) ? line : Json::array({line}); }

class McpServer {
 public:
  McpServer(const std::string& version, const Answerer& answer) : version_(version), answer_(answer) {}

  void serve() {
    std::future<void> reader = std::async(std::launch::async, [this] { readLines(); });
    while (const std::optional<Json> line = nextLineWithCall()) respondTo(*line);
    reader.get();
  }

 private:
  void readLines() {
    const auto close = llvm::make_scope_exit([this] {
      const std::lock_guard lock(mutex_);
      inputHasEnded_ = true;
      arrival_.notify_one();
    });
    LineBuffer input;
    for (bool open = true; open;) {
      // Unlike a plain read, this ends at Ctrl+C.
      if (!awaitUnlessInterrupted({standardInput()}, deadlineIn(std::chrono::hours(1)))) continue;
      open = readStandardInput(input) != Received::End;
      if (!open) input.append("\n");
      while (const std::optional<std::string> line = input.takeLine(fileLimit)) receive(*line);
    }
  }

  void receive(llvm::StringRef text) {
    if (text.size() > fileLimit) return send(mcpParseError("a message is past the limit of 32 MiB"));
    if (text.trim().empty()) return;
    Json line;
    try {
      line = parseRequest(text.trim());
    } catch (const Refusal& refusal) {
      return send(mcpParseError(refusal.what()));
    }
    const Json messages = messagesOf(line);
    for (const Json& message : messages) note(message);
    if (llvm::none_of(messages, isToolCall)) return respondTo(line);
    const std::lock_guard lock(mutex_);
    linesWithCalls_.push_back(std::move(line));
    arrival_.notify_one();
  }

  void note(const Json& message) {
    const std::lock_guard lock(mutex_);
    if (isToolCall(message)) wanted_.insert(asLine(message["id"]));
    const Json::json_pointer request("/params/requestId");
    if (!hasMethod(message, "notifications/cancelled") || !message.contains(request)) return;
    const std::string id = asLine(message[request]);
    wanted_.erase(id);
    if (id == running_) cancellation_->set();
  }

  std::optional<Json> nextLineWithCall() {
    std::unique_lock lock(mutex_);
    arrival_.wait(lock, [this] { return inputHasEnded_ || !linesWithCalls_.empty(); });
    if (linesWithCalls_.empty() || driversAreInterrupted()) return std::nullopt;
    std::optional<Json> line(std::in_place, std::move(linesWithCalls_.front()));
    linesWithCalls_.pop_front();
    return line;
  }

  void respondTo(const Json& line) {
    Json responses = Json::array();
    for (const Json& message : messagesOf(line)) {
      Json response = isToolCall(message) ? responseToCall(message) : mcpResponseTo(message, version_, nullptr);
      if (!response.is_null()) responses.push_back(std::move(response));
    }
    if (!responses.empty()) send(isBatch(line) ? responses : responses[0]);
  }

  // A call that was cancelled gets no response.
  Json responseToCall(const Json& message) {
    const std::string id = asLine(message["id"]);
    std::unique_lock lock(mutex_);
    if (!wanted_.contains(id)) return nullptr;
    running_ = id;
    const Waitable cancellation = cancellation_.emplace().waitable();
    lock.unlock();
    Json response =
        mcpResponseTo(message, version_, [&](const std::string& request) { return answer_(request, cancellation); });
    lock.lock();
    running_.clear();
    return wanted_.extract(id) ? response : Json();
  }

  void send(const Json& response) {
    const std::lock_guard lock(outputMutex_);
    fmt::print("{}\n", asLine(response));
    std::fflush(stdout);
  }

  const std::string& version_;
  const Answerer& answer_;
  std::mutex outputMutex_;
  // Guards all that follows.
  std::mutex mutex_;
  std::condition_variable arrival_;
  std::deque<Json> linesWithCalls_;
  bool inputHasEnded_ = false;
  // The ids of the calls that are neither answered nor cancelled.
  std::multiset<std::string> wanted_;
  std::string running_;
  std::optional<Latch> cancellation_;
};

}  // namespace

void serveMcp(const std::string& version, const Answerer& answer) { McpServer(version, answer).serve(); }

}  // namespace uit::workbench
