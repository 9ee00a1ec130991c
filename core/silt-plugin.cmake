# Builds plugins and their SIMD kernels. Silt's own build and its CMake package both include this.

# A shader's text, with each `#include "FILE"` replaced by that file's.
function(silt_read_shader result path)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${path})
  get_filename_component(folder ${path} DIRECTORY)
  file(READ ${path} text)
  while(text MATCHES "#include \"([^\"]+)\"\n")
    set(line "${CMAKE_MATCH_0}")
    get_filename_component(included ${CMAKE_MATCH_1} ABSOLUTE BASE_DIR ${folder})
    silt_read_shader(part ${included})
    string(REPLACE "${line}" "${part}" text "${text}")
  endwhile()
  set(${result} "${text}" PARENT_SCOPE)
endfunction()

# Writes the shaders whole into TARGET_shaders/, where a linter can read them, and as C.
function(silt_embed_shaders target)
  set(folder ${CMAKE_CURRENT_BINARY_DIR}/${target}_shaders)
  set(header "")
  foreach(path ${ARGN})
    get_filename_component(name ${path} NAME)
    silt_read_shader(text ${path})
    file(WRITE ${folder}/${name} "${text}")
    string(HEX "${text}" bytes)
    string(REGEX REPLACE "(..)" "0x\\1," bytes ${bytes})
    string(MAKE_C_IDENTIFIER ${name} name)
    string(APPEND header "static const char ${name}[] = {${bytes}0};\n")
  endforeach()
  file(CONFIGURE OUTPUT ${folder}/shaders.h CONTENT "${header}")
  target_include_directories(${target} PRIVATE ${folder})
endfunction()

# silt_sources(TARGET PATTERN...) adds the files that match to a target. One named *.simd.c is
# compiled once for each instruction set, as <silt/dispatch.h> describes. One named NAME.vert or
# NAME.frag becomes the string NAME_vert or NAME_frag, in the header "shaders.h".
function(silt_sources target)
  file(GLOB sources CONFIGURE_DEPENDS ${ARGN})
  if(NOT sources)
    message(FATAL_ERROR "No source of ${target} matches: ${ARGN}")
  endif()
  set(shaders ${sources})
  list(FILTER shaders INCLUDE REGEX "\\.(vert|frag)$")
  if(shaders)
    silt_embed_shaders(${target} ${shaders})
    list(REMOVE_ITEM sources ${shaders})
  endif()
  target_sources(${target} PRIVATE ${sources})
  set(kernels ${sources})
  list(FILTER kernels INCLUDE REGEX "\\.simd\\.c$")
  if(NOT kernels)
    return()
  endif()

  set(sets)
  if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
    set(sets avx2 avx512)
  elseif(CMAKE_SYSTEM_PROCESSOR MATCHES "aarch64|arm64")
    set(sets neon)
  endif()
  set(neon)
  set(avx2 -mavx2 -mbmi -mbmi2 -mlzcnt -mpopcnt -mprfchw)
  set(avx512 ${avx2} -mavx512f -mavx512bw -mavx512dq -mavx512vl)
  if(SILT_AVX512_OPTIONS)
    set(avx512 ${SILT_AVX512_OPTIONS})
  endif()
  if(SILT_ONLY_SET)
    string(TOUPPER ${SILT_ONLY_SET} name)
    set_property(SOURCE ${kernels} PROPERTY COMPILE_OPTIONS
      -DWIDE_${name} ${${SILT_ONLY_SET}} ${SILT_KERNEL_OPTIONS})
    return()
  endif()
  foreach(set ${sets})
    string(TOUPPER ${set} name)
    add_library(${target}_${set} OBJECT ${kernels})
    # With its commands exported, clang-tidy would read the file once for each set.
    set_target_properties(${target}_${set} PROPERTIES
      EXPORT_COMPILE_COMMANDS OFF POSITION_INDEPENDENT_CODE ON C_VISIBILITY_PRESET hidden
      INCLUDE_DIRECTORIES $<TARGET_PROPERTY:${target},INCLUDE_DIRECTORIES>
      COMPILE_FEATURES c_std_11
      COMPILE_DEFINITIONS "$<TARGET_PROPERTY:${target},COMPILE_DEFINITIONS>;WIDE_${name}"
      COMPILE_OPTIONS "$<TARGET_PROPERTY:${target},COMPILE_OPTIONS>;${${set}}")
    target_sources(${target} PRIVATE $<TARGET_OBJECTS:${target}_${set}>)
  endforeach()
endfunction()

# silt_add_plugin(TARGET PATTERN...) builds TARGET.so from the files that match, with the SDK.
function(silt_add_plugin target)
  if(SILT_PLUGINS_ARE_OBJECTS)
    add_library(${target} OBJECT)
  else()
    add_library(${target} MODULE)
  endif()
  set_target_properties(${target} PROPERTIES
    PREFIX "" C_VISIBILITY_PRESET hidden CXX_VISIBILITY_PRESET hidden)
  target_link_libraries(${target} PRIVATE silt::plugin)
  # Setting errno would keep loops that call sqrt() from being vectorised.
  target_compile_options(${target} PRIVATE -fno-math-errno)
  silt_sources(${target} ${ARGN})
endfunction()
