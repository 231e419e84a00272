# Gives a table the definitions, forced headers and machine flags that a C source would get.
#
# Only CMake knows a source's command line. So a *probe* is a target that has an empty source, and the
# settings of its *owner*: the table's library, or the FOR target. In place of a compiler it runs
# read-command.cmake. write-flags.cmake then makes the table's response file from what that has read.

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
  foreach(probe IN LISTS probes)
    add_library(${probe} OBJECT EXCLUDE_FROM_ALL "")
    list(APPEND objects "$<TARGET_OBJECTS:${probe}>")
  endforeach()
  cmake_language(DEFER CALL _nqueens_allow_c_probes)

  # The table's source includes the second output, so that new flags compile it again.
  set(steps "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../build-steps")
  add_custom_command(OUTPUT "${built}/c/c-flags.rsp" "${built}/c/nqueens_c_flags.inc" VERBATIM
    COMMENT "Passing C's flags to the table ${name}"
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
function(_nqueens_take_c_flags name compiler for folder built macro_names has_header options linked)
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
  target_sources(${compiler} PRIVATE "${built}/c/nqueens_c_flags.inc")
  target_include_directories(${compiler} PRIVATE "${built}/c")
  target_compile_options(${compiler} PRIVATE "$<$<COMPILE_LANGUAGE:CXX>:@${built}/c/c-flags.rsp>")

  # An editor or a linter may read the table's command before any build.
  _nqueens_read(${name} CMAKE_CONFIGURATION_TYPES)
  foreach(configuration IN LISTS CMAKE_CONFIGURATION_TYPES ITEMS .)
    string(REPLACE "$<CONFIG>" ${configuration} each "${built}/c")
    if(NOT EXISTS "${each}/c-flags.rsp")
      file(WRITE "${each}/c-flags.rsp" "")
      file(REMOVE "${each}/nqueens_c_flags.inc")  # so that a build does not take it for finished
    endif()
  endforeach()
endfunction()

# Gives the probe a source in that language. `role` names its flags in write-flags.cmake.
function(_nqueens_fill_probe probe owner language role folder)
  set(script "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../build-steps/read-command.cmake")
  string(TOLOWER "${role}.${language}" source)
  set(source "${folder}/probe_${source}")
  file(CONFIGURE OUTPUT "${source}" CONTENT "")
  _nqueens_read(${probe} MSVC)
  set_property(TARGET ${probe} APPEND PROPERTY SOURCES "${source}")
  set_property(TARGET ${probe} PROPERTY ${language}_COMPILER_LAUNCHER
               "${CMAKE_COMMAND}" -DROLE=${role} -DMSVC=${MSVC} -P "${script}" --)

  # CMake gives every target the definitions of its directory, which may not be the owner's. A
  # source's come after those, and each group is sorted. So two marks enclose the ones to ignore.
  set_property(TARGET ${probe} PROPERTY COMPILE_DEFINITIONS 0_directory)
  set_source_files_properties("${source}" TARGET_DIRECTORY ${probe} PROPERTIES OBJECT_DEPENDS "${script}"
    COMPILE_DEFINITIONS "0_owner;$<TARGET_PROPERTY:${owner},COMPILE_DEFINITIONS>")
  foreach(property COMPILE_OPTIONS INCLUDE_DIRECTORIES)
    set_property(TARGET ${probe} PROPERTY ${property} "$<TARGET_PROPERTY:${owner},${property}>")
  endforeach()
  _nqueens_copy_properties(${owner} ${probe} COMPILE_FLAGS ${language}_VISIBILITY_PRESET POSITION_INDEPENDENT_CODE)

  _nqueens_keep_tools_off(${probe} ${language})
  set_target_properties(${probe} PROPERTIES CXX_SCAN_FOR_MODULES OFF EXPORT_COMPILE_COMMANDS OFF
                        LINK_LIBRARIES "" RULE_LAUNCH_COMPILE "")
endfunction()

function(_nqueens_fill_program_probe probe name program language folder)
  _nqueens_fill_probe(${probe} ${program} ${language} program "${folder}")

  # CMake gives a shared library one definition that no property lists.
  get_property(type TARGET ${program} PROPERTY TYPE)
  get_property(symbol TARGET ${program} PROPERTY DEFINE_SYMBOL)
  get_property(real_name TARGET ${program} PROPERTY NAME)
  if(type MATCHES "SHARED|MODULE")
    if(NOT symbol)
      string(MAKE_C_IDENTIFIER "${real_name}_EXPORTS" symbol)
    endif()
    target_compile_options(${probe} BEFORE PRIVATE -D${symbol})
  endif()

  # The probe stands in the table's directory, and the program's may have other flags.
  _nqueens_directory_flags(${name} ${language} our_flags our_options)
  _nqueens_directory_flags(${program} ${language} flags options)
  get_property(own_flags TARGET ${program} PROPERTY COMPILE_FLAGS)
  if(NOT "${flags};${options}" STREQUAL "${our_flags};${our_options}")
    set_property(TARGET ${probe} PROPERTY COMPILE_FLAGS "${flags} ${own_flags}")
    target_compile_options(${probe} BEFORE PRIVATE ${options})
  endif()

  _nqueens_walk_links(${program} walked)
  _nqueens_wait_for_generators(${probe} ${name} "${flags};${own_flags};${walked_options}" "${program};${walked_targets}")
endfunction()

# Sets `flags` to CMAKE_<LANG>_FLAGS, and the configuration's after them. If there are several
# configurations, only `options` can choose between those.
function(_nqueens_directory_flags target language flags options)
  get_property(several GLOBAL PROPERTY GENERATOR_IS_MULTI_CONFIG)
  _nqueens_read(${target} CMAKE_${language}_FLAGS CMAKE_BUILD_TYPE CMAKE_CONFIGURATION_TYPES)
  set(text "${CMAKE_${language}_FLAGS}")
  set(choices "")
  foreach(configuration IN LISTS CMAKE_BUILD_TYPE CMAKE_CONFIGURATION_TYPES)
    string(TOUPPER "CMAKE_${language}_FLAGS_${configuration}" variable)
    _nqueens_read(${target} ${variable})
    if(several)
      string(REPLACE ">" "$<ANGLE-R>" words "${${variable}}")
      list(APPEND choices "$<$<CONFIG:${configuration}>:SHELL:${words}>")
    elseif(configuration STREQUAL CMAKE_BUILD_TYPE)
      string(APPEND text " ${${variable}}")
    endif()
  endforeach()
  set(${flags} "${text}" PARENT_SCOPE)
  set(${options} "${choices}" PARENT_SCOPE)
endfunction()

# The build may generate a response file or a forced header. So a probe waits for what the table is
# told to wait for. If `flags` name such a file, it also waits for the custom targets that `targets`
# wait for, unless those come after the table.
function(_nqueens_wait_for_generators probe name flags targets)
  get_property(awaited TARGET ${name} PROPERTY MANUALLY_ADDED_DEPENDENCIES)
  if(NOT flags MATCHES "@|include|imacros|FI")
    set(targets "")
  endif()
  foreach(target IN LISTS targets)
    get_property(dependencies TARGET ${target} PROPERTY MANUALLY_ADDED_DEPENDENCIES)
    foreach(dependency IN LISTS dependencies)
      if(TARGET ${dependency})
        get_property(type TARGET ${dependency} PROPERTY TYPE)
        get_property(earlier TARGET ${dependency} PROPERTY MANUALLY_ADDED_DEPENDENCIES)
        if(type STREQUAL "UTILITY" AND NOT name IN_LIST earlier)
          list(APPEND awaited ${dependency})
        endif()
      endif()
    endforeach()
  endforeach()
  if(awaited)
    add_dependencies(${probe} ${awaited})
  endif()
endfunction()
