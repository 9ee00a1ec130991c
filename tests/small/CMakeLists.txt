# Programs that open thousands of worlds. They use a copy of libsilt in a prefix of its own, which
# has the real plugins and this folder for its content.
set(prefix ${CMAKE_CURRENT_BINARY_DIR})
file(MAKE_DIRECTORY ${prefix}/lib ${prefix}/share)
file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR} ${prefix}/share/silt SYMBOLIC)
file(CREATE_LINK ${PROJECT_BINARY_DIR}/lib/silt ${prefix}/lib/silt SYMBOLIC)
add_custom_command(OUTPUT copied DEPENDS silt
  COMMAND ${CMAKE_COMMAND} -E copy $<TARGET_FILE:silt> lib/$<TARGET_SONAME_FILE_NAME:silt>
  COMMAND ${CMAKE_COMMAND} -E touch copied)
add_custom_target(small_prefix DEPENDS copied)

function(small_program name)
  add_executable(${name} ${ARGN})
  target_link_libraries(${name} PRIVATE test_support)
  set_target_properties(${name} PROPERTIES
    BUILD_RPATH ${prefix}/lib RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
  add_dependencies(${name} small_prefix)
endfunction()

add_library(fuzz_targets OBJECT ../fuzz/targets.c ../fuzz/edits.c ../fuzz/promises.c
  ${PROJECT_SOURCE_DIR}/core/base/npy.c ${PROJECT_SOURCE_DIR}/frontend/native/landmarks.c)
target_include_directories(fuzz_targets PRIVATE
  ${PROJECT_SOURCE_DIR}/core ${PROJECT_SOURCE_DIR}/frontend)
pkg_check_modules(ZLIB REQUIRED IMPORTED_TARGET zlib)
target_link_libraries(fuzz_targets PUBLIC test_support silt_app PkgConfig::ZLIB)

small_program(test_fuzz_inputs ../fuzz/fuzz_inputs.c)
target_link_libraries(test_fuzz_inputs PRIVATE fuzz_targets)
silt_test(fuzz_inputs)
small_program(test_rules rules.c)
silt_test(rules)

if(NOT SILT_SANITIZE STREQUAL thread)
  small_program(test_allocations allocations.c failing.c)
  # The stand-ins are called before a sanitizer is ready.
  set_source_files_properties(failing.c PROPERTIES COMPILE_OPTIONS -fno-sanitize=all)
  silt_test(allocations)
endif()

if(SILT_SANITIZE STREQUAL fuzz)
  add_custom_target(fuzzers DEPENDS test_fuzz_inputs)
  foreach(target content commands save recording region page stamp picture npy preset landmarks)
    small_program(fuzz_${target} ../fuzz/fuzzer.c)
    target_link_libraries(fuzz_${target} PRIVATE fuzz_targets)
    target_compile_definitions(fuzz_${target} PRIVATE FUZZ_TARGET=fuzz_${target})
    target_link_options(fuzz_${target} PRIVATE -fsanitize=fuzzer)
    add_dependencies(fuzzers fuzz_${target})
  endforeach()
endif()
