# Every folder here but common/ is one plugin, which sees the public headers and common/ alone.
add_library(silt_common STATIC)
target_include_directories(silt_common PUBLIC ${PROJECT_SOURCE_DIR}/core/include .)
target_link_libraries(silt_common PUBLIC m)
silt_sources(silt_common common/*.c)

add_custom_target(silt_plugins)
file(GLOB entries CONFIGURE_DEPENDS */plugin.c)
foreach(entry ${entries})
  get_filename_component(folder ${entry} DIRECTORY)
  get_filename_component(name ${folder} NAME)
  add_library(plugin_${name} MODULE)
  set_target_properties(plugin_${name} PROPERTIES
    OUTPUT_NAME ${name} PREFIX "" LIBRARY_OUTPUT_DIRECTORY ${SILT_PLUGIN_DIR})
  target_link_libraries(plugin_${name} PRIVATE silt_common)
  silt_sources(plugin_${name} ${name}/*.c)
  add_dependencies(silt_plugins plugin_${name})
  install(TARGETS plugin_${name} DESTINATION lib/silt/plugins)
endforeach()

# Chipmunk2D comes with no pkg-config file.
find_library(CHIPMUNK_LIBRARY chipmunk REQUIRED)
find_path(CHIPMUNK_HEADERS chipmunk/chipmunk.h REQUIRED)
target_include_directories(plugin_bodies SYSTEM PRIVATE ${CHIPMUNK_HEADERS})
target_link_libraries(plugin_bodies PRIVATE ${CHIPMUNK_LIBRARY})
