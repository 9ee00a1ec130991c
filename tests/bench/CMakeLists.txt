# What `silt bench` needs: the scenes here, and the yardstick as a program of its own. The yardstick
# gets plain -O2 and none of the project's flags, so that it measures the same in every build.
set_directory_properties(PROPERTIES COMPILE_OPTIONS "" COMPILE_DEFINITIONS "" LINK_OPTIONS "")
string(TOUPPER "${CMAKE_BUILD_TYPE}" build_type)
set(CMAKE_C_FLAGS_${build_type} "")
set(CMAKE_C_FLAGS "")
set(CMAKE_EXE_LINKER_FLAGS "")

add_executable(yardstick yardstick.c)
target_compile_options(yardstick PRIVATE -O2)
set_target_properties(yardstick PROPERTIES
  POSITION_INDEPENDENT_CODE OFF RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib/silt)
add_dependencies(silt_cli yardstick)
install(TARGETS yardstick DESTINATION lib/silt)
