# The SDK, and the bundled plugins: each VIEW/NAME that has a plugin.c, built as a user's would be.
add_library(silt_sdk STATIC)
set_target_properties(silt_sdk PROPERTIES ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
target_include_directories(silt_sdk PUBLIC
  ${PROJECT_SOURCE_DIR}/core/include ${PROJECT_BINARY_DIR}/include)
target_link_libraries(silt_sdk PUBLIC m)
silt_sources(silt_sdk sdk/*/*.c)
install(TARGETS silt_sdk DESTINATION lib)

add_library(silt_plugin INTERFACE)
add_library(silt::plugin ALIAS silt_plugin)
target_link_libraries(silt_plugin INTERFACE silt_sdk)
target_compile_options(silt_plugin INTERFACE -ffp-contract=off)

add_custom_target(silt_plugins)
set(SILT_PLUGINS_ARE_OBJECTS ${SILT_STATIC})
file(GLOB entries CONFIGURE_DEPENDS */*/plugin.c)
foreach(entry ${entries})
  get_filename_component(folder ${entry} DIRECTORY)
  get_filename_component(name ${folder} NAME)
  silt_add_plugin(plugin_${name} ${folder}/*.c)
  set_target_properties(plugin_${name} PROPERTIES
    OUTPUT_NAME ${name} LIBRARY_OUTPUT_DIRECTORY ${SILT_PLUGIN_DIR})
  add_dependencies(silt_plugins plugin_${name})
  if(NOT SILT_STATIC)
    install(TARGETS plugin_${name} DESTINATION lib/silt/plugins)
  endif()
endforeach()

# Chipmunk2D comes with no pkg-config file.
find_library(CHIPMUNK_LIBRARY chipmunk REQUIRED)
find_path(CHIPMUNK_HEADERS chipmunk/chipmunk.h REQUIRED)
target_include_directories(plugin_bodies SYSTEM PRIVATE ${CHIPMUNK_HEADERS})
target_link_libraries(plugin_bodies PRIVATE ${CHIPMUNK_LIBRARY})
