# Runs in place of a probe's compiler, with the compile command after "--". Its "object file" is CMake
# code, which sets the variable that ROLE names to the command's flags, in one spelling:
#
#     cc -D K=1 -Wp,-UN -Iboard -include config.h  ->  -DK=1 -Iboard -include/app/board/config.h -UN
#
# It sets <ROLE>_late to those of them that came by -Wp or its like, which here is -UN. It sets
# `working_folder` to where a relative path starts.
cmake_policy(VERSION 3.20...3.27)
include("${CMAKE_CURRENT_LIST_DIR}/words.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/folders.cmake")

# Puts the words of each @file in its place, and adds the file to `files_read`.
function(expand_files words result)
  set(quoting UNIX_COMMAND)
  if(MSVC)
    set(quoting WINDOWS_COMMAND)
  endif()
  set(expanded "")
  foreach(word IN LISTS words)
    if(word MATCHES "^@(.+)")
      from_word("${CMAKE_MATCH_1}" file)
      cmake_path(ABSOLUTE_PATH file)
      if(NOT EXISTS "${file}")
        message(FATAL_ERROR "nqueens_add_table: the flags name ${file}, which is not there. If your "
                            "build generates it, give its target to the table's add_dependencies.")
      endif()
      list(APPEND files_read "${file}")
      file(READ "${file}" text)
      to_words("${text}" ${quoting} word)
      expand_files("${word}" word)
    endif()
    string(APPEND expanded ";${word}")
  endforeach()
  set(${result} "${expanded}" PARENT_SCOPE)
  set(files_read "${files_read}" PARENT_SCOPE)
endfunction()

# Sets `early` to the compiler's own flags, and `late` to those that it hands to its preprocessor,
# which reads them last.
function(part_flags words early late)
  foreach(word IN LISTS words)
    if(before MATCHES "^-X(preprocessor|clang)$")
      string(APPEND handed_on ";${word}")
    elseif(before MATCHES "^-(arch|Xarch_[^ ]+)$")  # one flag, which keeps its space
      string(APPEND own " ${word}")
    elseif(word MATCHES "^-Wp(,.*)")
      string(REPLACE "," ";" parts "${CMAKE_MATCH_1}")
      string(APPEND handed_on "${parts}")
    elseif(NOT before MATCHES "^-(mllvm|X[a-z]+)$")  # or it is for another tool
      string(APPEND own ";${word}")
    endif()
    set(before "${word}")
  endforeach()
  set(${early} "${own}" PARENT_SCOPE)
  set(${late} "${handed_on}" PARENT_SCOPE)
endfunction()

# Gives each flag GCC's short name, and joins it to its value. `words` starts with a semicolon.
function(respell words result)
  if(MSVC)
    string(REGEX REPLACE ";[-/]O[1s][^;]*" ";-Os" words "${words}")
    string(REGEX REPLACE ";[-/]O[2dtx][^;]*" ";-O2" words "${words}")  # all that matters is "not for size"
    string(REGEX REPLACE ";[-/]clang:" ";" words "${words}")
    string(REGEX REPLACE ";[-/](imsvc|external:I)" ";-isystem" words "${words}")
    string(REGEX REPLACE ";/([DUI])" ";-\\1" words "${words}")
    string(REGEX REPLACE ";[-/]FI" ";-include" words "${words}")
    string(REGEX REPLACE ";[-/]Fo" ";-o" words "${words}")
  endif()
  string(REGEX REPLACE ";--define-macro[=;]" ";-D" words "${words}")
  string(REGEX REPLACE ";--undefine-macro[=;]" ";-U" words "${words}")
  string(REGEX REPLACE ";--(include|imacros)[=;]" ";-\\1" words "${words}")
  string(REPLACE ";-target;" ";--target=" words "${words}")
  string(REGEX REPLACE ";--?specs[=;]" ";-specs=" words "${words}")
  string(REGEX REPLACE ";-([DUIo]|include|imacros|iquote|isystem|idirafter|isysroot|MF);" ";-\\1" words "${words}")
  string(REPLACE ";-include-pch;" ";" words "${words}")  # only its name is like -include's
  set(${result} "${words}" PARENT_SCOPE)
endfunction()

# A table has other include folders than this command. So a forced header gets its whole path. A link
# stays a link, since it may be pointed elsewhere later.
function(find_forced_headers flags result)
  to_words("${CMAKE_CURRENT_BINARY_DIR}" ONE_WORD here)
  folders_of("${flags}" folders)
  list(TRANSFORM folders REPLACE "${names_folder}" "\\2")
  list(PREPEND folders "${here}")
  foreach(flag IN LISTS flags)
    if(flag MATCHES "^(-include|-imacros)(.+)")
      set(kind ${CMAKE_MATCH_1})
      from_word("${CMAKE_MATCH_2}" file)
      foreach(folder IN LISTS folders)
        from_word("${folder}" path)
        cmake_path(APPEND path "${file}")
        cmake_path(ABSOLUTE_PATH path)
        if(EXISTS "${path}")
          to_words("${kind}${path}" ONE_WORD flag)
          break()
        endif()
      endforeach()
    endif()
    list(APPEND found "${flag}")
  endforeach()
  set(${result} "${found}" PARENT_SCOPE)
endfunction()

# Sets `result` to the path that follows the last `flag`.
function(path_after flag words result)
  string(REGEX MATCH ".*;${flag}([^;]+)" found "${words}")
  from_word("${CMAKE_MATCH_1}" path)
  set(${result} "${path}" PARENT_SCOPE)
endfunction()

foreach(at RANGE ${CMAKE_ARGC})
  if(DEFINED command)
    string(REGEX REPLACE "^shielded:" "" word "${CMAKE_ARGV${at}}")  # see shield.sh
    to_words("${word}" ONE_WORD word)
    list(APPEND command "${word}")
  elseif(CMAKE_ARGV${at} STREQUAL "--")
    set(command "")
  endif()
endforeach()
expand_files("${command}" command)
set(marked ";-DA000_nqueens_first.*;-Dzzzzzzzz_nqueens_last")  # see add-table/probes.cmake
if(NOT command MATCHES "${marked}")
  list(JOIN command " " command)
  message(FATAL_ERROR "nqueens_add_table: C's flags cannot be read, since this command lacks the two "
                      "definitions that mark them. The rule for a source must give its target's "
                      "definitions with -D.\n${command}")
endif()
string(REGEX REPLACE "${marked}" "" command "${command}")
part_flags("${command}" early late)
respell("${early}" early)
respell("${late}" late)
list(FILTER late INCLUDE REGEX "^-(D|U|include|imacros)")
find_forced_headers("${early};${late}" flags)

path_after(-o "${early}" object)
file(WRITE "${object}" "set(${ROLE} [[${flags}]])\nset(${ROLE}_late [[${late}]])\n"
                       "set(working_folder [=[${CMAKE_CURRENT_BINARY_DIR}]=])\n")

# As a compiler would, say which files were read. Ninja's own lasts only as long as the command.
path_after(-MF "${early}" depfile)
if(depfile)
  cmake_path(ABSOLUTE_PATH object OUTPUT_VARIABLE whole)
  list(REMOVE_ITEM files_read "${whole}.rsp")
  set(rule "${object}:" ${files_read})
  list(TRANSFORM rule REPLACE "[ #]" "\\\\\\0")
  list(JOIN rule " " rule)
  file(WRITE "${depfile}" "${rule}\n")
endif()
