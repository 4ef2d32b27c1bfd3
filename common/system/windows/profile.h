// What the preloaded library needs to know of a home, to lead a program there.
#pragma once

#include <array>
#include <string>

#include "common/system/windows/native.h"
// After windows.h, which it needs.
#include <shlobj.h>

namespace uit {

// Set if the program has a home of uit's making.
inline constexpr const char* homeVariable = "UIT_HOME";

struct ProfileFolder {
  const KNOWNFOLDERID* id;
  // The number that older functions know it by, or -1.
  int number;
  // Below the home. A folder stands after its parent.
  const char* path;
};

inline const std::array profileFolders{
    ProfileFolder{&FOLDERID_Profile, CSIDL_PROFILE, ""},
    ProfileFolder{&FOLDERID_RoamingAppData, CSIDL_APPDATA, "/AppData/Roaming"},
    ProfileFolder{&FOLDERID_Programs, CSIDL_PROGRAMS, "/AppData/Roaming/Programs"},
    ProfileFolder{&FOLDERID_Startup, CSIDL_STARTUP, "/AppData/Roaming/Programs/Startup"},
    ProfileFolder{&FOLDERID_LocalAppData, CSIDL_LOCAL_APPDATA, "/AppData/Local"},
    ProfileFolder{&FOLDERID_LocalAppDataLow, -1, "/AppData/LocalLow"},
    ProfileFolder{&FOLDERID_Desktop, CSIDL_DESKTOPDIRECTORY, "/Desktop"},
    ProfileFolder{&FOLDERID_Documents, CSIDL_PERSONAL, "/Documents"},
    ProfileFolder{&FOLDERID_Downloads, -1, "/Downloads"},
    ProfileFolder{&FOLDERID_Music, CSIDL_MYMUSIC, "/Music"},
    ProfileFolder{&FOLDERID_Pictures, CSIDL_MYPICTURES, "/Pictures"},
    ProfileFolder{&FOLDERID_Videos, CSIDL_MYVIDEO, "/Videos"},
};

// The key below HKEY_CURRENT_USER that stands for all of that root in this home.
std::wstring registryKeyOfHome(const std::string& home);

}  // namespace uit
