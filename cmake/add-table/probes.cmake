# Sets up a probe, so that CMake writes the same compile command for it as for a source of its owner.
# c-flags.cmake says what that is for.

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

  add_dependencies(${probe} nqueens_probe_${name})  # which waits for the table's generated files
  _nqueens_walk_links(${program} walked)
  _nqueens_wait_for_generators(${probe} ${name} "${own_flags};${walked_options}" "${program};${walked_targets}")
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
  set(names_a_file "[ ;:'\"](@|--?include|--?imacros|[-/]FI)")  # SHELL:-include config.h, or @flags
  if(NOT " ${flags}" MATCHES "${names_a_file}")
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
