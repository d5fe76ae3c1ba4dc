# Sets footwork_version from the header. `cmake -P cmake/version.cmake` prints it.
file(STRINGS ${CMAKE_CURRENT_LIST_DIR}/../include/footwork/core/version.hpp footwork_version REGEX "^#define")
string(REGEX MATCHALL "[0-9]+" footwork_version "${footwork_version}")
list(JOIN footwork_version . footwork_version)
if(CMAKE_SCRIPT_MODE_FILE)
  execute_process(COMMAND ${CMAKE_COMMAND} -E echo ${footwork_version})
endif()
