# What every front end needs, with no toolkit and no call to the system.
pkg_check_modules(APP_LIBRARIES REQUIRED IMPORTED_TARGET GLOBAL jansson)
add_library(silt_app STATIC)
target_include_directories(silt_app PUBLIC .)
target_link_libraries(silt_app PUBLIC silt PkgConfig::APP_LIBRARIES m)
silt_sources(silt_app app/*.c)

# The program. Without SDL it still builds, and `silt play` acts as it does with no display.
pkg_check_modules(CLI_LIBRARIES REQUIRED IMPORTED_TARGET libpng cgif)

add_executable(silt_cli)
set_target_properties(silt_cli PROPERTIES
  OUTPUT_NAME silt RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR} INSTALL_RPATH "$ORIGIN/../lib")
target_link_libraries(silt_cli PRIVATE silt_app PkgConfig::CLI_LIBRARIES)
add_dependencies(silt_cli silt_plugins)
silt_sources(silt_cli main.c native/*.c bench/*.c cli/*.c)

option(SILT_WINDOW "Build the window, if SDL2 is there" ON)
if(SILT_WINDOW)
  pkg_check_modules(WINDOW_LIBRARIES IMPORTED_TARGET sdl2 SDL2_ttf)
endif()
if(SILT_WINDOW AND WINDOW_LIBRARIES_FOUND)
  set(has_window ON)
  silt_sources(silt_cli window/*.c)
  # SDL would include the vector intrinsics, which take longer to read than most files to compile.
  target_compile_definitions(silt_cli PRIVATE SILT_HAS_WINDOW SDL_DISABLE_IMMINTRIN_H)
  target_link_libraries(silt_cli PRIVATE PkgConfig::WINDOW_LIBRARIES Threads::Threads)
else()
  message(STATUS "Building without the window, which needs SDL2 and SDL2_ttf")
endif()

install(TARGETS silt_cli DESTINATION bin)
include(package/package.cmake)
