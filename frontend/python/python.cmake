# Makes build/python importable, out of links. The package is plain Python, so nothing is compiled.
set(package ${PROJECT_BINARY_DIR}/python/silt)
file(MAKE_DIRECTORY ${package}/engine)
file(GLOB modules CONFIGURE_DEPENDS
  ${CMAKE_CURRENT_LIST_DIR}/silt/*.py ${CMAKE_CURRENT_LIST_DIR}/silt/py.typed)
foreach(module ${modules})
  get_filename_component(name ${module} NAME)
  file(CREATE_LINK ${module} ${package}/${name} SYMBOLIC)
endforeach()
file(CREATE_LINK ${PROJECT_BINARY_DIR}/lib ${package}/engine/lib SYMBOLIC)
file(CREATE_LINK ${CMAKE_CURRENT_LIST_DIR}/usercustomize.py
  ${PROJECT_BINARY_DIR}/python/usercustomize.py SYMBOLIC)
