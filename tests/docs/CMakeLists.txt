set(check_docs -P ${CMAKE_CURRENT_SOURCE_DIR}/check_docs.cmake)
add_test(NAME docs COMMAND ${CMAKE_COMMAND} -D ROOT=${PROJECT_SOURCE_DIR} ${check_docs})

# The check itself, on a page with three faults among things that are right.
set(faulty ${CMAKE_CURRENT_BINARY_DIR}/faulty)
file(WRITE ${faulty}/source.cpp "void f() {\n  g(a[0]);\n\n  [](int b) {};\n}\n")
file(WRITE ${faulty}/page.md [=[
# A `page`, here
[right](source.cpp) [right](#a-page-here) [right](https://example.org) `[code](x)` ![wrong](absent.svg)
```cpp
g(a[0]);

[](int b) {};
```
```cpp
g(a[1]);
```
[wrong](page.md#elsewhere)
]=])
add_test(NAME docs_faults COMMAND ${CMAKE_COMMAND} -D ROOT=${faulty} ${check_docs})
set_tests_properties(docs_faults PROPERTIES PASS_REGULAR_EXPRESSION "g\\(a\\[1.*absent.svg.*#elsewhere.*Faults: 3\n")

# The compiler errors that docs/world.md promises.
if(NOT MSVC)
  add_test(NAME docs_world_errors COMMAND_EXPAND_LISTS
           COMMAND ${CMAKE_CXX_COMPILER} -std=c++20 -fsyntax-only ${CMAKE_CURRENT_SOURCE_DIR}/bad_worlds.cpp
                   "-I$<JOIN:$<FILTER:$<TARGET_PROPERTY:test_support,INCLUDE_DIRECTORIES>,EXCLUDE,^/usr/include$>,;-I>")
  set_tests_properties(docs_world_errors PROPERTIES PASS_REGULAR_EXPRESSION
                       "needs a public `using Real.*needs [^\n]* sweep.*needs [^\n]* raycast.*needs [^\n]* contacts.*another precision")
endif()

include(guarantees.cmake)
