# Joins some headers, and all that they include of ours, into one file:
#
#     cmake -DOUTPUT=nqueens_leetcode.hpp -P cmake/single-header.cmake   # leetcode.hpp and io.hpp
#     cmake -DOUTPUT=nqueens_core.hpp -P cmake/single-header.cmake       # any other name: core.hpp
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
  # Each part has a guard of its own, so that one program can include both files.
  string(MAKE_C_IDENTIFIER "${header}" guard)
  string(TOUPPER "${guard}" guard)
  set(joined "${joined}\n#ifndef ${guard}\n#define ${guard}\n${text}#endif\n" PARENT_SCOPE)
  set(done "${done}" PARENT_SCOPE)
endfunction()

set(joined "")
set(done "")
append(nqueens/detail/support/cxx20.hpp)
if(OUTPUT MATCHES "nqueens_leetcode[.]hpp$")
  set(title "The dispatcher and printing of nqueens in one generated file. It needs Boost")
  append(nqueens/leetcode.hpp)
  append(nqueens/io.hpp)
else()
  set(title "The core of nqueens in one generated file")
  append(nqueens/core.hpp)
endif()
file(WRITE "${OUTPUT}" "// ${title}. Compile as C++20.\n${joined}")
