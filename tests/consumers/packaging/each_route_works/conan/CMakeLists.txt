# The script copies core.cpp here from programs/.
cmake_minimum_required(VERSION 3.20)
project(consumer CXX)

find_package(nqueens 1.0 REQUIRED)
add_executable(core core.cpp)
target_link_libraries(core PRIVATE nqueens::core)
