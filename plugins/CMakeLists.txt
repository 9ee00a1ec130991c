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
  silt_add_plugin(plugin_${name} ${folder}/*.c ${folder}/shaders/*.vert
    ${folder}/shaders/*.frag)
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

# A library that was built with CP_USE_DOUBLES=0 links just as well, and then corrupts memory. No
# other option matters: all that is asked of it is a hull in whole numbers, which is exact.
if(NOT CMAKE_CROSSCOMPILING)
  include(CheckCSourceRuns)
  include(CMakePushCheckState)
  cmake_push_check_state(RESET)
  set(CMAKE_REQUIRED_INCLUDES ${CHIPMUNK_HEADERS})
  set(CMAKE_REQUIRED_LIBRARIES ${CHIPMUNK_LIBRARY} m)
  unset(CHIPMUNK_USES_DOUBLES CACHE)
  check_c_source_runs([[
    #include <chipmunk/chipmunk.h>
    int main(void) {
        cpVect points[] = {{0, 0}, {4, 0}, {1, 1}, {0, 4}};
        return sizeof(cpFloat) != sizeof(double) || cpConvexHull(4, points, points, NULL, 0) != 3 ||
               cpAreaForCircle(0, 1) != CP_PI;
    }]] CHIPMUNK_USES_DOUBLES)
  cmake_pop_check_state()
  if(NOT CHIPMUNK_USES_DOUBLES)
    message(FATAL_ERROR "${CHIPMUNK_LIBRARY} does not work in double precision. "
      "Install a Chipmunk2D that was built with CP_USE_DOUBLES=1, which is its default.")
  endif()
endif()
