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
/// Keeps a function that is seldom called out of its callers.
#define FOOTWORK_COLD __attribute__((cold, noinline))
#else
#define FOOTWORK_GNU 0
#define FOOTWORK_KERNEL
#define FOOTWORK_FLATTEN
#define FOOTWORK_COLD
#endif

// For a short function of a tick. Left to itself, GCC passes each vector of its few sums through memory.
#if defined(__clang__) || defined(__OPTIMIZE_SIZE__)
#define FOOTWORK_HOT
#else
#define FOOTWORK_HOT FOOTWORK_FLATTEN
#endif
