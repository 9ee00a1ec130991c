# cmake -S . -B build -DCMAKE_PREFIX_PATH=<where Silt is installed, or its build folder>
# cmake --build build
cmake_minimum_required(VERSION 3.18)
project(silt_plugin LANGUAGES C)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release)
endif()
find_package(silt REQUIRED)

add_library(plugin MODULE "@NAME@.c")
target_link_libraries(plugin PRIVATE silt::plugin)
set_target_properties(plugin PROPERTIES OUTPUT_NAME "@FILE@" PREFIX "" C_VISIBILITY_PRESET hidden)
