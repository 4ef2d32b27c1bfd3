#include "common/system/channel.h"

#include "common/system/last_error.h"

namespace uit {

Channel Channel::connect(const std::string& address) {
  Channel channel = tryConnect(address);
  if (!channel) throw systemFailure("reach " + address);
  return channel;
}

}  // namespace uit
