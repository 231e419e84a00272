cmake_policy(VERSION 3.20...3.27)

# A build tree has its own folder of targets.
if(NOT DEFINED _nqueens_targets)
  set(_nqueens_targets "${CMAKE_CURRENT_LIST_DIR}")
endif()

if(NOT TARGET nqueens::core)
  include("${_nqueens_targets}/nqueens-targets.cmake")
  include("${CMAKE_CURRENT_LIST_DIR}/targets/boost.cmake")
  include("${CMAKE_CURRENT_LIST_DIR}/targets/module.cmake")
  include("${CMAKE_CURRENT_LIST_DIR}/targets/forced-compiler.cmake")
  _nqueens_suit_forced_compiler(nqueens::core)
  _nqueens_link_boost(nqueens::nqueens)
  get_target_property(_nqueens_include nqueens::core INTERFACE_INCLUDE_DIRECTORIES)
  _nqueens_add_module("${_nqueens_include}")
endif()
include("${CMAKE_CURRENT_LIST_DIR}/nqueens-add-table.cmake")
unset(_nqueens_targets)
