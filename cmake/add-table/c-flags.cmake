# Gives a table the definitions, forced headers and machine flags that a C source would get.
#
# Only CMake knows a source's command line. So a *probe* is a target that has an empty source, and the
# settings of its *owner*: the table's library, or the FOR target. In place of a compiler it runs
# read-command.cmake. write-flags.cmake then makes the table's response files from what that has read.

# The targets and the rule must be made now, in the table's directory. They are filled in later.
function(_nqueens_add_probes name for folder built)
  # Other generators run no compiler launcher, and other compilers spell their flags otherwise.
  if(NOT CMAKE_GENERATOR MATCHES "Ninja|Makefiles")
    set(lack "the generator ${CMAKE_GENERATOR} does not show its commands, so use Ninja")
  elseif(NOT CMAKE_CXX_COMPILER_ID MATCHES "^(GNU|(Apple)?Clang)$")
    set(lack "they can be handed only to GCC or Clang, and C++ is compiled by '${CMAKE_CXX_COMPILER_ID}'")
  else()
    set(lack "")
  endif()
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
    DEPENDS ${probes} ${objects} "${folder}/c-flags.cmake" "${steps}/write-flags.cmake" "${steps}/../machine-flags.txt"
    COMMAND "${CMAKE_COMMAND}" "-DPROBES=${objects}" "-DSETTINGS=${folder}/c-flags.cmake" "-DFOLDER=${built}/c"
            -P "${steps}/write-flags.cmake")
endfunction()

# A project may enable C only in another directory. This one then has no rule for a C source.
macro(_nqueens_allow_c_probes)
  if(NOT CMAKE_C_COMPILER_LOADED)
    set(CMAKE_C_COMPILE_OBJECT "cc <DEFINES> <INCLUDES> <FLAGS> -o <OBJECT> -c <SOURCE>")
  endif()
endmacro()

# `options` and `linked` are the library's, from _nqueens_walk_links.
function(_nqueens_take_c_flags name object_library for folder built macro_names has_header options linked)
  get_property(languages GLOBAL PROPERTY ENABLED_LANGUAGES)
  set(probe nqueens_probe_${name})
  if(NOT TARGET ${probe})
    return()
  endif()
  _nqueens_read(${name} CMAKE_C_COMPILER_ID CMAKE_CXX_COMPILER_ID CMAKE_SYSTEM_NAME MSVC)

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
  if(NOT for STREQUAL "")
    _nqueens_fill_program_probe(nqueens_for_${name} ${name} ${for} ${language} "${folder}")
  endif()

  file(CONFIGURE OUTPUT "${folder}/c-flags.cmake" @ONLY CONTENT [=[
set(c_compiler "@CMAKE_C_COMPILER_ID@")
set(cxx_compiler "@CMAKE_CXX_COMPILER_ID@")
set(system "@CMAKE_SYSTEM_NAME@")
set(MSVC "@MSVC@")
set(macro_names "@macro_names@")
set(has_header @has_header@)
]=])
  target_sources(${object_library} PRIVATE "${built}/c/nqueens_c_flags.inc")
  target_include_directories(${object_library} PRIVATE "${built}/c")
  target_compile_options(${object_library} BEFORE PRIVATE "$<$<COMPILE_LANGUAGE:CXX>:@${built}/c/first.rsp>")
  target_compile_options(${object_library} PRIVATE "$<$<COMPILE_LANGUAGE:CXX>:@${built}/c/last.rsp>")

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
