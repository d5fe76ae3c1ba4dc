// The library's version. The build and the packages read it from here.
#pragma once

// NOLINTBEGIN(modernize-macro-to-enum): they are for #if.
#define FOOTWORK_VERSION_MAJOR 0
#define FOOTWORK_VERSION_MINOR 1
#define FOOTWORK_VERSION_PATCH 0
// NOLINTEND(modernize-macro-to-enum)
