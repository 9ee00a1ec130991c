# The engine's libraries, compiled from the source packages that scripts/web unpacks in SILT_SOURCES.

set(made ${CMAKE_BINARY_DIR}/made)
add_library(libraries INTERFACE)
add_library(PkgConfig::CORE_LIBRARIES ALIAS libraries)

# library(PACKAGE HEADER_FOLDER EXCEPT PATTERN...), with paths inside the package.
function(library package headers except)
  list(TRANSFORM ARGN PREPEND ${SILT_SOURCES}/${package}/)
  file(GLOB sources ${ARGN})
  list(FILTER sources EXCLUDE REGEX "/(${except})\\.c$")
  add_library(${package} STATIC ${sources})
  target_include_directories(${package} SYSTEM PUBLIC ${SILT_SOURCES}/${package}/${headers} ${made})
  target_compile_options(${package} PRIVATE -w -ffp-contract=off)
  target_link_libraries(libraries INTERFACE ${package})
endfunction()

library(chipmunk include cpHastySpace src/*.c)
library(jansson src none src/*.c)
library(libpng1.6 . pngtest png*.c)
library(libyaml include none src/*.c)
library(libzstd lib none lib/common/*.c lib/compress/*.c lib/decompress/*.c)
library(lua5.4 src "lua|luac|linit|liolib|loslib|loadlib" src/*.c)
library(utf8proc . none utf8proc.c)
library(xxhash . none xxhash.c)
library(zlib . "gz.*" *.c)

target_link_libraries(libpng1.6 PRIVATE zlib)
target_compile_definitions(jansson PRIVATE HAVE_CONFIG_H)
target_compile_definitions(libyaml PRIVATE YAML_VERSION_STRING="0" YAML_VERSION_MAJOR=0
  YAML_VERSION_MINOR=0 YAML_VERSION_PATCH=0)
target_compile_definitions(libzstd PRIVATE ZSTD_NO_INLINE)
target_compile_definitions(utf8proc PUBLIC UTF8PROC_STATIC)
target_compile_options(libzstd PRIVATE -Os)
target_compile_options(libpng1.6 PRIVATE -Os)

# What their own builds would have generated.
find_file(UTHASH uthash.h REQUIRED NO_CMAKE_FIND_ROOT_PATH PATHS /usr/include /usr/local/include)
configure_file(${UTHASH} ${made}/uthash.h COPYONLY)
configure_file(${SILT_SOURCES}/jansson/android/jansson_config.h ${made} COPYONLY)
configure_file(${SILT_SOURCES}/libpng1.6/scripts/pnglibconf.h.prebuilt ${made}/pnglibconf.h COPYONLY)
file(GENERATE OUTPUT ${made}/jansson_private_config.h
  CONTENT "#define HAVE_STDINT_H 1\n#define HAVE_UNISTD_H 1\n")
file(GENERATE OUTPUT ${made}/lua5.4-deb-multiarch.h CONTENT "#define DEB_HOST_MULTIARCH \"wasm\"\n")

set(CHIPMUNK_LIBRARY chipmunk)
set(CHIPMUNK_HEADERS ${SILT_SOURCES}/chipmunk/include)
