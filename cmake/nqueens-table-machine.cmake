# Compiles a table for the machine that the C is compiled for. This file gathers both compilers'
# flags. While building, table-machine.cmake picks C's from them, and writes machine.rsp.

# Reads the variables of _nqueens_add_table_object.
function(_nqueens_add_machine_step)
  # Only file(GENERATE) can tell which of a target's options are for which language.
  file(GENERATE OUTPUT "${built}/options-$<COMPILE_LANGUAGE>.txt"
       CONTENT "$<TARGET_PROPERTY:${name},COMPILE_OPTIONS>" TARGET ${name})
  add_custom_command(OUTPUT "${built}/machine.rsp" COMMENT "Choosing the machine for ${name}" VERBATIM
                     DEPENDS "$<TARGET_PROPERTY:${compiler},_flag_files>"
                     COMMAND "${CMAKE_COMMAND}" "-DNAME=${name}" "-DCONFIG=$<UPPER_CASE:$<CONFIG>>"
                             "-DCOMPILERS=${folder}/compilers.cmake" "-DFOLDER=${built}"
                             -P "${here}/table-machine.cmake")
  target_sources(${compiler} PRIVATE "${built}/machine.rsp")
  set_target_properties(${compiler} PROPERTIES _folder "${folder}" _built "${built}")
  _nqueens_call_last(_nqueens_describe_compilers)
endfunction()

# Writes down both compilers and their flags, as the table's directory left them.
function(_nqueens_describe_compilers name)
  set(compiler nqueens_object_${name})
  get_target_property(folder ${compiler} _folder)
  get_target_property(built ${compiler} _built)
  get_target_property(directory ${compiler} BINARY_DIR)
  get_directory_property(build_type DIRECTORY "${directory}" DEFINITION CMAKE_BUILD_TYPE)
  get_property(languages GLOBAL PROPERTY ENABLED_LANGUAGES)
  list(FILTER languages INCLUDE REGEX "^(C|CXX)$")

  set(text "")
  set(files "${folder}/compilers.cmake")
  foreach(language IN LISTS languages)
    set(variables COMPILER COMPILER_ARG1 COMPILER_ID COMPILER_TARGET FLAGS FLAGS_${build_type})
    if(built STREQUAL folder)
      list(APPEND files "${folder}/options-${language}.txt")
    else()
      foreach(configuration IN LISTS CMAKE_CONFIGURATION_TYPES)
        list(APPEND variables FLAGS_${configuration})
        list(APPEND files "${folder}/${configuration}/options-${language}.txt")
      endforeach()
    endif()
    foreach(variable IN LISTS variables)
      string(TOUPPER "${language}_${variable}" variable)
      get_directory_property(value DIRECTORY "${directory}" DEFINITION CMAKE_${variable})
      string(APPEND text "set(${variable} [==[${value}]==])\n")
    endforeach()
  endforeach()
  file(CONFIGURE OUTPUT "${folder}/compilers.cmake" CONTENT "@text@" @ONLY)

  # When a flag changes, machine.rsp and the table are both made again.
  set_target_properties(${compiler} PROPERTIES _flag_files "${files}")
  set_property(SOURCE "${folder}/${name}.cpp" TARGET_DIRECTORY ${compiler}
               PROPERTY OBJECT_DEPENDS ${files})
endfunction()
