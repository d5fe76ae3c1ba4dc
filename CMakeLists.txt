cmake_minimum_required(VERSION 3.25)
include(cmake/version.cmake)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS include/footwork/core/version.hpp)
project(
  footwork
  VERSION ${footwork_version}
  DESCRIPTION "Moves a person through a virtual world without fighting their real body"
  LANGUAGES CXX)

option(FOOTWORK_DEVELOP "Add the tests, examples and benchmarks" OFF)
option(FOOTWORK_INSTALL "Add the install rules" ${PROJECT_IS_TOP_LEVEL})

if(NOT TARGET glm::glm)
  find_package(glm CONFIG REQUIRED)
endif()
include(cmake/footwork-glm.cmake)

add_library(footwork INTERFACE)
add_library(footwork::footwork ALIAS footwork)
target_compile_features(footwork INTERFACE cxx_std_20)
target_include_directories(footwork INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
target_link_libraries(footwork INTERFACE $<BUILD_INTERFACE:${footwork_glm}>) # An installed copy chooses anew.

if(FOOTWORK_INSTALL)
  include(cmake/install.cmake)
  if(PROJECT_IS_TOP_LEVEL)
    include(cmake/package.cmake)
  endif()
endif()

if(FOOTWORK_DEVELOP)
  include(cmake/develop.cmake)
endif()
