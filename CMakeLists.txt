cmake_minimum_required(VERSION 3.20)
project(glovetalk)

find_package(ament_cmake REQUIRED)
find_package(ament_cmake_python REQUIRED)
find_package(rosidl_default_generators REQUIRED)
find_package(service_msgs REQUIRED)
find_package(std_msgs REQUIRED)

# The ROS wheels carry include paths from the machine that built them.
foreach(package builtin_interfaces service_msgs std_msgs)
  set(target ${package}::${package}__rosidl_generator_py)
  if(TARGET ${target})
    get_target_property(paths ${target} INTERFACE_INCLUDE_DIRECTORIES)
    foreach(path ${paths})
      if(path AND NOT EXISTS ${path})
        set_target_properties(${target} PROPERTIES INTERFACE_INCLUDE_DIRECTORIES "")
      endif()
    endforeach()
  endif()
endforeach()

file(GLOB interfaces RELATIVE ${PROJECT_SOURCE_DIR} CONFIGURE_DEPENDS msg/*.msg srv/*.srv)
rosidl_generate_interfaces(${PROJECT_NAME} ${interfaces} DEPENDENCIES std_msgs)

function(install_runner name module destination)
  set(MODULE "${module}")
  configure_file(resource/run_module.in runners/${name} @ONLY)
  install(PROGRAMS ${PROJECT_BINARY_DIR}/runners/${name} DESTINATION ${destination})
endfunction()

# Every module of nodes/ that can be run becomes an executable for `ros2 run`.
file(GLOB node_files CONFIGURE_DEPENDS glovetalk_ros/nodes/*.py)
foreach(node_file ${node_files})
  file(STRINGS ${node_file} runnable REGEX "^if __name__ == ")
  get_filename_component(node ${node_file} NAME_WE)
  if(node STREQUAL "run")
    # It is given a module's name, which may be a plug-in's.
    install_runner(run "" lib/${PROJECT_NAME})
  elseif(runnable)
    install_runner(${node} glovetalk_ros.nodes.${node} lib/${PROJECT_NAME})
  endif()
endforeach()

install(DIRECTORY launch config DESTINATION share/${PROJECT_NAME} PATTERN __pycache__ EXCLUDE)

# Under pip, setuptools installs these itself.
if(NOT SKBUILD)
  # ament reads entry points from a setup.cfg, and not from pyproject.toml.
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS pyproject.toml)
  file(STRINGS pyproject.toml drivers REGEX "glovetalk_ros.rigs.drivers:")
  list(JOIN drivers "\n  " drivers)
  string(REPLACE "\"" "" drivers "${drivers}")
  set(setup_cfg ${PROJECT_BINARY_DIR}/setup.cfg)
  file(WRITE ${setup_cfg} "[options.entry_points]\nglovetalk.drivers =\n  ${drivers}\n")
  ament_python_install_package(glovetalk_ros SETUP_CFG ${setup_cfg})
  install(DIRECTORY config msg DESTINATION ${PYTHON_INSTALL_DIR}/glovetalk_ros)
  install_runner(glovetalk glovetalk_ros bin)
endif()

# The tests of the installed graph. `make test` runs these and all the rest.
if(BUILD_TESTING)
  foreach(name launch rigs visualizer wire)
    set(result ${AMENT_TEST_RESULTS_DIR}/${PROJECT_NAME}/${name}.xunit.xml)
    # Like the nodes, they run on the first python3 in PATH.
    ament_add_test(${name}
      COMMAND python3 -m pytest -p no:cacheprovider --junit-xml=${result} test/graph/test_${name}.py
      RESULT_FILE ${result} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} TIMEOUT 600)
  endforeach()
endif()

ament_export_dependencies(rosidl_default_runtime)
ament_package()
