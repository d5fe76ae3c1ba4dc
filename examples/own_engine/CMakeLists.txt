foreach(program own_body own_world)
  add_executable(${program} ${program}.cpp)
  target_link_libraries(${program} PRIVATE footwork::footwork)
  add_test(NAME ${program} COMMAND ${program})
endforeach()
# It runs ten ticks, and optimising the rig takes half a minute.
target_compile_options(own_world PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
set_tests_properties(own_body PROPERTIES PASS_REGULAR_EXPRESSION
                     "body at y = 2.750, head at y = 3.050, looking 0.50 to the right, fade 0.0, vignette 0.0")
set_tests_properties(own_world PROPERTIES PASS_REGULAR_EXPRESSION "camera is at y = 4.36, and the ball 0.50 m ahead")
