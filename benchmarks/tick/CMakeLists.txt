find_package(Threads REQUIRED)

add_library(debug_tick SHARED debug_tick.cpp)
target_link_libraries(debug_tick PRIVATE footwork::footwork)
target_compile_options(debug_tick PRIVATE -O0 -UNDEBUG -fvisibility-inlines-hidden)
target_link_options(debug_tick PRIVATE -Wl,-Bsymbolic)

footwork_bench(tick box_bench.cpp crowd_bench.cpp debug_bench.cpp portals_bench.cpp routes.cpp)
target_compile_definitions(bench_tick PRIVATE FOOTWORK_TRACES="${FOOTWORK_TRACES}")
target_link_libraries(bench_tick PRIVATE debug_tick scenario Threads::Threads)

footwork_engine_benches(tick)
