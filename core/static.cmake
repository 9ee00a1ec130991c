# The static build: every bundled plugin linked into libsilt, and found through a generated table.

# The objects that a target compiles, its SIMD kernels among them, but for those that match.
function(silt_objects result target except)
  get_target_property(objects ${target} SOURCES)
  list(FILTER objects INCLUDE REGEX "^\\$<TARGET_OBJECTS:")
  list(APPEND objects "$<FILTER:$<TARGET_OBJECTS:${target}>,EXCLUDE,${except}>")
  set(${result} ${objects} PARENT_SCOPE)
endfunction()

# Each plugin.c defines `silt_plugin`, so it alone is compiled again, under a name of its own.
set(folder ${PROJECT_BINARY_DIR}/linked)
add_library(silt_linked OBJECT EXCLUDE_FROM_ALL ${folder}/table.c)
set_target_properties(silt_linked PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
target_include_directories(silt_linked PRIVATE ${PROJECT_SOURCE_DIR}/core)
target_include_directories(silt_linked SYSTEM PRIVATE ${CHIPMUNK_HEADERS})
target_link_libraries(silt_linked PRIVATE silt::plugin)

set(linked_objects $<TARGET_OBJECTS:silt_linked>)
set(declarations)
set(addresses)
get_target_property(linked_targets silt_plugins MANUALLY_ADDED_DEPENDENCIES)
foreach(target ${linked_targets})
  get_target_property(entry ${target} SOURCES)
  list(FILTER entry INCLUDE REGEX "/plugin\\.c$")
  file(GENERATE OUTPUT ${folder}/${target}.c
    CONTENT "#define silt_plugin silt_${target}\n#include \"${entry}\"\n")
  target_sources(silt_linked PRIVATE ${folder}/${target}.c)
  string(APPEND declarations "extern const SiltPlugin silt_${target};\n")
  string(APPEND addresses "&silt_${target}, ")
  silt_objects(objects ${target} "/plugin\\.c\\.o(bj)?$")
  list(APPEND linked_objects ${objects})
endforeach()
file(GENERATE OUTPUT ${folder}/table.c CONTENT "#include \"api/linked.h\"
${declarations}const SiltPlugin *const linked_plugins[] = {${addresses}NULL};\n")

# The SDK goes in whole, so that a name which it shares with a plugin fails to link.
silt_objects(objects silt_sdk "^$")
list(APPEND linked_objects ${objects})

function(silt_link_plugins library)
  target_sources(${library} PRIVATE ${linked_objects})
  target_link_libraries(${library} PRIVATE ${CHIPMUNK_LIBRARY})
endfunction()

if(SILT_STATIC)
  silt_link_plugins(silt)
endif()
