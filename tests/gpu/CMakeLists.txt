# The tests of the GPU. They are linked to a stand-in for libEGL, which libsilt then finds by name.
find_library(EGL_LIBRARY NAMES libEGL.so.1 REQUIRED)
add_library(stand_in SHARED stand_in.c)
set_target_properties(stand_in PROPERTIES
  OUTPUT_NAME EGL SOVERSION 1 LIBRARY_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
target_compile_definitions(stand_in PRIVATE REAL_EGL="${EGL_LIBRARY}")
target_link_libraries(stand_in PRIVATE ${CMAKE_DL_LIBS})

add_executable(test_volume_gpu volume_gpu.c)
target_link_libraries(test_volume_gpu PRIVATE test_support stand_in)
set_target_properties(test_volume_gpu PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
silt_test(volume_gpu)
