find_package(fmt CONFIG REQUIRED)

# The worlds that a scenario can run in. Headers here are included as "replay/NAME.hpp".
add_library(worlds STATIC worlds.cpp)
target_include_directories(worlds PUBLIC ..)
target_link_libraries(worlds PUBLIC footwork::footwork PRIVATE fmt::fmt)

# Reads scenarios and recordings, and samples their tracks. It knows nothing of the player.
find_package(nlohmann_json CONFIG REQUIRED)
add_library(scenario STATIC scenario/document.cpp scenario/field.cpp scenario/input_file.cpp scenario/scenario.cpp
                            scenario/ticks.cpp)
set_target_properties(scenario PROPERTIES UNITY_BUILD ON)
target_include_directories(scenario PUBLIC ..)
target_link_libraries(scenario PUBLIC footwork::footwork PRIVATE fmt::fmt nlohmann_json::nlohmann_json)

# Runs a scenario and writes its outputs.
file(GLOB sources CONFIGURE_DEPENDS job.cpp output/*.cpp)
add_library(replay STATIC ${sources} run/run.cpp)
set_target_properties(replay PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
set_source_files_properties(run/run.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_link_libraries(replay PUBLIC scenario worlds PRIVATE fmt::fmt)

find_package(CLI11 CONFIG REQUIRED)
add_executable(footwork-replay main.cpp)
target_link_libraries(footwork-replay PRIVATE replay CLI11::CLI11 fmt::fmt)

add_subdirectory(tests)
