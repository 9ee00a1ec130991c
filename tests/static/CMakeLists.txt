# Links the ordinary build's objects again, as SILT_STATIC would and as SILT_PLATFORM=plain would,
# and runs some of the ordinary tests with each of those in place of libsilt.
add_executable(test_linked_plugins linked_plugins.c)
target_link_libraries(test_linked_plugins PRIVATE test_support)
add_custom_target(static_libraries)
add_dependencies(test_linked_plugins static_libraries)

# relink(NAME LEFT_OUT TEST...) leaves out those of the core's objects that match LEFT_OUT.
function(relink name left_out)
  set(prefix ${CMAKE_CURRENT_BINARY_DIR}/${name})
  file(MAKE_DIRECTORY ${prefix})
  file(CREATE_LINK ${PROJECT_BINARY_DIR}/share ${prefix}/share SYMBOLIC)
  silt_objects(objects silt "${left_out}")
  add_library(silt_${name} SHARED ${objects})
  set_target_properties(silt_${name} PROPERTIES
    OUTPUT_NAME silt SOVERSION 0 LIBRARY_OUTPUT_DIRECTORY ${prefix}/lib)
  target_link_libraries(silt_${name} PRIVATE PkgConfig::CORE_LIBRARIES Threads::Threads
    ${CMAKE_DL_LIBS} m)
  silt_link_plugins(silt_${name})
  add_dependencies(static_libraries silt_${name})
  foreach(test ${ARGN})
    set(folder ${PROJECT_BINARY_DIR}/tests/scratch/${name}_${test})
    file(MAKE_DIRECTORY ${folder})
    add_test(NAME ${name}_${test} COMMAND test_${test} WORKING_DIRECTORY ${folder})
    set_tests_properties(${name}_${test} PROPERTIES TIMEOUT 300
      ENVIRONMENT "LD_LIBRARY_PATH=${prefix}/lib;XDG_DATA_HOME=${folder}/data")
  endforeach()
endfunction()

relink(static "/api/linked\\.c" linked_plugins pinned_hashes fixtures)
relink(plain "/api/linked\\.c|/platform/native/" linked_plugins pinned_hashes mixtures)
silt_sources(silt_plain ${PROJECT_SOURCE_DIR}/core/platform/plain/*.c)
target_include_directories(silt_plain PRIVATE
  ${PROJECT_SOURCE_DIR}/core ${PROJECT_SOURCE_DIR}/core/include)
target_compile_definitions(silt_plain PRIVATE SILT_DATA_FOLDER="${PROJECT_BINARY_DIR}/share/silt")
