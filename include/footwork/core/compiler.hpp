// What GCC and Clang offer beyond standard C++. Other compilers, such as MSVC, do without.
//
// Define FOOTWORK_PORTABLE, for the whole program, to use standard C++ only.
#pragma once

#if defined(__GNUC__) && !defined(FOOTWORK_PORTABLE)
#define FOOTWORK_GNU 1
/// Marks a kernel and the functions that it calls. It stands before a function, and after a lambda's parameters.
#define FOOTWORK_KERNEL __attribute__((always_inline))
/// Inlines all that a function calls.
#define FOOTWORK_FLATTEN __attribute__((flatten))
#else
#define FOOTWORK_GNU 0
#define FOOTWORK_KERNEL
#define FOOTWORK_FLATTEN
#endif
