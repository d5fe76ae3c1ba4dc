option(FOOTWORK_FAST_MATH "Build test_builds with -ffast-math" OFF)

# The whole rig in float and double. It is one source file, so that the rig is compiled once, with the flags below.
file(GLOB sources CONFIGURE_DEPENDS *_test.cpp)
set(replay ${PROJECT_SOURCE_DIR}/examples/replay)
footwork_test(builds ${sources} ${replay}/run/run.cpp ${replay}/worlds.cpp)
find_package(fmt CONFIG REQUIRED)
target_link_libraries(test_builds PRIVATE scenario fmt::fmt)
target_compile_definitions(test_builds PRIVATE FOOTWORK_SOURCE="${PROJECT_SOURCE_DIR}")
if(FOOTWORK_FAST_MATH)
  target_compile_options(test_builds PRIVATE -O2 -ffast-math)
  target_link_options(test_builds PRIVATE -ffast-math) # It then flushes denormal numbers to zero.
elseif(NOT MSVC)
  target_compile_options(test_builds PRIVATE -ffp-contract=off)
  target_compile_options(scenario PRIVATE -ffp-contract=off)
endif()
if(NOT MSVC)
  target_compile_options(scenario PRIVATE -O0)
endif()

# Parsing glm is most of what a header costs. The preset `test` does without this, and so sees a missing include of glm.
# Clang 19 finds va_list ambiguous if <cstdarg> comes later.
target_precompile_headers(headers PRIVATE <cstdarg> <glm/ext/quaternion_float.hpp> <glm/geometric.hpp>)
set_target_properties(headers PROPERTIES DISABLE_PRECOMPILE_HEADERS OFF)

add_library(engine_macros OBJECT engine_macros.cpp)
target_link_libraries(engine_macros PRIVATE footwork::footwork)
add_dependencies(headers engine_macros)

set(FOOTWORK_ANSWERS "" CACHE PATH "The folder of answers that test_builds must agree with")
target_compile_definitions(test_builds PRIVATE FOOTWORK_ANSWERS="${FOOTWORK_ANSWERS}")
