# The build for the browser brings its own.
if(NOT TARGET PkgConfig::CORE_LIBRARIES)
  pkg_check_modules(CORE_LIBRARIES REQUIRED IMPORTED_TARGET GLOBAL
    yaml-0.1 lua5.4 libxxhash libzstd jansson libpng libutf8proc)
endif()

if(SILT_PLATFORM STREQUAL plain)
  set(SILT_DATA_FOLDER ${PROJECT_BINARY_DIR}/share/silt CACHE STRING "Where content will be")
  add_library(silt STATIC)
  target_compile_definitions(silt PRIVATE SILT_DATA_FOLDER="${SILT_DATA_FOLDER}")
else()
  add_library(silt SHARED)
  target_link_libraries(silt PRIVATE Threads::Threads ${CMAKE_DL_LIBS})
endif()
add_library(silt::silt ALIAS silt)
set_target_properties(silt PROPERTIES VERSION ${PROJECT_VERSION} SOVERSION 0)
target_include_directories(silt
  PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:include>
  PRIVATE .)
target_compile_definitions(silt PRIVATE SILT_VERSION="${PROJECT_VERSION}" HASH_NONFATAL_OOM=1)
target_link_libraries(silt PRIVATE PkgConfig::CORE_LIBRARIES m)
silt_sources(silt platform/*.c platform/${SILT_PLATFORM}/*.c base/*.c registry/*.c content/*.c
  world/*.c schedule/*.c modules/*/*.c api/*.c)
if(SILT_STATIC)
  get_target_property(sources silt SOURCES)
  list(FILTER sources EXCLUDE REGEX "/api/linked\\.c$")
  set_target_properties(silt PROPERTIES SOURCES "${sources}")
endif()
