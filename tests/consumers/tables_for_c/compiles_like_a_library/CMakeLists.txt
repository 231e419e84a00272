# Builds each row of the file CASES twice, as a table and as an ordinary library, with the same settings.
# The program `compare` checks that both hold the value that the row expects. ROW picks one row.
cmake_minimum_required(VERSION 3.20)
project(references CXX)
if(WITH_C)
  enable_language(C)
endif()
add_subdirectory("${FROM}" nqueens)
set(here "${CMAKE_CURRENT_SOURCE_DIR}")
add_executable(compare "${CMAKE_BINARY_DIR}/compare.cpp")

# row(<name> <expected> <value> [AS_C] [DIRECTORY <code>] [TARGET <code>] [LATER <code>])
# row(<name> <expected> <value> FOR <code> [SHARED] [DIRECTORY <code>] [TARGET <code>])
#
# <value> is a constant expression over probe.h. The DIRECTORY code runs before the two targets are
# made. The TARGET code runs for each, as ${t}, and so does the LATER code, in another directory.
# The ordinary library is C++, or with AS_C it is C.
#
# With FOR, the ordinary library is made later, in that other directory, and the table is FOR it.
# The FOR code runs there, for it alone. It is C if the project has C.
function(row name expected value)
  cmake_parse_arguments(PARSE_ARGV 3 row "AS_C;SHARED" "DIRECTORY;TARGET;LATER;FOR" "")
  if((row_AS_C AND NOT WITH_C) OR (ROW AND NOT name STREQUAL ROW))
    return()
  endif()
  set(files "${CMAKE_BINARY_DIR}/${name}_files")
  add_subdirectory(case ${name})
  add_subdirectory(late ${name}_late)
  target_link_libraries(compare PRIVATE ${name} ${name}_ordinary)
  string(APPEND declarations "#include \"${name}.h\"\nextern \"C\" const long ${name}_ordinary;\n")
  string(APPEND checks "check(\"${name}\", ${expected}, ${name}[0], ${name}_ordinary);\n")
  set(declarations "${declarations}" PARENT_SCOPE)
  set(checks "${checks}" PARENT_SCOPE)
endfunction()

# Makes the ordinary library of the row that is being added.
function(add_ordinary)
  set(source ordinary.cpp)
  set(linkage [[extern "C"]])
  if(row_AS_C OR (row_FOR AND WITH_C))
    set(source ordinary.c)
    set(linkage "")
  endif()
  file(CONFIGURE OUTPUT ${source} @ONLY
       CONTENT "#include \"@here@/probe.h\"\n@linkage@ const long @name@_ordinary = @value@;\n")
  set(type STATIC)
  if(row_SHARED)
    set(type SHARED)
  endif()
  add_library(${name}_ordinary ${type} "${CMAKE_CURRENT_BINARY_DIR}/${source}")
endfunction()

# linked(<target> <command> <argument>...): links an interface library that has this setting.
function(linked target command)
  add_library(${target}_linked INTERFACE)
  cmake_language(CALL ${command} ${target}_linked ${ARGN})
  target_link_libraries(${target} PRIVATE ${target}_linked)
endfunction()

# c_flags(<text>): adds to CMAKE_C_FLAGS.
macro(c_flags text)
  string(APPEND CMAKE_C_FLAGS " ${text}")
endmacro()

# header(<path> <line>...): writes a file under ${files}, which is the row's own folder.
function(header path)
  list(JOIN ARGN "\n" text)
  file(CONFIGURE OUTPUT "${files}/${path}" CONTENT "@text@\n" @ONLY)
endfunction()

# c_library(<folder>): writes a C library there, whose ETIMEDOUT is not the system's 110.
function(c_library folder)
  header(${folder}/errno.h "#define ETIMEDOUT 116")
  header(${folder}/stdio.h "#include_next <stdio.h>")
  header(${folder}/stdlib.h "#include_next <stdlib.h>")
endfunction()

# generate(<file> [<original>]): makes a file that defines K, so late that a compile which does not
# wait fails.
function(generate file)
  list(APPEND ARGN board/config.h)
  list(GET ARGN 0 original)
  add_custom_command(OUTPUT ${file} COMMAND "${CMAKE_COMMAND}" -E sleep 0.3
                     COMMAND "${CMAKE_COMMAND}" -E copy "${here}/${original}" ${file})
endfunction()

include(${CASES})
if(WITH_TARGET)
  include(target.cmake)
endif()
file(READ compare.cpp.in text)
string(CONFIGURE "${text}" text @ONLY)
file(GENERATE OUTPUT "${CMAKE_BINARY_DIR}/compare-$<CONFIG>.inc" CONTENT "${text}")
file(CONFIGURE OUTPUT compare.cpp CONTENT "#include COMPARE\n")
target_compile_definitions(compare PRIVATE [[COMPARE="compare-$<CONFIG>.inc"]])
