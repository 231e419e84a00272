# Sets up `object_library`, the target that compiles the table. Users never name it. They set up the
# library `name`, and the table compiles as that library would if it had the source.

# The target and its rule must be made now, in the table's directory. They are filled in later.
function(_nqueens_add_object_library name source)
  _nqueens_recall(${name} object_library folder)
  add_library(${object_library} OBJECT EXCLUDE_FROM_ALL "${source}")
  add_custom_command(OUTPUT "${folder}/sources.stamp" COMMENT "" VERBATIM
                     DEPENDS "$<GENEX_EVAL:$<TARGET_PROPERTY:${object_library},_awaited>>"
                     COMMAND "${CMAKE_COMMAND}" -E touch "${folder}/sources.stamp")
endfunction()

function(_nqueens_take_settings name)
  _nqueens_recall(${name} object_library folder)
  # CMake works these out for the library, with all that its directory and its links add.
  foreach(property COMPILE_DEFINITIONS COMPILE_FEATURES COMPILE_OPTIONS)
    set_property(TARGET ${object_library} PROPERTY ${property} "$<TARGET_PROPERTY:${name},${property}>")
  endforeach()
  set_property(TARGET ${object_library} PROPERTY INCLUDE_DIRECTORIES
               "${folder}/source" "$<TARGET_PROPERTY:${name},INCLUDE_DIRECTORIES>")
  get_property(our_headers GLOBAL PROPERTY _nqueens_include)
  target_include_directories(${object_library} SYSTEM PRIVATE "${our_headers}")

  # Another target's precompiled header would not suit our flags, so the table makes its own.
  get_target_property(owner ${name} PRECOMPILE_HEADERS_REUSE_FROM)
  if(NOT owner)
    set(owner ${name})
  endif()
  set_property(TARGET ${object_library} PROPERTY PRECOMPILE_HEADERS "$<TARGET_PROPERTY:${owner},PRECOMPILE_HEADERS>")

  _nqueens_copy_properties(${name} ${object_library}
    COMPILE_FLAGS COMPILE_WARNING_AS_ERROR CXX_COMPILER_LAUNCHER CXX_EXTENSIONS
    CXX_STANDARD CXX_STANDARD_REQUIRED CXX_VISIBILITY_PRESET DISABLE_PRECOMPILE_HEADERS
    EXPORT_COMPILE_COMMANDS FOLDER JOB_POOL_COMPILE MSVC_RUNTIME_LIBRARY NO_SYSTEM_FROM_IMPORTED
    OSX_ARCHITECTURES POSITION_INDEPENDENT_CODE RULE_LAUNCH_COMPILE)

  # Left unset, this follows a policy. Under vcpkg, which wraps add_library, that is not ours.
  get_target_property(scan ${name} CXX_SCAN_FOR_MODULES)
  if(NOT scan)
    set(scan OFF)
  endif()
  set_property(TARGET ${object_library} PROPERTY CXX_SCAN_FOR_MODULES ${scan})
endfunction()

# The object library links what the library links. So system folders stay so, and generated headers
# are made first. But a linked target's settings then arrive twice: through the library, and directly.
#
# That matters for a setting such as K=$<TARGET_PROPERTY:GAIN>, which reads the target that it
# arrives at. So the object library gets a copy of GAIN. NAME and TYPE cannot be copied. If a
# setting reads one of those, the object library links nothing, and only waits for those targets.
function(_nqueens_take_links name definitions options links linked)
  _nqueens_recall(${name} object_library)
  get_target_property(directory ${name} BINARY_DIR)
  get_directory_property(shared DIRECTORY "${directory}" COMPILE_DEFINITIONS)
  set(reads_property "<TARGET_PROPERTY:([A-Za-z0-9_]+)>")  # finds GAIN in K=$<TARGET_PROPERTY:GAIN>
  set(reads_identity "<TARGET_PROPERTY:(NAME|TYPE)>")      # WHO=$<TARGET_PROPERTY:NAME>
  set(cannot_be_copied "^(NAME|TYPE|SOURCES|IMPORTED.*|SOURCE_DIR|BINARY_DIR)$")
  string(REGEX MATCHALL "${reads_property}" asked "${shared};${definitions};${options};${links}")
  list(TRANSFORM asked REPLACE "${reads_property}" "\\1")
  list(FILTER asked EXCLUDE REGEX "${cannot_be_copied}")
  _nqueens_copy_properties(${name} ${object_library} LINK_LIBRARIES ${asked})

  get_property(awaited TARGET ${name} PROPERTY MANUALLY_ADDED_DEPENDENCIES)
  if("${definitions};${options}" MATCHES "${reads_identity}")
    set_property(TARGET ${object_library} PROPERTY LINK_LIBRARIES)
    list(APPEND awaited ${linked})
  elseif(shared MATCHES "${reads_identity}")  # every target of the directory gets these
    _nqueens_copy_properties(${name} ${object_library} COMPILE_DEFINITIONS)
  endif()
  if(awaited)
    add_dependencies(${object_library} ${awaited})
  endif()
endfunction()

# The build may generate HEADER, TYPE_HEADER, or a source of the library that they include.
function(_nqueens_wait_for_files name)
  _nqueens_recall(${name} object_library folder header type_header)
  get_property(files TARGET ${name} PROPERTY SOURCES)
  list(POP_FRONT files)  # the table's own object
  get_property(headers TARGET ${name} PROPERTY HEADER_SET)
  get_property(awaited TARGET ${object_library} PROPERTY MANUALLY_ADDED_DEPENDENCIES)
  get_property(links TARGET ${object_library} PROPERTY LINK_LIBRARIES)
  foreach(keyword HEADER TYPE_HEADER)
    string(TOLOWER ${keyword} setting)
    set(file "${${setting}}")
    get_source_file_property(generated "${file}" TARGET_DIRECTORY ${name} GENERATED)
    cmake_path(IS_PREFIX CMAKE_BINARY_DIR "${file}" in_build_tree)
    if(generated)
      set_property(TARGET ${object_library} APPEND PROPERTY SOURCES "${file}")
    elseif(IS_DIRECTORY "${file}" OR (file AND NOT (EXISTS "${file}" OR in_build_tree OR awaited OR links)))
      # A missing file passes only where the build could still make it.
      _nqueens_refuse(${name} "${keyword} names no file: ${file}")
    endif()
  endforeach()
  if(files OR headers)
    set(is_object "[.]o(bj)?$")  # start.o or start.obj, which no header includes
    set_property(TARGET ${object_library} PROPERTY _awaited "$<FILTER:$<1:${files};${headers}>,EXCLUDE,${is_object}>")
    foreach(target ${object_library} nqueens_probe_${name})
      if(TARGET ${target})
        set_property(TARGET ${target} APPEND PROPERTY SOURCES "${folder}/sources.stamp")
      endif()
    endforeach()
  endif()
endfunction()
