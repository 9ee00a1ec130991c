# A program and a plugin in C++, with no C compiler.
cmake_minimum_required(VERSION 3.18)
project(cpp CXX)
set(CMAKE_CXX_STANDARD 11)
find_package(silt REQUIRED)

add_executable(program program.cpp)
target_link_libraries(program PRIVATE silt::silt)
silt_add_plugin(toaster toaster.cpp)
