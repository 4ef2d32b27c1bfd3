// Streams of bytes between two processes on this machine.
#pragma once

#include <string>
#include <string_view>
#include <utility>

#include "common/system/line_buffer.h"
#include "common/system/process_table.h"
#include "common/system/waiting.h"

namespace uit {

enum class Received { Bytes, NothingYet, End };

// One end of a connection. Sending to a peer that has gone is no error: receive() tells of that.
class Channel {
 public:
  Channel() = default;
  // Throws an APP_ERROR that names the cause.
  static Channel connect(const std::string& address);
  // Closed if nobody listens there.
  static Channel tryConnect(const std::string& address);
  // Leads to the program that gets these two as its standard input and output.
  static Channel toProgram(Handle& input, Handle& output);

  explicit operator bool() const { return static_cast<bool>(handle_); }
  // Asked of the system, because a process in a container knows itself by another number.
  ProcessId peerProcess() const;

  // These never wait.
  Received receive(LineBuffer& buffer) const;
  bool isReadable() const;
  // Gives the number of bytes sent.
  std::size_t sendWhatFits(std::string_view bytes) const;

  // These wait for the peer, but give up on one that does nothing for as long as setPatience() says.
  void sendAll(std::string_view bytes) const;
  // All until the peer has finished sending, or a little more than `limit`.
  std::string receiveAll(std::size_t limit) const;
  void setPatience(std::chrono::seconds patience) const;
  // For a channel to a program, whose input then ends.
  void finishSending() const;

  Waitable readable() const { return {handle_.native()}; }
  Waitable writable() const { return {handle_.native(), true}; }

 private:
  friend class ChannelListener;
  explicit Channel(Handle handle) : handle_(std::move(handle)) {}

  Handle handle_;
};

// Takes connections at an address, which is a path, and frees that address when destroyed.
class ChannelListener {
 public:
  // Throws an APP_ERROR if the address is taken.
  explicit ChannelListener(std::string address);
  ChannelListener(const ChannelListener&) = delete;
  ~ChannelListener();
  // Frees an address that a killed listener has left behind.
  static void freeAddress(const std::string& address);

  const std::string& address() const { return address_; }
  Waitable readable() const { return {handle_.native()}; }
  // Never waits: the channel is closed if nobody has connected.
  Channel accept() const;

 private:
  std::string address_;
  Handle handle_;
};

Waitable standardInput();
// It may wait unless standardInput() is ready.
Received readStandardInput(LineBuffer& buffer);

}  // namespace uit
