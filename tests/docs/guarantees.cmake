set(check_guarantees -P ${CMAKE_CURRENT_LIST_DIR}/check_guarantees.cmake)
add_test(NAME docs_guarantees COMMAND ${CMAKE_COMMAND} -D PAGE=${PROJECT_SOURCE_DIR}/docs/guarantees.md
                                      ${check_guarantees})

# The check itself, on a page with one true row and two false ones.
set(claims ${CMAKE_CURRENT_BINARY_DIR}/claims)
file(WRITE ${claims}/a_test.cpp "\nREAL_TEST(\"it holds; always\") {}\n")
file(WRITE ${claims}/page.md "
| What holds | Test |
| --- | --- |
| true | [it holds; always](a_test.cpp) |
| renamed | [it holds](a_test.cpp) |
| untested | |
")
add_test(NAME docs_guarantees_faults COMMAND ${CMAKE_COMMAND} -D PAGE=${claims}/page.md ${check_guarantees})
set_tests_properties(docs_guarantees_faults PROPERTIES PASS_REGULAR_EXPRESSION "it holds\n.*untested"
                                                       FAIL_REGULAR_EXPRESSION "always")
