# Mixed play and its invariants. The soak and the fuzzers share them.
add_library(mixed_play STATIC EXCLUDE_FROM_ALL course.cpp game.cpp person.cpp referee.cpp)
target_include_directories(mixed_play PUBLIC ..)
target_link_libraries(mixed_play PUBLIC worlds)

# A day of game time needs an optimised build.
if(FOOTWORK_ENGINES)
  footwork_test(soak soak_test.cpp)
  target_link_libraries(test_soak PRIVATE mixed_play scenario)
endif()
