# Sets up a probe, so that CMake writes the same compile command for it as for a source of its owner.
# c-flags.cmake says what that is for.

# Gives the probe a source in that language. `role` names its flags in write-flags.cmake.
function(_nqueens_fill_probe probe owner language role folder)
  set(steps "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../build-steps")
  set(script "${steps}/read-command.cmake")
  string(TOLOWER "${role}.${language}" source)
  set(source "${folder}/probe_${source}")
  file(CONFIGURE OUTPUT "${source}" CONTENT "")
  _nqueens_read(${probe} MSVC)
  set_property(TARGET ${probe} APPEND PROPERTY SOURCES "${source}")
  set(launcher "${CMAKE_COMMAND}" -DROLE=${role} -DMSVC=${MSVC} -P "${script}" --)
  if(CMAKE_VERSION VERSION_LESS 3.24 AND CMAKE_HOST_UNIX)
    list(PREPEND launcher sh "${steps}/shield.sh")
  endif()
  set_property(TARGET ${probe} PROPERTY ${language}_COMPILER_LAUNCHER ${launcher})

  # CMake gives every target the definitions of its directory, which may not be the owner's. It
  # sorts them, so these two marks enclose the ones to ignore. A source's come after all of those.
  set_property(TARGET ${probe} PROPERTY COMPILE_DEFINITIONS A000_nqueens_first zzzzzzzz_nqueens_last)
  set_source_files_properties("${source}" TARGET_DIRECTORY ${probe} PROPERTIES OBJECT_DEPENDS "${script}"
    COMPILE_DEFINITIONS "$<TARGET_PROPERTY:${owner},COMPILE_DEFINITIONS>")
  foreach(property COMPILE_OPTIONS INCLUDE_DIRECTORIES)
    set_property(TARGET ${probe} PROPERTY ${property} "$<TARGET_PROPERTY:${owner},${property}>")
  endforeach()
  _nqueens_copy_properties(${owner} ${probe} COMPILE_FLAGS ${language}_VISIBILITY_PRESET MSVC_RUNTIME_LIBRARY
                           OSX_ARCHITECTURES POSITION_INDEPENDENT_CODE)

  _nqueens_keep_tools_off(${probe} ${language})
  set_target_properties(${probe} PROPERTIES CXX_SCAN_FOR_MODULES OFF DISABLE_PRECOMPILE_HEADERS ON
                        EXPORT_COMPILE_COMMANDS OFF LINK_LIBRARIES "" RULE_LAUNCH_COMPILE "")
endfunction()

function(_nqueens_fill_program_probe probe name language)
  _nqueens_recall(${name} for folder)
  set(program ${for})

  # A system folder is searched after the others. CMake names only those that a link gives as SYSTEM.
  # This call marks them, and the next replaces the list of folders.
  target_include_directories(${probe} SYSTEM PRIVATE "$<TARGET_PROPERTY:${program},SYSTEM_INCLUDE_DIRECTORIES>")
  _nqueens_fill_probe(${probe} ${program} ${language} program "${folder}")

  # CMake gives a target that exports its symbols one definition that no property lists.
  get_property(type TARGET ${program} PROPERTY TYPE)
  get_property(symbol TARGET ${program} PROPERTY DEFINE_SYMBOL)
  get_property(real_name TARGET ${program} PROPERTY NAME)
  get_property(exports TARGET ${program} PROPERTY ENABLE_EXPORTS)
  if(type MATCHES "SHARED|MODULE" OR (type STREQUAL "EXECUTABLE" AND exports))
    if(NOT symbol)
      string(MAKE_C_IDENTIFIER "${real_name}_EXPORTS" symbol)
    endif()
    target_compile_options(${probe} BEFORE PRIVATE -D${symbol})
  endif()

  # The probe stands in the table's directory, and the program's may have other flags. Those come
  # after ours, so our -Os and our NDEBUG have to be undone.
  _nqueens_directory_flags(${name} ${language} our_flags our_options)
  _nqueens_directory_flags(${program} ${language} flags options)
  get_property(own_flags TARGET ${program} PROPERTY COMPILE_FLAGS)
  if(NOT "${flags};${options}" STREQUAL "${our_flags};${our_options}")
    set_property(TARGET ${probe} PROPERTY COMPILE_FLAGS "-O0 ${flags} ${own_flags}")
    _nqueens_lists_only_c(${program} only_c)
    if(only_c AND NOT "${flags} ${own_flags}" MATCHES NDEBUG)
      set(defined "$<FILTER:$<TARGET_PROPERTY:${program},COMPILE_DEFINITIONS>,INCLUDE,^NDEBUG(=|$)>")
      list(PREPEND options "$<$<NOT:$<BOOL:${defined}>>:SHELL:-UNDEBUG>")
    endif()
    target_compile_options(${probe} BEFORE PRIVATE ${options})
  endif()

  add_dependencies(${probe} nqueens_probe_${name})  # which waits for the table's generated files
  _nqueens_walk_links(${program} walked)
  list(PREPEND walked_targets ${program})
  _nqueens_wait_for_generators(${probe} ${name} "${own_flags};${walked_options}" "${walked_targets}")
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
