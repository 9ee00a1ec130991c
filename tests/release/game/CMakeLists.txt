# A project that uses Silt: fetched from SILT_URL if that is given, and otherwise found installed.
cmake_minimum_required(VERSION 3.18)
project(game C)

if(SILT_URL)
  include(FetchContent)
  FetchContent_Declare(silt GIT_REPOSITORY ${SILT_URL} GIT_TAG main)
  FetchContent_MakeAvailable(silt)
else()
  find_package(silt 0.1 REQUIRED)
endif()

add_executable(game game.c)
target_link_libraries(game PRIVATE silt::silt)
add_library(rust MODULE ../../fixtures/rust.c)
target_link_libraries(rust PRIVATE silt::plugin)
if(SILT_URL)
  silt_add_plugin(decay ${silt_SOURCE_DIR}/plugins/side/decay/*.c)
endif()
