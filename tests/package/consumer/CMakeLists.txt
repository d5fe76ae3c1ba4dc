# Someone else's project. ../run copies it out of the checkout, with the README's first example as main.cpp.
cmake_minimum_required(VERSION 3.25)
project(consumer LANGUAGES CXX)
enable_testing()

if(REPOSITORY)
  include(FetchContent)
  FetchContent_Declare(footwork GIT_REPOSITORY ${REPOSITORY} GIT_TAG main)
  FetchContent_MakeAvailable(footwork)
else()
  find_package(footwork ${VERSION} EXACT CONFIG REQUIRED)
endif()

add_executable(game main.cpp)
target_link_libraries(game PRIVATE footwork::footwork)
