# A C project. Each program and shared library is built twice: with two tables, and with none.
cmake_minimum_required(VERSION 3.20)
project(plain_c C CXX)
find_package(nqueens REQUIRED)
add_compile_options(${OPTIONS})
add_link_options(${OPTIONS})

nqueens_add_table(q6 SIZE 6)
nqueens_add_table(widths TABLE machine_widths HEADER widths.hpp)
install(TARGETS q6 widths EXPORT mine PUBLIC_HEADER)
install(EXPORT mine DESTINATION share)

# A table that holds code, a program that runs it, and a library that only includes our headers.
nqueens_add_table(calls TABLE "std::array{&answer}" HEADER calls.hpp TYPE call TYPE_HEADER call.h ${FOR_CALLER})
include(programs.cmake)
add_executable(caller EXCLUDE_FROM_ALL caller.c)
target_link_libraries(caller PRIVATE calls)
target_compile_options(caller PRIVATE -Wundef -Werror)
add_library(with_core EXCLUDE_FROM_ALL ../../programs/core.cpp)
target_link_libraries(with_core PRIVATE nqueens::core)
if(EXAMPLE)
  add_subdirectory("${EXAMPLE}" example)
endif()
