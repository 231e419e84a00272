# Uses what the project above exports, from its build tree or its installed one.
cmake_minimum_required(VERSION 3.20)
project(user C CXX)
find_package(nqueens REQUIRED)
include("${MINE}/mine.cmake")

add_executable(reader ../reader.c)
target_link_libraries(reader PRIVATE q4 corner)
add_executable(everything ../../../programs/everything.cpp)
target_link_libraries(everything PRIVATE puzzles)
