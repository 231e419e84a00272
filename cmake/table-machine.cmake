# Writes FOLDER/machine.rsp, a file of flags with which the C++ compiler builds a table for the
# machine that the C compiler builds for. A C project often gives -mcpu or -m32 to C alone.
cmake_policy(VERSION 3.20...3.27)
include("${COMPILERS}")

# Sets `flags` to all that a source in this language gets, and `machine` to those among them that
# choose a CPU or an ABI.
function(read_flags language)
  set(text "${${language}_COMPILER_ARG1} ${${language}_FLAGS} ${${language}_FLAGS_${CONFIG}}")
  if(${language}_COMPILER_TARGET AND ${language}_COMPILER_ID MATCHES "Clang")
    string(PREPEND text "--target=${${language}_COMPILER_TARGET} ")
  endif()
  separate_arguments(flags NATIVE_COMMAND "${text}")
  file(READ "${FOLDER}/options-${language}.txt" options)
  foreach(option IN LISTS options)
    if(option MATCHES "^SHELL:(.*)")
      separate_arguments(option UNIX_COMMAND "${CMAKE_MATCH_1}")
    endif()
    list(APPEND flags ${option})
  endforeach()

  set(words "")
  foreach(flag IN LISTS flags)
    string(REGEX REPLACE "^@" "" file "${flag}")
    if(flag MATCHES "^@" AND EXISTS "${file}")
      file(READ "${file}" text)
      separate_arguments(flag UNIX_COMMAND "${text}")
    endif()
    list(APPEND words ${flag})
  endforeach()
  # These take the next word with them.
  string(REGEX REPLACE ";-(mllvm|X[a-z]+);[^;]*" "" machine ";${words}")
  string(REPLACE ";-target;" ";--target=" machine "${machine}")
  list(FILTER machine INCLUDE REGEX "^(-m|--target=|-E[BL]$|-f(no-)?(short-wchar|(un)?signed-char))")
  set(flags "${flags}" PARENT_SCOPE)
  set(machine "${machine}" PARENT_SCOPE)
endfunction()

# Sets `errors` if the C++ compiler fails on `code` with these flags added to its own.
function(try code)
  file(WRITE "${FOLDER}/machine.cpp" "${code}\n")
  execute_process(COMMAND "${CXX_COMPILER}" ${flags} -std=c++20 -w ${ARGN} -E "${FOLDER}/machine.cpp"
                  OUTPUT_QUIET ERROR_VARIABLE errors RESULT_VARIABLE status)
  if(status EQUAL 0)
    set(errors "")
  endif()
  set(errors "${errors}" PARENT_SCOPE)
endfunction()

set(for_c "")
if(C_COMPILER_ID MATCHES "GNU|Clang")
  read_flags(C)
  set(for_c "${machine}")
endif()
read_flags(CXX)
if(for_c STREQUAL machine)
  set(for_c "")
endif()

# The compiler must know the flags, and have a standard library for that machine. A try counts only
# if it passes without them, since the table's own compile may have more include folders.
foreach(code "" "#include <cstddef>\n#include <cstdint>")
  if(for_c)
    try("${code}" ${for_c})
    set(objection "${errors}")
    try("${code}")
    if(objection AND NOT errors AND machine)
      set(for_c "")  # the C++ flags choose a machine in this compiler's own words
    elseif(objection AND NOT errors)
      list(JOIN for_c " " for_c)
      message(FATAL_ERROR "nqueens_add_table(${NAME}): the C flags choose a machine with '${for_c}', "
                          "for which ${CXX_COMPILER} cannot compile. The table needs a C++ compiler "
                          "and standard library for that machine, and their flags for it in "
                          "CMAKE_CXX_FLAGS. The compiler said:\n${objection}")
    endif()
  endif()
endforeach()

# For table-copy.cmake.
file(REMOVE "${FOLDER}/no-cpu")
if(NOT "${machine};${for_c}" MATCHES "-mcpu=|-march=|--target=")
  file(TOUCH "${FOLDER}/no-cpu")
endif()

list(JOIN for_c "\n" for_c)
file(WRITE "${FOLDER}/machine.rsp" "${for_c}\n")
