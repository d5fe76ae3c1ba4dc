# The files in samples/ are compiled by the benchmark. The object library only sees that they are sound.
add_library(compile_samples OBJECT EXCLUDE_FROM_ALL samples/player.cpp samples/player-and-boxes.cpp
                                                    samples/library.cpp)
target_link_libraries(compile_samples PRIVATE footwork::footwork)
set_target_properties(compile_samples PROPERTIES UNITY_BUILD OFF)

# compile_flags(TARGET NAME) writes the flags that TARGET's users need to the response file NAME.flags.
function(compile_flags target name)
  set(folders "$<TARGET_PROPERTY:${target},INTERFACE_INCLUDE_DIRECTORIES>")
  set(defines "$<TARGET_PROPERTY:${target},INTERFACE_COMPILE_DEFINITIONS>")
  set(options "$<TARGET_PROPERTY:${target},INTERFACE_COMPILE_OPTIONS>")
  string(JOIN "\n" flags -std=c++20 "\"-I$<JOIN:${folders},\"\n\"-I>\""
         "$<$<BOOL:${defines}>:-D$<JOIN:${defines},\n-D>>" "$<JOIN:${options},\n>")
  file(GENERATE OUTPUT ${name}.flags CONTENT "${flags}")
endfunction()

footwork_bench(compile compile_bench.cpp)
target_link_libraries(bench_compile PRIVATE fmt::fmt)
target_compile_definitions(bench_compile PRIVATE COMPILER="${CMAKE_CXX_COMPILER}" FLAGS="${CMAKE_CURRENT_BINARY_DIR}"
                                                 SAMPLES="${CMAKE_CURRENT_SOURCE_DIR}/samples")
compile_flags(footwork footwork)
if(TARGET jolt_level)
  compile_flags(jolt_level jolt)
  target_compile_definitions(bench_compile PRIVATE WITH_JOLT)
endif()
