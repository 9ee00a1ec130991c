# Each C file in unit/, behaviour/ and window/ is one cmocka program, run in a folder of its own.
pkg_check_modules(TEST_LIBRARIES REQUIRED IMPORTED_TARGET cmocka jansson libpng libzstd libxxhash)
add_compile_options(-Wno-conversion -Wno-unused-parameter -Wno-format-nonliteral
  -Wno-missing-field-initializers $<IF:$<BOOL:${SILT_SANITIZE}>,-O0,-O1>)

add_library(test_support STATIC)
target_include_directories(test_support PUBLIC .)
target_link_libraries(test_support PUBLIC silt PkgConfig::TEST_LIBRARIES m)
target_compile_definitions(test_support PUBLIC
  SOURCE_DIR="${PROJECT_SOURCE_DIR}" BINARY_DIR="${PROJECT_BINARY_DIR}")
add_dependencies(test_support silt_plugins)
silt_sources(test_support support/*.c)

# Small plugins that tests load by path.
file(GLOB samples CONFIGURE_DEPENDS plugins/*.c)
foreach(source ${samples})
  get_filename_component(name ${source} NAME_WE)
  add_library(sample_${name} MODULE ${source})
  target_link_libraries(sample_${name} PRIVATE silt::plugin)
  set_target_properties(sample_${name} PROPERTIES
    OUTPUT_NAME ${name} PREFIX "" LIBRARY_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/plugins)
  add_dependencies(test_support sample_${name})
endforeach()

# What xdotool cannot do to a window: drop a file on it, and touch it.
pkg_check_modules(INPUT_LIBRARIES REQUIRED IMPORTED_TARGET x11 sdl2)
add_executable(drop_file window/input/drop_file.c)
add_library(fingers MODULE window/input/fingers.c)
target_link_libraries(drop_file PRIVATE PkgConfig::INPUT_LIBRARIES)
target_link_libraries(fingers PRIVATE PkgConfig::INPUT_LIBRARIES Threads::Threads)
set_target_properties(fingers PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

# These run other programs on the library, cap the memory that a sanitizer must reserve, or need a
# window to keep up with the clock.
set(never_sanitized "^(installation|headers|setup_scripts|include_rules|documentation|limits|field_memory|window_.*)$")
set(threaded threads rules history hooks)
add_custom_target(sanitized_tests)
add_dependencies(sanitized_tests silt_cli)

# Makes the program test_NAME a test, run in a folder of its own.
function(silt_test name)
  if(SILT_SANITIZE STREQUAL thread AND NOT name IN_LIST threaded OR
     SILT_SANITIZE AND name MATCHES "${never_sanitized}")
    return()
  endif()
  add_dependencies(sanitized_tests test_${name})
  set(folder ${PROJECT_BINARY_DIR}/tests/scratch/${name})
  file(MAKE_DIRECTORY ${folder})
  add_test(NAME ${name} COMMAND test_${name} WORKING_DIRECTORY ${folder})
  set_tests_properties(${name} PROPERTIES TIMEOUT 300 ENVIRONMENT
    "XDG_DATA_HOME=${folder}/data;XDG_STATE_HOME=${folder}/state;XDG_CACHE_HOME=${folder}/cache;XDG_CONFIG_HOME=${folder}/config")
endfunction()

pkg_check_modules(PLAIN_LUA REQUIRED IMPORTED_TARGET lua5.4)
file(GLOB programs CONFIGURE_DEPENDS unit/*.c behaviour/*.c window/*.c)
foreach(source ${programs})
  get_filename_component(name ${source} NAME_WE)
  add_executable(test_${name} ${source})
  target_link_libraries(test_${name} PRIVATE test_support)
  silt_test(${name})
endforeach()
target_link_libraries(test_lua_plain PRIVATE PkgConfig::PLAIN_LUA)
target_link_libraries(test_app_models PRIVATE silt_app)
target_link_libraries(test_app_making PRIVATE silt_app)
target_link_libraries(test_app_play PRIVATE silt_app)
add_dependencies(test_window_input drop_file fingers)

add_subdirectory(small)
if(SILT_PLATFORM STREQUAL native)
  add_subdirectory(gpu)
endif()
if(NOT SILT_STATIC AND NOT SILT_SANITIZE)
  add_subdirectory(static)
endif()

# All of laws/ is one program, which also draws the plots in docs/plots.
add_executable(test_laws)
target_link_libraries(test_laws PRIVATE test_support)
silt_sources(test_laws laws/*.c)
silt_test(laws)

# The Python package, under the Python that the system's packages are for.
find_program(SILT_PYTHON python3 HINTS /usr/bin)
if(NOT SILT_SANITIZE AND SILT_PLATFORM STREQUAL native)
  set(folder ${CMAKE_CURRENT_BINARY_DIR}/scratch/python)
  file(MAKE_DIRECTORY ${folder})
  add_test(NAME python WORKING_DIRECTORY ${folder}
    COMMAND ${SILT_PYTHON} -B -m pytest -q -p no:cacheprovider ${CMAKE_CURRENT_SOURCE_DIR}/python)
  set_tests_properties(python PROPERTIES TIMEOUT 300
    ENVIRONMENT "PYTHONPATH=${PROJECT_BINARY_DIR}/python;XDG_DATA_HOME=${folder}/data")
endif()
target_compile_definitions(test_documentation PRIVATE PYTHON="${SILT_PYTHON}")

# scripts/hands is optional, and so is its test: it needs Node, npm and Chromium.
find_program(NODE node)
if(NODE AND NOT SILT_SANITIZE)
  set(folder ${CMAKE_CURRENT_BINARY_DIR}/scratch/hands_page)
  file(MAKE_DIRECTORY ${folder})
  add_test(NAME hands_page WORKING_DIRECTORY ${folder}
    COMMAND ${NODE} ${CMAKE_CURRENT_SOURCE_DIR}/hands/hands.test.js $<TARGET_FILE:silt_cli>)
  set_tests_properties(hands_page PROPERTIES TIMEOUT 300 SKIP_RETURN_CODE 77
    ENVIRONMENT "XDG_CACHE_HOME=${folder}/cache;XDG_CONFIG_HOME=${folder}/config;XDG_DATA_HOME=${folder}/data")
endif()
