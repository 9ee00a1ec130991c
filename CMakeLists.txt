cmake_minimum_required(VERSION 3.18)
set(parent_has_c ${CMAKE_C_COMPILER_LOADED})
project(silt VERSION 0.1.0 LANGUAGES C DESCRIPTION "A materials and reactions engine")

string(COMPARE EQUAL ${CMAKE_SOURCE_DIR} ${PROJECT_SOURCE_DIR} silt_is_top)
if(NOT CMAKE_BUILD_TYPE AND silt_is_top)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
option(SILT_PROGRAM "Build the program as well as the engine" ${silt_is_top})
option(SILT_STATIC "Link the bundled plugins into libsilt" OFF)
set(SILT_PLATFORM native CACHE STRING "native; or plain, which has no threads and loads no code")
if(SILT_PLATFORM STREQUAL plain)
  set(SILT_STATIC ON)
endif()
option(SILT_WERROR "Treat compiler warnings as errors" OFF)

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_VISIBILITY_PRESET hidden)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
add_compile_definitions(_GNU_SOURCE)
# A fused multiply-add rounds differently, so results would depend on the processor.
add_compile_options(-ffp-contract=off -fno-math-errno -fno-plt -Wall -Wextra -Wpedantic -Wshadow -Wconversion
  -Wstrict-prototypes -Wmissing-prototypes -Wformat=2 -Wundef -Wvla $<$<BOOL:${SILT_WERROR}>:-Werror>)

set(SILT_SANITIZE "" CACHE STRING "Build with sanitizers: address, thread or fuzz")
if(SILT_SANITIZE)
  include(tests/sanitize/flags.cmake)
endif()

option(SILT_EMULATE_AVX512 "For checking its kernels on a processor that lacks it" OFF)
if(SILT_EMULATE_AVX512)
  add_compile_options("-D__builtin_cpu_supports(feature)=1")
  set(SILT_AVX512_OPTIONS -O1 -Wno-psabi -I${PROJECT_SOURCE_DIR}/tests/release/avx512)
endif()

# The build folder has the layout of an installation, so libsilt finds the rest from its own path.
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
set(SILT_PLUGIN_DIR ${PROJECT_BINARY_DIR}/lib/silt/plugins)

# Puts a source folder at its place in that layout: linked in the build, copied when installed.
function(silt_folder source place)
  get_filename_component(parent ${PROJECT_BINARY_DIR}/${place} DIRECTORY)
  file(MAKE_DIRECTORY ${parent})
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${source} ${PROJECT_BINARY_DIR}/${place} SYMBOLIC)
  install(DIRECTORY ${source}/ DESTINATION ${place} ${ARGN})
endfunction()

# The SDK's headers lie among the core's, so that folder is made of a link for each entry.
set(headers ${PROJECT_BINARY_DIR}/include/silt)
if(IS_SYMLINK ${headers})
  file(REMOVE ${headers})
endif()
file(MAKE_DIRECTORY ${headers})
file(GLOB entries CONFIGURE_DEPENDS core/include/silt/*)
foreach(entry ${entries})
  get_filename_component(name ${entry} NAME)
  file(CREATE_LINK ${entry} ${headers}/${name} SYMBOLIC)
endforeach()
install(DIRECTORY core/include/silt DESTINATION include)
silt_folder(plugins/sdk include/silt/sdk FILES_MATCHING PATTERN *.h)

silt_folder(materials share/silt/materials)
silt_folder(reactions share/silt/reactions)
silt_folder(scripts/hooks share/silt/scripts/hooks)
silt_folder(frontend/scenes share/silt/scenes)
silt_folder(frontend/cli/templates share/silt/templates)
silt_folder(tests/bench share/silt/bench FILES_MATCHING REGEX "\\.(yaml|lua)$")

find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)

include(core/silt-plugin.cmake)

add_subdirectory(core)
add_subdirectory(plugins)
include(core/static.cmake)
if(SILT_PLATFORM STREQUAL native)
  include(frontend/python/python.cmake)
endif()
if(SILT_PROGRAM)
  add_subdirectory(frontend)
  add_subdirectory(tests/bench)
endif()

# A project that takes this one in gets the targets that find_package() gives.
if(NOT silt_is_top)
  add_dependencies(silt silt_plugins)
  # A project in C++ alone knows of no C features.
  if(parent_has_c)
    target_compile_features(silt INTERFACE c_std_11)
    target_compile_features(silt_plugin INTERFACE c_std_11)
  endif()
endif()

# The packages are in the build folder too, so a plugin can be built with nothing installed.
include(CMakePackageConfigHelpers)
configure_file(core/silt-config.cmake lib/cmake/silt/silt-config.cmake COPYONLY)
configure_file(core/silt-plugin.cmake lib/cmake/silt/silt-plugin.cmake COPYONLY)
write_basic_package_version_file(lib/cmake/silt/silt-config-version.cmake
  COMPATIBILITY SameMajorVersion)
configure_file(core/silt.pc.in lib/pkgconfig/silt.pc @ONLY)
configure_file(core/silt-plugin.pc.in lib/pkgconfig/silt-plugin.pc @ONLY)
install(DIRECTORY ${PROJECT_BINARY_DIR}/lib/cmake ${PROJECT_BINARY_DIR}/lib/pkgconfig DESTINATION lib)
install(TARGETS silt DESTINATION lib)
install(FILES LICENSE DESTINATION share/doc/silt RENAME copyright)

option(SILT_TESTS "Build the tests" OFF)
if(SILT_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
