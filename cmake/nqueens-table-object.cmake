# The target that compiles a table. Users never name it. They set up the library, and this target
# takes over the library's settings when the whole project has been read.
include("${CMAKE_CURRENT_LIST_DIR}/nqueens-table-machine.cmake")

# Reads the variables of nqueens_add_table. Sets `compiler` to the target, and `object` to its file.
function(_nqueens_add_table_object)
  set(compiler nqueens_object_${name})
  add_library(${compiler} OBJECT EXCLUDE_FROM_ALL "${source}")
  set(compiler ${compiler} PARENT_SCOPE)
  # A linked target may bring sources of its own.
  set(object "$<FILTER:$<TARGET_OBJECTS:${compiler}>,INCLUDE,/${name}[.][^/]*$>" PARENT_SCOPE)

  target_include_directories(${name} SYSTEM PRIVATE
                             "$<TARGET_PROPERTY:nqueens::core,INTERFACE_INCLUDE_DIRECTORIES>")
  target_compile_features(${name} PRIVATE cxx_std_20)
  # At -O0, GCC keeps the user's own copy of the table too.
  target_compile_options(${name} PRIVATE "$<$<CXX_COMPILER_ID:GNU>:-O1>")

  # The project's tools are for its own sources. Qt's would also give the library a C++ one.
  foreach(tool AUTOMOC AUTORCC AUTOUIC CXX_CLANG_TIDY CXX_CPPCHECK CXX_CPPLINT CXX_ICSTAT
               CXX_INCLUDE_WHAT_YOU_USE CXX_PVS_STUDIO INTERPROCEDURAL_OPTIMIZATION UNITY_BUILD)
    set_target_properties(${name} ${compiler} PROPERTIES ${tool} "")
  endforeach()

  # A source's options come last, so they beat those of the project and of linked targets. Link-time
  # optimisation would hide the table's shape, and a sanitizer would make C link its run time.
  set(plain -fno-lto -fno-sanitize=all "@${built}/machine.rsp")
  if(CMAKE_CXX_COMPILER_ID MATCHES "^(Apple)?Clang$")
    # Clang refuses the options that need link-time optimisation, once that is off.
    list(APPEND plain -fno-whole-program-vtables -fno-virtual-function-elimination
                      -Wno-unused-command-line-argument)
    # It also adds coverage code to a file of data. --coverage has no opposite, but needs a pass.
    list(APPEND plain -fno-profile-instr-generate -fno-coverage-mapping -Xclang -disable-llvm-passes)
    list(APPEND plain -Wfatal-errors)  # after a fault in the expression, the rest is noise
  else()
    list(APPEND plain -fmax-errors=1)  # the same, and with GCC only this keeps the error's notes
  endif()
  if(CMAKE_CXX_COMPILER_ID MATCHES "^(GNU|(Apple)?Clang)$")
    set_property(SOURCE "${source}" PROPERTY COMPILE_OPTIONS ${plain})
    _nqueens_add_machine_step()
  endif()

  set_target_properties(${compiler} PROPERTIES _HEADER "${arg_HEADER}" _TYPE_HEADER "${arg_TYPE_HEADER}")
  _nqueens_call_last(_nqueens_finish_table_object)
endfunction()

# Calls `function` with the table's name when the whole project has been read. It is deferred twice,
# so that it also follows the calls that the project defers itself.
function(_nqueens_call_last function)
  cmake_language(EVAL CODE "cmake_language(DEFER DIRECTORY [[${CMAKE_SOURCE_DIR}]] CALL
                                           cmake_language DEFER CALL ${function} ${name})")
endfunction()

function(_nqueens_finish_table_object name)
  set(compiler nqueens_object_${name})
  _nqueens_take_over_settings()
  _nqueens_wait_for_headers()
endfunction()

function(_nqueens_take_over_settings)
  foreach(setting COMPILE_DEFINITIONS COMPILE_FEATURES COMPILE_FLAGS COMPILE_OPTIONS LINK_LIBRARIES
                  COMPILE_WARNING_AS_ERROR CXX_COMPILER_LAUNCHER CXX_EXTENSIONS CXX_SCAN_FOR_MODULES
                  CXX_STANDARD CXX_STANDARD_REQUIRED CXX_VISIBILITY_PRESET DISABLE_PRECOMPILE_HEADERS
                  EXPORT_COMPILE_COMMANDS FOLDER JOB_POOL_COMPILE MSVC_RUNTIME_LIBRARY
                  NO_SYSTEM_FROM_IMPORTED OSX_ARCHITECTURES POSITION_INDEPENDENT_CODE
                  PRECOMPILE_HEADERS PRECOMPILE_HEADERS_REUSE_FROM RULE_LAUNCH_COMPILE)
    get_property(is_set TARGET ${name} PROPERTY ${setting} SET)
    if(is_set)
      get_property(value TARGET ${name} PROPERTY ${setting})
      set_property(TARGET ${compiler} PROPERTY ${setting} "${value}")
    endif()
  endforeach()

  # CMake does not say which folders were given as SYSTEM, so all are.
  get_property(folders TARGET ${name} PROPERTY INCLUDE_DIRECTORIES)
  set_property(TARGET ${compiler} PROPERTY INCLUDE_DIRECTORIES)
  target_include_directories(${compiler} SYSTEM PRIVATE "${folders}")

  get_property(dependencies TARGET ${name} PROPERTY MANUALLY_ADDED_DEPENDENCIES)
  if(dependencies)
    add_dependencies(${compiler} ${dependencies})
  endif()
endfunction()

# A generated header must be made before the compile. It may be an argument, or a source.
function(_nqueens_wait_for_headers)
  get_property(headers TARGET ${name} PROPERTY SOURCES)
  list(FILTER headers INCLUDE REGEX "[.](def|h|hh|hpp|hxx|inc|inl|ipp)$")

  foreach(keyword HEADER TYPE_HEADER)
    get_property(file TARGET ${compiler} PROPERTY _${keyword})
    if(file)
      _nqueens_check_file(${keyword} "${file}")
      if(generated)
        set_property(SOURCE "${file}" TARGET_DIRECTORY ${compiler} PROPERTY GENERATED TRUE)
        list(APPEND headers "${file}")
      endif()
    endif()
  endforeach()
  set_property(TARGET ${compiler} APPEND PROPERTY SOURCES ${headers})
endfunction()
