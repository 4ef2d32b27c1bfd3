#pragma once

#include <string>

namespace uit {

// A library that is loaded at run time. It is never unloaded: an exception from its code may outlive any owner.
class SharedLibrary {
 public:
  // Throws a BAD_INPUT Failure with the loader's own words.
  explicit SharedLibrary(const std::string& path);

  // Null if it exports no such name.
  void* find(const std::string& symbol) const;

  // The file of the library or program that this constant or function is in.
  static std::string pathOfOwner(const void* address);

 private:
  void* native_;
};

}  // namespace uit
