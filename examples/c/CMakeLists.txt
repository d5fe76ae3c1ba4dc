# A project of its own: cmake -S examples/c -B build/c. Under Emscripten the library is static.
if(NOT CMAKE_CURRENT_SOURCE_DIR STREQUAL CMAKE_SOURCE_DIR AND FOOTWORK_DEVELOP)
  return() # The plain tests need neither Python nor a C compiler.
endif()
cmake_minimum_required(VERSION 3.25)
project(footwork_c LANGUAGES C CXX)

if(NOT TARGET footwork::footwork)
  add_subdirectory(../.. footwork)
endif()
find_package(Python3 3.9 REQUIRED COMPONENTS Interpreter)

file(GLOB headers CONFIGURE_DEPENDS include/*.h)
file(GLOB sources CONFIGURE_DEPENDS src/*.cpp)
set(glue ${CMAKE_CURRENT_BINARY_DIR}/glue.cpp ${CMAKE_CURRENT_BINARY_DIR}/glue.hpp)
add_custom_command(
  OUTPUT ${glue}
  COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/tools/glue.py ${CMAKE_CURRENT_BINARY_DIR}
  DEPENDS tools/api.py tools/copies.py tools/glue.py ${headers} ${sources})
add_custom_target(footwork_glue DEPENDS ${glue})

function(footwork_c_library name)
  if(EMSCRIPTEN)
    add_library(${name} STATIC ${ARGN} ${sources} ${glue})
  else()
    add_library(${name} SHARED ${ARGN} ${sources} ${glue})
  endif()
  add_dependencies(${name} footwork_glue)
  target_include_directories(${name} PUBLIC include PRIVATE src ${CMAKE_CURRENT_BINARY_DIR})
  target_link_libraries(${name} PRIVATE footwork::footwork)
  target_compile_definitions(${name} PRIVATE FW_BUILDING)
  target_compile_options(${name} PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-fno-exceptions -fno-rtti>)
  # One translation unit parses the headers once, and lets a tick inline across the files.
  set_target_properties(${name} PROPERTIES CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON UNITY_BUILD ON
                                           UNITY_BUILD_BATCH_SIZE 0)
endfunction()

footwork_c_library(footwork_c)
footwork_c_library(footwork_c_double EXCLUDE_FROM_ALL)
target_compile_definitions(footwork_c_double PUBLIC FW_DOUBLE)

if(PROJECT_IS_TOP_LEVEL AND NOT EMSCRIPTEN)
  add_library(footwork_peer SHARED EXCLUDE_FROM_ALL bench/peer.cpp ${CMAKE_CURRENT_BINARY_DIR}/glue.hpp)
  add_dependencies(footwork_peer footwork_glue)
  target_include_directories(footwork_peer PRIVATE include src ${CMAKE_CURRENT_BINARY_DIR})
  target_link_libraries(footwork_peer PRIVATE footwork::footwork)
  set_target_properties(footwork_peer PROPERTIES CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)

  foreach(source walk.c tests/interface_test.c bench/bench.c bench/report.c)
    cmake_path(GET source STEM program)
    add_executable(${program} EXCLUDE_FROM_ALL ${source})
    target_link_libraries(${program} PRIVATE $<$<NOT:$<STREQUAL:${program},report>>:footwork_c> $<$<BOOL:${UNIX}>:m>)
    target_include_directories(${program} PRIVATE include)
    set_target_properties(${program} PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF)
  endforeach()
  target_link_libraries(bench PRIVATE footwork_peer)
  target_link_libraries(report PRIVATE footwork_peer)
endif()
