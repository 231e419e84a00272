# Gives a table the definitions, headers and machine flags that a C source would get.
#
# Only CMake knows a source's command line. So a *probe* is a target that has an empty source, and the
# settings of its *owner*: the table's library, or the FOR target. In place of a compiler it runs
# read-command.cmake. write-flags.cmake then makes the table's response files from what that has read.

# Sets `result` to why this build can have no probes, or to nothing. Other generators run no compiler
# launcher, and other compilers spell their flags otherwise.
function(_nqueens_why_no_probes result)
  if(NOT CMAKE_GENERATOR MATCHES "Ninja|Makefiles")
    set(lack "the generator ${CMAKE_GENERATOR} does not show its commands, so use Ninja")
  elseif(NOT CMAKE_CXX_COMPILER_ID MATCHES "^(GNU|(Apple)?Clang)$")
    set(lack "they can be handed only to GCC or Clang, and C++ is compiled by '${CMAKE_CXX_COMPILER_ID}'")
  else()
    set(lack "")
  endif()
  set(${result} "${lack}" PARENT_SCOPE)
endfunction()

# The targets and the rule must be made now, in the table's directory. They are filled in later.
function(_nqueens_add_probes name)
  _nqueens_recall(${name} for folder built)
  _nqueens_why_no_probes(lack)
  if(lack AND NOT for STREQUAL "")
    _nqueens_refuse(${name} "FOR needs the flags of ${for}, but ${lack}. Or leave FOR out, and give the table those flags")
  elseif(lack)
    return()
  endif()

  set(probes nqueens_probe_${name})
  if(NOT for STREQUAL "")
    list(APPEND probes nqueens_for_${name})
  endif()
  set(objects "")
  foreach(probe IN LISTS probes)
    add_library(${probe} OBJECT EXCLUDE_FROM_ALL "")
    list(APPEND objects "$<TARGET_OBJECTS:${probe}>")
  endforeach()
  cmake_language(DEFER CALL _nqueens_allow_c_probes)

  # The table's source includes the third output, so that new flags compile it again.
  set(steps "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../build-steps")
  add_custom_command(OUTPUT "${built}/c/first.rsp" "${built}/c/last.rsp" "${built}/c/nqueens_c_flags.inc"
    COMMENT "Passing C's flags to the table ${name}" VERBATIM
    DEPENDS ${probes} ${objects} "${folder}/c-flags.cmake" "${steps}/write-flags.cmake" "${steps}/folders.cmake"
            "${steps}/../machine-flags.txt" "${steps}/../keywords.txt"
    COMMAND "${CMAKE_COMMAND}" "-DPROBES=${objects}" "-DSETTINGS=${folder}/c-flags.cmake" "-DFOLDER=${built}/c"
            -P "${steps}/write-flags.cmake")
endfunction()

# A project may enable C only in another directory. This one then has no rule for a C source.
macro(_nqueens_allow_c_probes)
  if(NOT CMAKE_C_COMPILER_LOADED)
    set(CMAKE_C_COMPILE_OBJECT "cc <DEFINES> <INCLUDES> <FLAGS> -o <OBJECT> -c <SOURCE>")
  endif()
endmacro()

# The flags of these two settings only add, so a later flag cannot replace one. A table that has just
# its directory's default therefore takes the program's setting in its place.
function(_nqueens_take_platform name)
  _nqueens_recall(${name} for)
  foreach(property MSVC_RUNTIME_LIBRARY OSX_ARCHITECTURES)
    get_property(own TARGET ${name} PROPERTY ${property})
    _nqueens_read(${name} CMAKE_${property})
    if(NOT for STREQUAL "" AND ("${own}" STREQUAL "" OR "${own}" STREQUAL "${CMAKE_${property}}"))
      _nqueens_copy_properties(${for} ${name} ${property})
    endif()
  endforeach()
endfunction()

# `options` and `linked` are the library's, from _nqueens_walk_links.
function(_nqueens_take_c_flags name options linked)
  _nqueens_recall(${name} object_library for folder built macro_names header type_header)
  get_property(languages GLOBAL PROPERTY ENABLED_LANGUAGES)
  set(probe nqueens_probe_${name})
  if(NOT TARGET ${probe})
    return()
  endif()
  _nqueens_read(${name} CMAKE_C_COMPILER_ID CMAKE_CXX_COMPILER_ID CMAKE_CXX_IMPLICIT_INCLUDE_DIRECTORIES
                CMAKE_SYSTEM_NAME APPLE MSVC)

  _nqueens_fill_probe(${probe} ${name} CXX cxx "${folder}")
  set(language CXX)  # a project with no C may still have a program
  if("C" IN_LIST languages)
    set(language C)
    _nqueens_fill_probe(${probe} ${name} C c "${folder}")
  elseif(for STREQUAL "")
    return()
  else()
    set(CMAKE_C_COMPILER_ID ${CMAKE_CXX_COMPILER_ID})
  endif()
  _nqueens_wait_for_generators(${probe} ${name} "${options}" "${linked}")
  set(program_is_c FALSE)
  if(NOT for STREQUAL "")
    _nqueens_lists_only_c(${for} program_is_c)
    _nqueens_fill_program_probe(nqueens_for_${name} ${name} ${language})
  endif()

  string(COMPARE NOTEQUAL "${header}${type_header}" "" has_header)
  file(CONFIGURE OUTPUT "${folder}/c-flags.cmake" @ONLY CONTENT [=[
set(c_compiler "@CMAKE_C_COMPILER_ID@")
set(cxx_compiler "@CMAKE_CXX_COMPILER_ID@")
set(compiler_folders [[@CMAKE_CXX_IMPLICIT_INCLUDE_DIRECTORIES@]])
set(system "@CMAKE_SYSTEM_NAME@")
set(APPLE "@APPLE@")
set(MSVC "@MSVC@")
set(macro_names "@macro_names@")
set(has_header @has_header@)
set(program_is_c @program_is_c@)
]=])
  target_sources(${object_library} PRIVATE "${built}/c/nqueens_c_flags.inc")
  target_include_directories(${object_library} PRIVATE "${built}/c")
  target_compile_options(${object_library} BEFORE PRIVATE "$<$<COMPILE_LANGUAGE:CXX>:@${built}/c/first.rsp>")
  target_compile_options(${object_library} PRIVATE "$<$<COMPILE_LANGUAGE:CXX>:@${built}/c/last.rsp>")

  # A precompiled header, if there is one, must be compiled again with new flags too. APPEND would be
  # refused where a project has told every target to reuse another's.
  get_property(precompiled TARGET ${object_library} PROPERTY PRECOMPILE_HEADERS)
  set(follower "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../compile/c_flags.hpp")
  set_property(TARGET ${object_library} PROPERTY PRECOMPILE_HEADERS "${precompiled}"
               "$<$<AND:$<COMPILE_LANGUAGE:CXX>,$<BOOL:${precompiled}>>:${follower}>")

  # An editor or a linter may read the table's command before any build.
  _nqueens_read(${name} CMAKE_CONFIGURATION_TYPES)
  foreach(configuration IN LISTS CMAKE_CONFIGURATION_TYPES ITEMS .)
    string(REPLACE "$<CONFIG>" ${configuration} each "${built}/c")
    if(NOT EXISTS "${each}/first.rsp" OR NOT EXISTS "${each}/last.rsp")
      file(WRITE "${each}/first.rsp" "")
      file(WRITE "${each}/last.rsp" "")
      file(REMOVE "${each}/nqueens_c_flags.inc")  # so that a build does not take them for finished
    endif()
  endforeach()
endfunction()
