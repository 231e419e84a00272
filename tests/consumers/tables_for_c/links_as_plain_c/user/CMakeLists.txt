# A project with no C++ at all, which links the tables that the one above has installed.
cmake_minimum_required(VERSION 3.20)
project(user C)
include("${MINE}/share/mine.cmake")
include(../programs.cmake)
