#pragma once

// A function that the probe or the app looks up by name.
#ifdef _WIN32
#define UIT_PRELOAD_EXPORT extern "C" __declspec(dllexport)
#else
#define UIT_PRELOAD_EXPORT extern "C" [[gnu::visibility("default")]]
#endif
