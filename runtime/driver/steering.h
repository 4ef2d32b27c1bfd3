// The driver's side of the clock, snapshots and threads: what must outlast one run of the app, or be there before it.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "runtime/driver/apps.h"

namespace uit {

class FrozenClock {
 public:
  FrozenClock(Workspace& workspace, Apps& apps) : workspace_(workspace), apps_(apps) {}

  void freeze(const wire::Request& request);
  void advanceBy(const wire::Request& request, Duration duration);
  void advanceTo(const wire::Request& request, Duration time);
  // Until the request's target, or else any window, looks different.
  void advanceToNextFrame(const wire::Request& request);
  // A gesture takes time, so it moves the clock on if that is frozen.
  void playGesture(wire::Request request);
  void resume(const wire::Request& request);
  bool isFrozen() const { return frozenAt_.has_value(); }

 private:
  void expectFrozen() const;
  void noteMove(Duration moved);

  Workspace& workspace_;
  Apps& apps_;
  // Since 1970. Nothing while the clock runs.
  std::optional<Duration> frozenAt_;
  Duration elapsed_{};
};

class ThreadHolds {
 public:
  ThreadHolds(Workspace& workspace, Apps& apps) : workspace_(workspace), apps_(apps) {}

  void hold(const wire::Request& request);
  // Before each request. Holds that have waited for the app's start are for that run alone.
  void notice(const wire::Request& request);
  void releaseAll();
  bool wereUsed() const { return used_; }

 private:
  Workspace& workspace_;
  Apps& apps_;
  std::string waiting_;
  bool used_ = false;
};

class Snapshots {
 public:
  // `askApp` sends a request to the probe, which may be on another machine.
  Snapshots(Workspace& workspace, std::function<Value(const wire::Request&)> askApp)
      : workspace_(workspace), askApp_(std::move(askApp)) {}

  static std::vector<std::string> verbs();
  // False if the request's verb is none of those.
  bool answer(const wire::Request& request, const std::function<void()>& advanceToNextFrame);

  // The last request failed over pictures, which the probe still has.
  bool picturesDiffer = false;

 private:
  template <class Message, class Context>
  typename Message::Reply ask(const Message& message, const Context& context) {
    return wire::unpack<typename Message::Reply>(askApp_(wire::requestFor(message, context)));
  }

  struct Verb {
    const char* name;
    void (Snapshots::*run)(const wire::Request&);
    bool isOfNextFrame = false;
  };
  static const std::vector<Verb>& verbTable();

  void checkPicture(const wire::Request& request);
  void checkImageFile(const wire::Request& request);
  void checkSameLook(const wire::Request& request);
  void checkStructure(const wire::Request& request);
  void takeScreenshot(const wire::Request& request);
  wire::PictureVerdict compareWithFile(const wire::Request& request, const std::string& file,
                                       wire::CompareWithReference comparison);
  void expectSame(const wire::PictureVerdict& verdict, const wire::Request& request, const std::string& file,
                  std::vector<std::string> ifMissing);
  bool mayUpdate(const wire::Request& request, const std::string& file) const;
  std::string adviceOn(const wire::Request& request, const std::string& file) const;
  std::vector<std::string> platform(const wire::Request& request);

  Workspace& workspace_;
  std::function<Value(const wire::Request&)> askApp_;
};

}  // namespace uit
