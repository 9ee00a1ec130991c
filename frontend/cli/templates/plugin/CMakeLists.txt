# cmake -S . -B build -DCMAKE_PREFIX_PATH=<where Silt is installed, or its build folder>
# cmake --build build
cmake_minimum_required(VERSION 3.18)
project(silt_plugin LANGUAGES C)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release)
endif()
find_package(silt REQUIRED)

# List more files or patterns here. One named *.simd.c is built for each instruction set.
silt_add_plugin(plugin "@NAME@.c")
set_target_properties(plugin PROPERTIES OUTPUT_NAME "@FILE@")
