# A C project. Each program and shared library is built twice: with two tables, and with none.
cmake_minimum_required(VERSION 3.20)
project(plain_c C CXX)
find_package(nqueens REQUIRED)
add_compile_options(${OPTIONS})

nqueens_add_table(q6 SIZE 6)
nqueens_add_table(widths TABLE machine_widths HEADER widths.hpp)
install(TARGETS q6 widths EXPORT mine PUBLIC_HEADER)
install(EXPORT mine DESTINATION share)
include(programs.cmake)
if(EXAMPLE)
  add_subdirectory("${EXAMPLE}" example)
endif()
