find_package(benchmark CONFIG REQUIRED)
find_package(CLI11 CONFIG REQUIRED)
find_package(fmt CONFIG REQUIRED)
find_package(nlohmann_json CONFIG REQUIRED)

add_library(bench_harness INTERFACE)
target_include_directories(bench_harness INTERFACE ${CMAKE_CURRENT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(bench_harness INTERFACE footwork::footwork benchmark::benchmark)

add_executable(footwork-bench harness/main.cpp)
target_link_libraries(footwork-bench PRIVATE bench_harness CLI11::CLI11 fmt::fmt nlohmann_json::nlohmann_json)

# footwork_bench(NAME SOURCE...) adds the object library bench_NAME to the one benchmark program.
function(footwork_bench name)
  add_library(bench_${name} OBJECT ${ARGN})
  target_link_libraries(bench_${name} PRIVATE bench_harness)
  target_link_libraries(footwork-bench PRIVATE bench_${name})
endfunction()

# footwork_engine_benches(NAME) adds this folder's ENGINE_bench.cpp for each engine that is installed.
function(footwork_engine_benches name)
  foreach(engine IN ITEMS jolt bullet)
    if(TARGET ${engine}_level)
      footwork_bench(${name}_${engine} ${engine}_bench.cpp)
      target_link_libraries(bench_${name}_${engine} PRIVATE ${engine}_level)
    endif()
  endforeach()
endfunction()

# A folder that needs peers or flags of its own has a CMakeLists.txt.
file(GLOB folders CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *)
foreach(folder IN LISTS folders)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*_bench.cpp)
  if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/${folder}/CMakeLists.txt)
    add_subdirectory(${folder})
  elseif(sources)
    footwork_bench(${folder} ${sources})
  endif()
endforeach()
