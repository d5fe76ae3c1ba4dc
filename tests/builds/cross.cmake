# Gives a cross build the tests' packages: this system's header-only ones, and RapidCheck from its source.
# The headers are linked into a folder of their own, so that the compiler sees no other header of this system.
set(borrowed ${PROJECT_BINARY_DIR}/borrowed)
file(MAKE_DIRECTORY ${borrowed})
set(packages glm Catch2 fmt nlohmann_json CLI11)
set(folders glm catch2 fmt nlohmann CLI)
foreach(package folder IN ZIP_LISTS packages folders)
  file(CREATE_LINK /usr/include/${folder} ${borrowed}/${folder} SYMBOLIC)
  add_library(${package}::${package} INTERFACE IMPORTED)
  target_include_directories(${package}::${package} INTERFACE ${borrowed})
endforeach()
# Clang from version 20 on refuses fmt 9's checks of formats at compile time.
target_compile_definitions(fmt::fmt INTERFACE FMT_HEADER_ONLY FMT_CONSTEVAL=)

add_subdirectory(${PROJECT_SOURCE_DIR}/build/rapidcheck/source rapidcheck EXCLUDE_FROM_ALL SYSTEM)
target_compile_options(rapidcheck PRIVATE -w -O0)

foreach(package IN LISTS packages ITEMS rapidcheck)
  file(TOUCH ${CMAKE_FIND_PACKAGE_REDIRECTS_DIR}/${package}Config.cmake)
endforeach()
