// footwork from C99. README.md has the rules that every declaration follows, and the bindings are generated from them.
//
// Space is OpenXR's: right-handed, +Y up, -Z forward, metres, radians, seconds. fw_pose is the C++ `Pose` and fw_glide
// calls the C++ `glide`, and so on, so the C++ headers and manual describe these too.
#ifndef FOOTWORK_H
#define FOOTWORK_H

#include "footwork_hands.h"
#include "footwork_numbers.h"
#include "footwork_player.h"
#include "footwork_props.h"
#include "footwork_scenery.h"
#include "footwork_terrain.h"
#include "footwork_views.h"

#endif
