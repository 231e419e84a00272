# Joins <nqueens/core.hpp> and all that it includes into one file:
#
#     cmake -DOUTPUT=nqueens_core.hpp -P cmake/single-header.cmake
cmake_minimum_required(VERSION 3.20)
if(NOT OUTPUT)
  message(FATAL_ERROR "Usage: cmake -DOUTPUT=<file> -P single-header.cmake")
endif()

# Appends a header to `joined` after the headers that it needs, unless it is there already.
function(append header)
  if(header IN_LIST done)
    return()
  endif()
  list(APPEND done "${header}")
  file(READ "${CMAKE_CURRENT_LIST_DIR}/../include/${header}" text)
  string(REGEX MATCHALL "#include <nqueens/[^>]+>" lines "${text}")
  foreach(line IN LISTS lines)
    string(REGEX REPLACE "#include <(.+)>" "\\1" needed "${line}")
    append("${needed}")
  endforeach()
  string(REGEX REPLACE "#include <nqueens/[^>]+>\n|#pragma once\n" "" text "${text}")
  set(joined "${joined}\n// ---- ${header} ----\n${text}" PARENT_SCOPE)
  set(done "${done}" PARENT_SCOPE)
endfunction()

append(nqueens/core.hpp)
file(WRITE "${OUTPUT}" "// The core of nqueens in one generated file. Compile as C++20.
#ifndef NQUEENS_CORE_HPP
#define NQUEENS_CORE_HPP
${joined}
#endif  // NQUEENS_CORE_HPP
")
