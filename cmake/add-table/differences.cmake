# Apart from C's flags, a table compiles otherwise than an ordinary C++ library in three ways only.
# The project's tools stay off it, no flag changes its constants, and it is at least C++20.

function(_nqueens_keep_tools_off target language)
  foreach(linter CLANG_TIDY CPPCHECK CPPLINT ICSTAT INCLUDE_WHAT_YOU_USE PVS_STUDIO)
    set_property(TARGET ${target} PROPERTY ${language}_${linter} "")
  endforeach()
  foreach(tool AUTOMOC AUTORCC AUTOUIC INTERPROCEDURAL_OPTIMIZATION UNITY_BUILD)
    set_property(TARGET ${target} PROPERTY ${tool} "")
  endforeach()
endfunction()

# `options` are all that the library may get, with nothing evaluated.
function(_nqueens_add_differences name compiler options)
  _nqueens_keep_tools_off(${compiler} CXX)
  _nqueens_read(${name} CMAKE_CXX_COMPILER_ID CMAKE_CXX_FLAGS CMAKE_BUILD_TYPE CMAKE_CONFIGURATION_TYPES MSVC)
  set(anywhere "${CMAKE_CXX_FLAGS};${options}")
  foreach(configuration IN LISTS CMAKE_BUILD_TYPE CMAKE_CONFIGURATION_TYPES)
    string(TOUPPER "CMAKE_CXX_FLAGS_${configuration}" variable)
    _nqueens_read(${name} ${variable})
    string(APPEND anywhere " ${${variable}}")
  endforeach()

  # Link-time optimisation would hide the table's shape, and a sanitizer would make C link its run
  # time. shape.hpp explains __ioinit, but comes too late for a precompiled <iostream>.
  set(plain -fno-lto -fno-sanitize=all "-D__ioinit=nqueens_unused()" -Wno-unused-command-line-argument)
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    list(APPEND plain -fno-single-precision-constant -fexcess-precision=fast
                      -Wno-ignored-optimization-argument)  # or clangd objects to those two
    list(APPEND plain -O1)  # below that, GCC keeps the constants and the code that nothing uses
    list(APPEND plain -fmax-errors=2)  # after a fault in the expression, the rest is noise
    set(uncounted -fprofile-exclude-files=.)
  else()
    # Clang refuses the options that need link-time optimisation, once that is off.
    list(APPEND plain -fno-whole-program-vtables -fno-virtual-function-elimination -Wfatal-errors)
    if(NOT MSVC)  # clang-cl does not know it
      list(APPEND plain -ftemplate-backtrace-limit=4)
    endif()
    # It adds coverage code even to a file of data. --coverage has no opposite, but needs a pass.
    set(uncounted -fno-profile-instr-generate -fno-coverage-mapping -Xclang -disable-llvm-passes)
    if(anywhere MATCHES "-ffp-eval-method=")
      list(APPEND plain -ffp-eval-method=source)
    endif()
  endif()
  if(anywhere MATCHES "coverage|profile")  # sccache and clangd refuse these flags
    list(APPEND plain ${uncounted})
  endif()
  # In one piece, since CMake drops an option that it has seen before.
  list(JOIN plain " " plain)
  target_compile_options(${compiler} PRIVATE "$<$<COMPILE_LANG_AND_ID:CXX,GNU,Clang,AppleClang>:SHELL:${plain}>")
  _nqueens_raise_standard(${name} ${compiler} "${CMAKE_CXX_FLAGS}" "${options}")
endfunction()

# The property asks, and not cxx_std_20, since CMake knows no features of a forced compiler. Where
# the project's own last -std flag is enough, and CMake writes none, that flag stands.
function(_nqueens_raise_standard name compiler flags options)
  get_property(standard TARGET ${name} PROPERTY CXX_STANDARD)
  get_property(extensions TARGET ${name} PROPERTY CXX_EXTENSIONS)
  _nqueens_read(${name} CMAKE_CXX20_STANDARD_COMPILE_OPTION)
  set(unconditional "( |;|[$]<COMPILE_LANGUAGE:CXX>:)-std=[a-z]+[+][+]..")
  string(REGEX MATCHALL "${unconditional}" in_options ";${options}")
  string(REGEX MATCHALL "${unconditional}" in_either " ${flags};${options}")
  if(NOT standard MATCHES "^2" AND NOT "${in_either}${standard}${extensions}" MATCHES "[+]2.$")
    set_property(TARGET ${compiler} PROPERTY CXX_STANDARD 20)
  endif()
  if(in_options MATCHES "[^2].$" OR NOT (CMAKE_CXX20_STANDARD_COMPILE_OPTION OR in_either MATCHES "2.$"))
    # CMake's own flag comes too soon, or not at all.
    target_compile_options(${compiler} PRIVATE "$<$<COMPILE_LANGUAGE:CXX>:SHELL:-std=gnu++20>")
  endif()
endfunction()
