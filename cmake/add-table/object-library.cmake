# Sets up `compiler`, the target that compiles the table. Users never name it. They set up the
# library `name`, and the table compiles as that library would if it had the source.

# The target and its rule must be made now, in the table's directory. Their properties are filled in later.
function(_nqueens_add_compiler name compiler folder source)
  add_library(${compiler} OBJECT EXCLUDE_FROM_ALL "${source}")
  add_custom_command(OUTPUT "${folder}/sources.stamp" COMMENT "" VERBATIM
                     DEPENDS "$<GENEX_EVAL:$<TARGET_PROPERTY:${compiler},_awaited>>"
                     COMMAND "${CMAKE_COMMAND}" -E touch "${folder}/sources.stamp")
endfunction()

function(_nqueens_take_settings name compiler folder)
  # CMake works these out for the library, with all that its directory and its links add.
  foreach(property COMPILE_DEFINITIONS COMPILE_FEATURES COMPILE_OPTIONS)
    set_property(TARGET ${compiler} PROPERTY ${property} "$<TARGET_PROPERTY:${name},${property}>")
  endforeach()
  set_property(TARGET ${compiler} PROPERTY INCLUDE_DIRECTORIES
               "${folder}/source" "$<TARGET_PROPERTY:${name},INCLUDE_DIRECTORIES>")
  get_property(our_headers GLOBAL PROPERTY _nqueens_include)
  target_include_directories(${compiler} SYSTEM PRIVATE "${our_headers}")

  # Another target's precompiled header would not suit our flags, so the table makes its own.
  get_target_property(owner ${name} PRECOMPILE_HEADERS_REUSE_FROM)
  if(NOT owner)
    set(owner ${name})
  endif()
  set_property(TARGET ${compiler} PROPERTY PRECOMPILE_HEADERS "$<TARGET_PROPERTY:${owner},PRECOMPILE_HEADERS>")

  _nqueens_copy_properties(${name} ${compiler}
    COMPILE_FLAGS COMPILE_WARNING_AS_ERROR CXX_COMPILER_LAUNCHER CXX_EXTENSIONS
    CXX_STANDARD CXX_STANDARD_REQUIRED CXX_VISIBILITY_PRESET DISABLE_PRECOMPILE_HEADERS
    EXPORT_COMPILE_COMMANDS FOLDER JOB_POOL_COMPILE MSVC_RUNTIME_LIBRARY NO_SYSTEM_FROM_IMPORTED
    OSX_ARCHITECTURES POSITION_INDEPENDENT_CODE RULE_LAUNCH_COMPILE)

  # Left unset, this follows a policy. Under vcpkg, which wraps add_library, that is not ours.
  get_target_property(scan ${name} CXX_SCAN_FOR_MODULES)
  if(NOT scan)
    set(scan OFF)
  endif()
  set_property(TARGET ${compiler} PROPERTY CXX_SCAN_FOR_MODULES ${scan})
endfunction()

# The compiler links what the library links, so that system folders stay so, and generated headers
# come first. But then a setting's $<TARGET_PROPERTY:X> is asked of the compiler too, which must
# give the library's answer. For NAME and TYPE it cannot, so such a setting must reach it only once.
function(_nqueens_take_links name compiler definitions options links linked)
  get_target_property(directory ${name} BINARY_DIR)
  get_directory_property(shared DIRECTORY "${directory}" COMPILE_DEFINITIONS)
  string(REGEX MATCHALL "<TARGET_PROPERTY:[A-Za-z0-9_]+>" asked "${shared};${definitions};${options};${links}")
  list(TRANSFORM asked REPLACE ".*:(.*)>" "\\1")
  list(FILTER asked EXCLUDE REGEX "^(NAME|TYPE|SOURCES|IMPORTED.*|(SOURCE|BINARY)_DIR)$")
  _nqueens_copy_properties(${name} ${compiler} LINK_LIBRARIES ${asked})

  get_property(awaited TARGET ${name} PROPERTY MANUALLY_ADDED_DEPENDENCIES)
  if("${definitions};${options}" MATCHES "<TARGET_PROPERTY:(NAME|TYPE)>")
    set_property(TARGET ${compiler} PROPERTY LINK_LIBRARIES)
    list(APPEND awaited ${linked})
  elseif(shared MATCHES "<TARGET_PROPERTY:(NAME|TYPE)>")  # every target of the directory gets these
    _nqueens_copy_properties(${name} ${compiler} COMPILE_DEFINITIONS)
  endif()
  if(awaited)
    add_dependencies(${compiler} ${awaited})
  endif()
endfunction()

# The build may generate HEADER, TYPE_HEADER, or a source of the library that they include.
function(_nqueens_wait_for_files name compiler folder HEADER TYPE_HEADER)
  get_property(files TARGET ${name} PROPERTY SOURCES)
  list(POP_FRONT files)  # the table's own object
  get_property(headers TARGET ${name} PROPERTY HEADER_SET)
  get_property(awaited TARGET ${compiler} PROPERTY MANUALLY_ADDED_DEPENDENCIES)
  get_property(links TARGET ${compiler} PROPERTY LINK_LIBRARIES)
  foreach(keyword HEADER TYPE_HEADER)
    set(file "${${keyword}}")
    get_source_file_property(generated "${file}" TARGET_DIRECTORY ${name} GENERATED)
    cmake_path(IS_PREFIX CMAKE_BINARY_DIR "${file}" in_build_tree)
    if(generated)
      set_property(TARGET ${compiler} APPEND PROPERTY SOURCES "${file}")
    elseif(IS_DIRECTORY "${file}" OR (file AND NOT (EXISTS "${file}" OR in_build_tree OR awaited OR links)))
      _nqueens_refuse(${name} "${keyword} names no file: ${file}")  # and nothing could yet make it
    endif()
  endforeach()
  if(files OR headers)
    set_property(TARGET ${compiler} PROPERTY _awaited "$<FILTER:$<1:${files};${headers}>,EXCLUDE,[.]o(bj)?$>")
    foreach(target ${compiler} nqueens_probe_${name})
      if(TARGET ${target})
        set_property(TARGET ${target} APPEND PROPERTY SOURCES "${folder}/sources.stamp")
      endif()
    endforeach()
  endif()
endfunction()
