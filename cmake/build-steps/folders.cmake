# Lets a table find the headers that its C finds. The take_ functions are for write-flags.cmake.
#
# C's folders come after the table's own and the compiler's, so that they hide nothing. Given by -I, a
# program's debug/debug.h would break <array>, and its config.h would beat the table's. Only a C library
# of the program's own goes before the compiler's, or the two would disagree on values such as errno's.

set(names_folder "^-(iquote|I|isystem|idirafter)(.+)")  # the folder is the second group

# Sets `result` to the real path of a file or folder that a command names. Unlike file(REAL_PATH), this
# does not warn of one that is missing.
function(real_path word result)
  from_word("${word}" path)
  cmake_path(ABSOLUTE_PATH path BASE_DIRECTORY "${working_folder}")
  get_filename_component(path "${path}" REALPATH)
  set(${result} "${path}" PARENT_SCOPE)
endfunction()

# Sets `result` to the flags that name folders, in the order in which a compiler searches them.
function(folders_of flags result)
  set(ordered "")
  foreach(kind -iquote -I -isystem -idirafter)
    set(some "${flags}")
    list(FILTER some INCLUDE REGEX "^${kind}.")
    list(APPEND ordered ${some})
  endforeach()
  set(${result} "${ordered}" PARENT_SCOPE)
endfunction()

# The standard headers of C++ stand on the compiler's stddef.h, so a library with its own cannot go
# first. Nor can a folder that holds c++/, which is a compiler's, and is reached by #include_next.
function(is_c_library path result)
  set(${result} FALSE PARENT_SCOPE)
  if(EXISTS "${path}/errno.h" AND EXISTS "${path}/stdio.h" AND EXISTS "${path}/stdlib.h"
     AND NOT EXISTS "${path}/stddef.h" AND NOT EXISTS "${path}/c++")
    set(${result} TRUE PARENT_SCOPE)
  endif()
endfunction()

# Sets `result` to the flags that give C++ the folders of `program` and of `c`. One that C++ has already
# is left out, since a second flag would make it a system folder, and so move it.
function(take_folders result)
  folders_of("${cxx}" known)
  list(TRANSFORM known REPLACE "${names_folder}" "\\2")
  cmake_path(GET FOLDER PARENT_PATH output)  # it has the table's C header, which is made from the table
  foreach(word IN LISTS known compiler_folders output)
    real_path("${word}" path)
    set("has ${path}" TRUE)
  endforeach()

  folders_of("${program}" of_program)
  folders_of("${c}" of_c)
  set(taken "")
  foreach(flag IN LISTS of_program of_c)
    string(REGEX REPLACE "${names_folder}" "\\2" word "${flag}")
    real_path("${word}" path)
    if(NOT DEFINED "has ${path}")
      set("has ${path}" TRUE)
      is_c_library("${path}" is_library)
      if(is_library AND flag MATCHES "^-(I|isystem)")
        list(APPEND taken "-isystem${word}")
      else()
        list(APPEND taken "-idirafter${word}")
      endif()
    endif()
  endforeach()
  if(taken)  # the build may make a folder later, or never
    list(APPEND taken -Wno-missing-include-dirs)
  endif()
  set(${result} "${taken}" PARENT_SCOPE)
endfunction()

# Firmware chooses its C library with -specs. GCC refuses to read such a file twice, and a library may
# have another one for C++. With -B, only C may find the file. On a hosted system, musl's hides <array>.
function(take_specs result)
  set(specs "")
  if(system STREQUAL "Generic" AND NOT c_compiler MATCHES "Clang" AND cxx_compiler STREQUAL "GNU"
     AND NOT ";${cxx}" MATCHES ";-specs=" AND NOT ";${program};${c}" MATCHES ";-B")
    set(specs ${program} ${c})
    list(FILTER specs INCLUDE REGEX "^-specs=")
    list(REMOVE_DUPLICATES specs)
  endif()
  set(${result} "${specs}" PARENT_SCOPE)
endfunction()
