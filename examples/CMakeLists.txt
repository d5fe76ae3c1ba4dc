# Every example that needs no engine is always built; the others when FOOTWORK_ENGINES names them and they are installed.
set(engine_examples jolt bullet)
file(GLOB examples CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */CMakeLists.txt)
list(TRANSFORM examples REPLACE "/CMakeLists.txt" "")
list(REMOVE_ITEM examples ${engine_examples})
if(FOOTWORK_LIBRARY_ONLY)
  set(examples replay) # The tests use its worlds and its reader.
endif()

# footwork_engine(NAME) adds what each physics engine has beside its library NAME_level: a world for the replay tool
# and the tests, the program NAME-example, and their tests.
function(footwork_engine name)
  string(TOUPPER ${name} macro)
  target_compile_definitions(worlds PRIVATE FOOTWORK_${macro})
  target_link_libraries(worlds INTERFACE $<LINK_ONLY:${name}_level>) # An engine's flags stay with its own files.

  add_executable(${name}-example main.cpp)
  target_link_libraries(${name}-example PRIVATE ${name}_level)
  add_test(NAME ${name}-example COMMAND ${name}-example)
  set_tests_properties(${name}-example PROPERTIES PASS_REGULAR_EXPRESSION "z = -4.645 m .* x = [1-9]")
  add_test(NAME ${name}-replay COMMAND footwork-replay ../replay/scenarios/tour.json --world ${name}
           WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})

  footwork_test(${name} ${PROJECT_SOURCE_DIR}/tests/engines/${name}_test.cpp)
  set_target_properties(test_${name} PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)
  target_link_libraries(test_${name} PRIVATE ${name}_level test_worlds)
endfunction()

foreach(example IN LISTS examples FOOTWORK_ENGINES)
  add_subdirectory(${example})
endforeach()

# Every world that a test can run in: those of the replay tool, and those of support/weak_world.hpp.
add_library(test_worlds STATIC ${PROJECT_SOURCE_DIR}/tests/support/weak_world.cpp)
target_include_directories(test_worlds PUBLIC ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(test_worlds PUBLIC worlds)
target_link_libraries(test_collision PRIVATE test_worlds)
