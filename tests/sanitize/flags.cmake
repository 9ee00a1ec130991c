# The flags of a build with SILT_SANITIZE set to address, thread or fuzz. It needs clang.
if(NOT CMAKE_C_COMPILER_ID MATCHES Clang)
  message(FATAL_ERROR "SILT_SANITIZE needs clang: set CC=clang in a new build folder")
endif()

if(SILT_SANITIZE STREQUAL thread)
  set(checks -fsanitize=thread)
elseif(SILT_SANITIZE MATCHES "^(address|fuzz)$")
  # ASan catches the accesses that the three left out would, and they double the time to compile.
  set(checks -fsanitize=address,undefined -fno-sanitize=null,object-size,pointer-overflow
    -fno-sanitize-recover=all)
else()
  message(FATAL_ERROR "SILT_SANITIZE must be address, thread or fuzz")
endif()

# Kernels take most of the time to compile, so each is built for one instruction set.
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  set(SILT_ONLY_SET avx2 CACHE STRING "The instruction set of a sanitizer build's kernels")
else()
  set(SILT_ONLY_SET scalar CACHE STRING "The instruction set of a sanitizer build's kernels")
endif()

# As a module, the header of intrinsics is read once and not for each kernel.
set(SILT_KERNEL_OPTIONS -fmodules -fmodules-cache-path=${PROJECT_BINARY_DIR}/modules)

set(CMAKE_C_FLAGS_RELEASE "-O1 -gline-tables-only -fno-omit-frame-pointer")
add_compile_options(${checks} "SHELL:-include ${CMAKE_CURRENT_LIST_DIR}/one_set.h")
add_compile_definitions(ONLY_SET=${SILT_ONLY_SET} SILT_SANITIZED
  $<$<NOT:$<STREQUAL:${SILT_SANITIZE},thread>>:SILT_ADDRESS_CHECKS>)
add_link_options(${checks})
include_directories(${PROJECT_SOURCE_DIR}/core/include)
if(SILT_SANITIZE STREQUAL fuzz)
  # Tracing comparisons would take a third of the time, and the dictionary has the words.
  add_compile_options(-fsanitize=fuzzer-no-link -fno-sanitize-coverage=trace-cmp)
  add_link_options(-fsanitize=fuzzer-no-link)
  list(APPEND SILT_KERNEL_OPTIONS -fno-sanitize=fuzzer-no-link)
endif()
