# What users link and include, and the build step that makes it from the compiled object.

# Makes <name> and <name>::objects. Each has its own copy of the object, since with one file for
# both CMake would see a cycle. A target that links either waits for the step that makes the copies,
# and that step also writes the C header. `arguments` is empty for a SIZE.
function(_nqueens_add_libraries name object_library source built c_header arguments)
  # A linked target may bring more sources, and so more objects.
  set(object "$<TARGET_OBJECTS:${object_library},SOURCE_FILES:$<1:${source}>>")
  if(CMAKE_VERSION VERSION_LESS 4.4)
    set(object "$<FILTER:$<TARGET_OBJECTS:${object_library}>,INCLUDE,/nqueens_table_${name}[.][^/]*$>")
  endif()

  set(copy "${built}/${name}.cpp${CMAKE_CXX_OUTPUT_EXTENSION}")
  set(second "${built}/${name}.table${CMAKE_CXX_OUTPUT_EXTENSION}")
  set(outputs "${copy}" "${second}")
  if(arguments)
    list(APPEND outputs "${c_header}")
  endif()
  set(steps "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../build-steps")
  add_custom_command(OUTPUT ${outputs} COMMENT "Finishing the table ${name}" VERBATIM
    DEPENDS ${object_library} "${object}" ${arguments} "${steps}/finish.cmake" "${steps}/header.cmake" "${steps}/../table.h.in"
    COMMAND "${CMAKE_COMMAND}" "-DOBJECT=${object}" "-DCOPIES=${copy};${second}" "-DHEADER=${c_header}"
            "-DARGUMENTS=${arguments}" "-DNM=${CMAKE_NM}" "-DOBJCOPY=${CMAKE_OBJCOPY}" -P "${steps}/finish.cmake")

  add_library(${name} STATIC "${copy}")
  # The language only chooses the archiver's rules. Qt's tools would add a real C++ source.
  set_target_properties(${name} PROPERTIES LINKER_LANGUAGE CXX AUTOMOC "" AUTORCC "" AUTOUIC "" UNITY_BUILD "")

  add_library(${name}::objects OBJECT IMPORTED GLOBAL)
  add_dependencies(${name}::objects ${name})
  set_target_properties(${name}::objects PROPERTIES IMPORTED_OBJECTS "${second}" SYSTEM OFF)
endfunction()

# An imported target lists each configuration's file, and takes no generator expression for it.
function(_nqueens_finish_objects name)
  get_target_property(objects ${name}::objects IMPORTED_OBJECTS)
  _nqueens_read(${name} CMAKE_BUILD_TYPE CMAKE_CONFIGURATION_TYPES)
  foreach(configuration IN LISTS CMAKE_BUILD_TYPE CMAKE_CONFIGURATION_TYPES)
    string(REPLACE "$<CONFIG>" "${configuration}" object "${objects}")
    cmake_path(GET object PARENT_PATH folder)
    file(MAKE_DIRECTORY "${folder}")  # the header's too, and an imported include folder must exist
    string(TOUPPER "${configuration}" configuration)
    set_target_properties(${name}::objects PROPERTIES IMPORTED_OBJECTS_${configuration} "${object}"
                          MAP_IMPORTED_CONFIG_${configuration} ${configuration})
  endforeach()
  _nqueens_copy_properties(${name} ${name}::objects INTERFACE_COMPILE_DEFINITIONS
    INTERFACE_COMPILE_OPTIONS INTERFACE_INCLUDE_DIRECTORIES INTERFACE_LINK_LIBRARIES
    INTERFACE_LINK_OPTIONS INTERFACE_SYSTEM_INCLUDE_DIRECTORIES)
endfunction()

# Lets programs find the header, in the build tree and once it is installed.
function(_nqueens_publish_header name c_header type_header)
  get_filename_component(folder "${c_header}" DIRECTORY)
  target_include_directories(${name} INTERFACE "$<BUILD_INTERFACE:${folder}>")
  set_property(TARGET ${name} PROPERTY PUBLIC_HEADER "${c_header}" ${type_header})
  if(type_header)
    # A one-line header of the same name includes it. So the user's folder need not be on an include path.
    get_filename_component(file "${type_header}" NAME)
    file(GENERATE OUTPUT "${folder}/${file}" CONTENT "#include \"${type_header}\"\n")
  endif()

  # CMake refuses an installed library whose include folder is missing, and a project may install
  # this one without its header. CMake does not check a flag, so the folder is given as -I.
  set(installed include)
  if(CMAKE_INSTALL_INCLUDEDIR)
    set(installed "${CMAKE_INSTALL_INCLUDEDIR}")
  endif()
  if(NOT IS_ABSOLUTE "${installed}")
    string(PREPEND installed "$<INSTALL_PREFIX>/")
  endif()
  target_compile_options(${name} INTERFACE "$<INSTALL_INTERFACE:-I${installed}>")
endfunction()
