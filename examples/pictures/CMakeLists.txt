find_package(fmt CONFIG REQUIRED)
add_executable(pictures main.cpp collision.cpp comfort.cpp core.cpp tracking.cpp ../replay/output/svg.cpp)
set_target_properties(pictures PROPERTIES UNITY_BUILD ON) # The headers take longer than the code.
target_include_directories(pictures PRIVATE ..)
target_link_libraries(pictures PRIVATE footwork::footwork fmt::fmt)
add_test(NAME pictures COMMAND pictures .)
