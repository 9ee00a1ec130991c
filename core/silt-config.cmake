# Silt's CMake package. It finds everything from its own place, so an installation can be moved.
#   silt::silt        the library, for programs that include <silt/silt.h>
#   silt::plugin      the headers, flags and SDK for a plugin, which does not link the library
#   silt_add_plugin   a function that builds a plugin with its SIMD kernels
if(TARGET silt::silt)
  return()
endif()
get_filename_component(silt_PREFIX "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)

add_library(silt::silt SHARED IMPORTED)
set_target_properties(silt::silt PROPERTIES
  IMPORTED_LOCATION "${silt_PREFIX}/lib/libsilt.so"
  INTERFACE_INCLUDE_DIRECTORIES "${silt_PREFIX}/include")

# A fused multiply-add rounds differently, so results would depend on the processor.
add_library(silt::plugin STATIC IMPORTED)
set_target_properties(silt::plugin PROPERTIES
  IMPORTED_LOCATION "${silt_PREFIX}/lib/libsilt_sdk.a"
  INTERFACE_COMPILE_OPTIONS -ffp-contract=off
  INTERFACE_INCLUDE_DIRECTORIES "${silt_PREFIX}/include"
  INTERFACE_LINK_LIBRARIES m)

# A project in C++ alone knows of no C features.
if(CMAKE_C_COMPILER_LOADED)
  set_target_properties(silt::silt silt::plugin PROPERTIES INTERFACE_COMPILE_FEATURES c_std_11)
endif()

include("${CMAKE_CURRENT_LIST_DIR}/silt-plugin.cmake")
