pkg_check_modules(CORE_LIBRARIES REQUIRED IMPORTED_TARGET
  yaml-0.1 lua5.4 libxxhash libzstd jansson libpng libutf8proc)

add_library(silt SHARED)
add_library(silt::silt ALIAS silt)
set_target_properties(silt PROPERTIES VERSION ${PROJECT_VERSION} SOVERSION 0)
target_include_directories(silt
  PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:include>
  PRIVATE .)
target_compile_definitions(silt PRIVATE SILT_VERSION="${PROJECT_VERSION}" HASH_NONFATAL_OOM=1)
target_link_libraries(silt PRIVATE PkgConfig::CORE_LIBRARIES Threads::Threads ${CMAKE_DL_LIBS} m)
silt_sources(silt platform/*.c platform/native/*.c base/*.c registry/*.c content/*.c world/*.c schedule/*.c
  modules/*/*.c api/*.c)
