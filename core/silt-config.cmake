# Silt's CMake package. It finds everything from its own place, so an installation can be moved.
#   silt::silt     the library, for programs that include <silt/silt.h>
#   silt::plugin   the headers and flags for a plugin, which links nothing of Silt's
if(TARGET silt::silt)
  return()
endif()
get_filename_component(silt_PREFIX "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)

add_library(silt::silt SHARED IMPORTED)
set_target_properties(silt::silt PROPERTIES
  IMPORTED_LOCATION "${silt_PREFIX}/lib/libsilt.so"
  INTERFACE_COMPILE_FEATURES c_std_11
  INTERFACE_INCLUDE_DIRECTORIES "${silt_PREFIX}/include")

# A fused multiply-add rounds differently, so results would depend on the processor.
add_library(silt::plugin INTERFACE IMPORTED)
set_target_properties(silt::plugin PROPERTIES
  INTERFACE_COMPILE_FEATURES c_std_11
  INTERFACE_COMPILE_OPTIONS -ffp-contract=off
  INTERFACE_INCLUDE_DIRECTORIES "${silt_PREFIX}/include")
