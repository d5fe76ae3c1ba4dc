// The peer: a file that only includes Jolt's character.
#include <Jolt/Jolt.h>
// Jolt.h comes before Jolt's other headers.
#include <Jolt/Physics/Character/CharacterVirtual.h>
