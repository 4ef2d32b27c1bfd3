#pragma once

namespace uit {

// Makes the call as the calling thread ends, or as the program does.
void atEndOfThread(void (*call)(void*), void* argument);

// In place of a thread_local that has a destructor: MinGW frees such an object first, and destroys it after.
template <class Type>
Type& perThread() {
  thread_local Type* own = nullptr;
  if (!own) atEndOfThread([](void* object) { delete static_cast<Type*>(object); }, own = new Type);
  return *own;
}

}  // namespace uit
