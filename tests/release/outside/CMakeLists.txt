# Builds each plugin whose folder has been copied in here, as a user would: against an installation.
cmake_minimum_required(VERSION 3.18)
project(outside C)
find_package(silt REQUIRED)

file(GLOB entries RELATIVE ${PROJECT_SOURCE_DIR} */plugin.c)
foreach(entry ${entries})
  get_filename_component(name ${entry} DIRECTORY)
  silt_add_plugin(${name} ${name}/*.c ${name}/shaders/*.vert ${name}/shaders/*.frag)
endforeach()
