find_package(Catch2 CONFIG REQUIRED)
find_package(rapidcheck CONFIG REQUIRED)

add_library(test_support STATIC support/main.cpp support/property.cpp support/allocations.cpp)
set_target_properties(test_support PROPERTIES UNITY_BUILD OFF)
set_source_files_properties(support/main.cpp PROPERTIES COMPILE_OPTIONS $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
target_include_directories(test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(test_support PUBLIC FOOTWORK_TRACES="${FOOTWORK_TRACES}")
target_link_libraries(test_support PUBLIC footwork::footwork Catch2::Catch2 rapidcheck)

# footwork_test(NAME SOURCE...) adds the Catch2 program test_NAME.
function(footwork_test name)
  add_executable(test_${name} ${ARGN})
  target_link_libraries(test_${name} PRIVATE test_support)
  target_precompile_headers(test_${name} PRIVATE ${PROJECT_SOURCE_DIR}/tests/support/frameworks.hpp)
  # Optimising a test harder takes longer than running it.
  target_compile_options(test_${name} PRIVATE $<$<AND:$<CONFIG:Release>,$<NOT:$<CXX_COMPILER_ID:MSVC>>>:-O1>)
  add_test(NAME ${name} COMMAND test_${name})
endfunction()

# One program for each folder of the library.
file(GLOB modules CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/include/footwork
     ${PROJECT_SOURCE_DIR}/include/footwork/*)
foreach(module IN LISTS modules)
  file(GLOB sources CONFIGURE_DEPENDS ${module}/*_test.cpp)
  if(sources)
    footwork_test(${module} ${sources})
  endif()
endforeach()
target_link_libraries(test_motion PRIVATE scenario)
target_sources(test_player PRIVATE player/play.cpp player/all_worlds.cpp)
target_link_libraries(test_hands PRIVATE test_worlds)
target_sources(test_rig PRIVATE player/play.cpp rig/all_worlds.cpp rig/rigged.cpp)
target_link_libraries(test_player PRIVATE test_worlds scenario)
target_link_libraries(test_rig PRIVATE test_worlds)

footwork_test(fast_math core/fast_math.cpp)
target_compile_options(test_fast_math PRIVATE "$<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O2;-ffast-math>")

# The target `headers` compiles each header alone, as a strict engine would.
file(GLOB_RECURSE headers CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/include ${PROJECT_SOURCE_DIR}/include/*.hpp)
add_library(headers OBJECT EXCLUDE_FROM_ALL)
set_target_properties(headers PROPERTIES UNITY_BUILD OFF)
foreach(header IN LISTS headers)
  file(CONFIGURE OUTPUT alone/${header}.cpp CONTENT "#include <${header}>\n")
  target_sources(headers PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/alone/${header}.cpp)
endforeach()
target_link_libraries(headers PRIVATE footwork::footwork)
if(NOT MSVC AND NOT EMSCRIPTEN) # Emscripten cannot take back the tests' -fwasm-exceptions.
  target_compile_options(headers PRIVATE -fno-exceptions -fno-rtti)
endif()
