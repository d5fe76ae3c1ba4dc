footwork_bench(terrain block_bench.cpp ground_bench.cpp mesh_bench.cpp noise_bench.cpp)

footwork_engine_benches(terrain)

find_path(STB_INCLUDE_DIR stb/stb_perlin.h REQUIRED)
find_path(LIBNOISE_INCLUDE_DIR libnoise/noise.h REQUIRED)
find_library(LIBNOISE_LIBRARY noise REQUIRED)
target_include_directories(bench_terrain SYSTEM PRIVATE ${STB_INCLUDE_DIR} ${LIBNOISE_INCLUDE_DIR})
target_link_libraries(bench_terrain PRIVATE ${LIBNOISE_LIBRARY})

# FastNoise2 has no package. Name its prefix in FastNoise2_ROOT to compare with it.
find_package(FastNoise2 1.1 CONFIG QUIET)
if(FastNoise2_FOUND)
  target_sources(bench_terrain PRIVATE fastnoise2_bench.cpp)
  target_link_libraries(bench_terrain PRIVATE FastNoise2::FastNoise)
endif()
