# libFuzzer targets. They need Clang and the sanitizers, as the preset `sanitize` has them; `run` here makes long runs.
if(NOT (CMAKE_CXX_COMPILER_ID STREQUAL Clang AND CMAKE_CXX_FLAGS MATCHES -fsanitize=address))
  return()
endif()

block()
  set(FOOTWORK_DEVELOP OFF) # Or the C interface leaves itself out.
  add_subdirectory(../../examples/c c EXCLUDE_FROM_ALL)
endblock()

# Tracing comparisons triples the time, and guides the fuzzer only through text.
set(by_edges -fsanitize=fuzzer-no-link -fno-sanitize-coverage=trace-cmp,stack-depth)
target_compile_options(mixed_play PRIVATE ${by_edges})
target_compile_options(footwork_c PRIVATE ${by_edges})
target_compile_options(scenario PRIVATE -fsanitize=fuzzer-no-link)

# footwork_fuzzer(NAME RUNS LIBRARY...) adds the program fuzz_NAME, and a test of RUNS inputs from a fixed seed.
function(footwork_fuzzer name runs)
  add_executable(fuzz_${name} ${name}_fuzz.cpp)
  target_include_directories(fuzz_${name} PRIVATE ..)
  target_compile_options(fuzz_${name} PRIVATE ${by_edges})
  target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
  target_link_libraries(fuzz_${name} PRIVATE footwork::footwork ${ARGN})
  add_test(NAME fuzz-${name} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/start $<TARGET_FILE:fuzz_${name}> -seed=1 -runs=${runs})
endfunction()

footwork_fuzzer(step 200 mixed_play)
footwork_fuzzer(portals_hands 5000 worlds)
footwork_fuzzer(scenario 5000 scenario)
footwork_fuzzer(c 2000 footwork_c)

find_package(Python3 REQUIRED COMPONENTS Interpreter)
file(GLOB c_api CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/examples/c/include/*.h)
add_custom_command(
  OUTPUT c_calls.hpp
  COMMAND ${CMAKE_COMMAND} -E env PYTHONPATH=${PROJECT_SOURCE_DIR}/examples/c/tools ${Python3_EXECUTABLE} -B
          ${CMAKE_CURRENT_SOURCE_DIR}/c_calls.py c_calls.hpp
  DEPENDS c_calls.py ${c_api})
target_sources(fuzz_c PRIVATE c_calls.hpp)
target_include_directories(fuzz_c PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
