#include <uit/failure.h>

#include <thread>

#include "common/system/channel.h"
#include "tests/system/support.h"

namespace uit {
namespace {

bool isReadyNow(Waitable waitable) { return awaitAny(std::array{waitable}, {}); }

Channel acceptNext(const ChannelListener& listener) {
  REQUIRE(awaitAny(std::array{listener.readable()}, patiently()));
  return listener.accept();
}

// Far more than any buffer on the way holds, with every byte that a text mode would change.
std::string manyBytes() {
  std::string bytes(3 << 20, '\0');
  for (std::size_t index = 0; index < bytes.size(); ++index) bytes[index] = static_cast<char>(index % 251);
  return bytes;
}

}  // namespace

TEST_CASE("an address has one listener, and is free again after it") {
  const TrialFolder folder;
  const std::string address = folder.path + "/s";
  CHECK_FALSE(Channel::tryConnect(address));
  {
    const ChannelListener listener(address);
    CHECK_THROWS_AS(ChannelListener(address), Failure);
    CHECK_FALSE(isReadyNow(listener.readable()));
    CHECK_FALSE(listener.accept());
  }
  CHECK_FALSE(Channel::tryConnect(address));
  CHECK_NOTHROW(ChannelListener(address));
}

TEST_CASE("several may connect before the first is accepted") {
  const TrialFolder folder;
  const ChannelListener listener(folder.path + "/s");
  for (const char* name : {"a", "b", "c"}) Channel::connect(listener.address()).sendAll(name);
  std::set<std::string> heard;
  for (int count = 0; count < 3; ++count) heard.insert(acceptNext(listener).receiveAll(10));
  CHECK(heard == std::set<std::string>{"a", "b", "c"});
  CHECK_FALSE(isReadyNow(listener.readable()));
}

TEST_CASE("a channel is ready only while there is something to take") {
  const TrialFolder folder;
  const ChannelListener listener(folder.path + "/s");
  Channel caller = Channel::connect(listener.address());
  const Channel called = acceptNext(listener);
  LineBuffer buffer;
  CHECK(called.receive(buffer) == Received::NothingYet);
  caller.sendAll("one\n");
  CHECK(called.isReadable());
  CHECK(called.receive(buffer) == Received::Bytes);
  CHECK(buffer.takeLine() == "one");
  CHECK_FALSE(isReadyNow(called.readable()));
  caller = Channel();
  CHECK(awaitAny(std::array{called.readable()}, patiently()));
  CHECK(called.receive(buffer) == Received::End);
  CHECK_NOTHROW(called.sendAll("to nobody"));
}

TEST_CASE("all arrives that was sent before the channel closed") {
  const TrialFolder folder;
  const ChannelListener listener(folder.path + "/s");
  const std::string bytes = manyBytes();
  const std::jthread sender([&] { Channel::connect(listener.address()).sendAll(bytes); });
  CHECK((acceptNext(listener).receiveAll(bytes.size()) == bytes));
}

TEST_CASE("a channel knows its peer, also when that has ended") {
  const TrialFolder folder;
  const ChannelListener listener(folder.path + "/s");
  Child child({"caller", listener.address()});
  child.awaitEnding();
  const Channel channel = acceptNext(listener);
  CHECK(channel.peerProcess() == child.tree.first());
  CHECK(channel.receiveAll(100) == "hello\n");
}

TEST_CASE("a program's input and output carry any bytes, both at once") {
  Handle input;
  Handle output;
  const Channel channel = Channel::toProgram(input, output);
  Child child({"copier"}, &input, &output);
  input = Handle();
  output = Handle();
  const std::string bytes = manyBytes();
  LineBuffer back;
  for (std::string_view rest = bytes; back.waiting().size() < bytes.size();) {
    REQUIRE(awaitAny(std::array{channel.readable(), rest.empty() ? Waitable() : channel.writable()}, patiently()));
    rest.remove_prefix(channel.sendWhatFits(rest));
    REQUIRE(channel.receive(back) != Received::End);
  }
  CHECK((back.waiting() == bytes));
  channel.finishSending();
  CHECK(child.awaitEnding().inWords() == "exited with code 0");
}

TEST_CASE("a latch stays ready once it is set") {
  const Latch latch;
  CHECK_FALSE(isReadyNow(latch.waitable()));
  const std::jthread setter([&] { latch.set(); });
  CHECK(awaitAny(std::array{Waitable(), latch.waitable()}, patiently()));
  CHECK(isReadyNow(latch.waitable()));
}

}  // namespace uit
