#pragma once

#include <functional>
#include <map>

#include "runtime/driver/driver.h"
#include "runtime/driver/host_messages.h"

namespace uit::host {

// An ordinary driver that does what a runner's messages say.
class ServedDriver {
 public:
  ServedDriver();
  ServedDriver(const ServedDriver&) = delete;
  ~ServedDriver();

  wire::Reply answer(const wire::Request& request);

 private:
  template <class Message, class Handler>
  void on(Handler handler);
  void addHandlersOfSteps();
  void addHandlersOfResults();
  void store(const Store& piece) const;
  EvidenceFiles collectEvidence();
  Settings settingsFrom(const Value& packed) const;
  HostAnswer answerWith(Value result);

  std::map<std::string, std::function<Value(const Value&)>, std::less<>> handlers_;
  // For the sent files, and for evidence on its way to the runner.
  std::string folder_;
  std::shared_ptr<KeptFolders> kept_;
  std::unique_ptr<Driver> driver_;
  std::size_t picturesSent_ = 0;
};

}  // namespace uit::host
