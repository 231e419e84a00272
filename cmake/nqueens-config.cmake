cmake_policy(VERSION 3.20...3.27)

include("${CMAKE_CURRENT_LIST_DIR}/nqueens-add-table.cmake")

if(NOT TARGET nqueens::core)
  include("${CMAKE_CURRENT_LIST_DIR}/nqueens-targets.cmake")
  include("${CMAKE_CURRENT_LIST_DIR}/nqueens-boost.cmake")
  include("${CMAKE_CURRENT_LIST_DIR}/nqueens-module.cmake")
  _nqueens_link_boost(nqueens::nqueens)
  get_target_property(_nqueens_include nqueens::core INTERFACE_INCLUDE_DIRECTORIES)
  _nqueens_add_module("${_nqueens_include}")
  unset(_nqueens_include)
endif()
