#pragma once

#include <string>
#include <string_view>

namespace uit::suite {

// Any bytes as text for XML or HTML, in content or in a quoted attribute.
std::string escaped(std::string_view text);

// Every byte but those of a plain relative path is encoded, so no path can name a scheme or a host.
std::string urlOf(const std::string& path);

// Puts its picture, such as ␛, in place of each control character but the line break and the tab. XML cannot hold them,
// and a terminal would obey them.
std::string withVisibleControls(std::string_view text);

}  // namespace uit::suite
