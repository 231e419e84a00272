cmake_policy(VERSION 3.20...3.27)

include("${CMAKE_CURRENT_LIST_DIR}/nqueens-add-table.cmake")

if(NOT TARGET nqueens::core)
  include("${CMAKE_CURRENT_LIST_DIR}/nqueens-targets.cmake")
  include("${CMAKE_CURRENT_LIST_DIR}/nqueens-boost.cmake")
  _nqueens_link_boost(nqueens::nqueens)
endif()
