# The engine and frontend/app as WebAssembly. scripts/web configures this with emcmake.
cmake_minimum_required(VERSION 3.18)
project(silt_web LANGUAGES C)
get_filename_component(root ${PROJECT_SOURCE_DIR}/../../.. ABSOLUTE)

# emcc takes longer to start than most files take to compile, so its clang is called directly.
macro(ask result)
  execute_process(COMMAND ${ARGN} OUTPUT_VARIABLE ${result} OUTPUT_STRIP_TRAILING_WHITESPACE)
endmacro()
ask(llvm em-config LLVM_ROOT)
ask(llvm_version em-config CLANG_ADD_VERSION)
ask(flags ${CMAKE_C_COMPILER} --cflags)
find_program(WASM_CLANG NAMES clang-${llvm_version} clang PATHS ${llvm} NO_DEFAULT_PATH REQUIRED)
set(CMAKE_C_COMPILE_OBJECT "${WASM_CLANG} ${flags} <DEFINES> <INCLUDES> <FLAGS> -o <OBJECT> -c <SOURCE>")
set(CMAKE_C_COMPILE_OPTIONS_PIC "")
set(CMAKE_C_FLAGS_RELEASE "-O2 -DNDEBUG")
add_compile_options(-msimd128 -mbulk-memory -mnontrapping-fptoint -msign-ext)

include(libraries.cmake)

# No library of the host's may be found.
set(ENV{PKG_CONFIG_LIBDIR} ${made})
set(ENV{PKG_CONFIG_PATH} ${made})
set(SILT_ONLY_SET scalar)
set(SILT_KERNEL_OPTIONS -O3)
set(SILT_PLATFORM plain CACHE STRING "")
set(SILT_DATA_FOLDER /silt CACHE STRING "")
add_subdirectory(${root} silt EXCLUDE_FROM_ALL)

add_executable(engine)
set_target_properties(engine PROPERTIES C_STANDARD 11)
silt_sources(engine *.c ${root}/frontend/app/*.c ${root}/frontend/cli/report.c
  ${root}/frontend/native/console.c ${root}/frontend/native/landmarks.c
  ${root}/frontend/native/hands_command.c ${root}/frontend/native/print_json.c)
target_include_directories(engine PRIVATE ${root}/frontend)
target_compile_definitions(engine PRIVATE _GNU_SOURCE)
target_compile_options(engine PRIVATE -ffp-contract=off -Wall -Wextra)
target_link_libraries(engine PRIVATE silt jansson)

# Every function that these headers declare is exported, with some of silt.h.
set(exports _malloc _free _silt_close _silt_tick _silt_command _silt_hash _silt_save _silt_undo
  _silt_redo _silt_mark_undo _silt_seek _silt_keep_history _silt_export_preset _silt_error_count
  _silt_has_gpu)
foreach(header ${root}/frontend/app/api.h ${PROJECT_SOURCE_DIR}/bindings.h)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${header})
  file(READ ${header} text)
  string(REGEX MATCHALL "silt_(app|web)_[a-z_]+" names "${text}")
  list(TRANSFORM names PREPEND _)
  list(APPEND exports ${names})
endforeach()
list(REMOVE_DUPLICATES exports)
list(JOIN exports , exports)

set(folders materials reactions scripts/hooks frontend/scenes)
foreach(folder ${folders})
  string(REPLACE frontend/ "" place ${folder})
  file(GLOB_RECURSE files CONFIGURE_DEPENDS ${root}/${folder}/*)
  set_property(TARGET engine APPEND PROPERTY LINK_DEPENDS ${files})
  target_link_options(engine PRIVATE "SHELL:--embed-file \"${root}/${folder}@/silt/${place}\"")
endforeach()

# Binaryen, which -O2 would run, takes a minute and gains little.
target_link_options(engine PRIVATE -O1 -Wl,--strip-all --no-entry -sWASM_BIGINT -sMODULARIZE
  -sEXPORT_ES6 -sUSE_ES6_IMPORT_META=0 -sENVIRONMENT=web -sASSERTIONS=0 -sDYNAMIC_EXECUTION=0
  -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sGL_SUPPORT_AUTOMATIC_ENABLE_EXTENSIONS=0
  -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=2GB -sMEMORY_GROWTH_LINEAR_STEP=4MB
  -sEXPORTED_FUNCTIONS=${exports} -sEXPORTED_RUNTIME_METHODS=FS,UTF8ToString,allocateUTF8)
