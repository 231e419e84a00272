# Makes a table compile otherwise than an ordinary C++ library, where it has to. The one list of
# these differences is in docs/c-tables.md, under "In your build".

function(_nqueens_keep_tools_off target language)
  foreach(linter CLANG_TIDY CPPCHECK CPPLINT ICSTAT INCLUDE_WHAT_YOU_USE PVS_STUDIO)
    set_property(TARGET ${target} PROPERTY ${language}_${linter} "")
  endforeach()
  foreach(tool AUTOMOC AUTORCC AUTOUIC INTERPROCEDURAL_OPTIMIZATION UNITY_BUILD)
    set_property(TARGET ${target} PROPERTY ${tool} "")
  endforeach()
endfunction()

# `options` are all that the library may get, with nothing evaluated.
function(_nqueens_add_differences name options)
  _nqueens_recall(${name} object_library)
  _nqueens_keep_tools_off(${object_library} CXX)
  _nqueens_read(${name} CMAKE_CXX_COMPILER_ID CMAKE_CXX_FLAGS CMAKE_BUILD_TYPE CMAKE_CONFIGURATION_TYPES MSVC)
  get_property(own_flags TARGET ${name} PROPERTY COMPILE_FLAGS)
  set(anywhere "${CMAKE_CXX_FLAGS} ${own_flags};${options}")
  foreach(configuration IN LISTS CMAKE_BUILD_TYPE CMAKE_CONFIGURATION_TYPES)
    string(TOUPPER "CMAKE_CXX_FLAGS_${configuration}" variable)
    _nqueens_read(${name} ${variable})
    string(APPEND anywhere " ${${variable}}")
  endforeach()

  # Link-time optimisation would hide the table's shape, and a sanitizer would make C link its run
  # time. shape.hpp defines __ioinit too, and says why. A precompiled <iostream> is read before that.
  set(plain -fno-lto -fno-sanitize=all "-D__ioinit=nqueens_unused()" -Wno-unused-command-line-argument)
  list(APPEND plain -Wno-builtin-macro-redefined)  # C may be given a __FILE__ or a __DATE__
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    list(APPEND plain -fno-single-precision-constant -fexcess-precision=fast
                      -Wno-ignored-optimization-argument)  # or clangd objects to those two
    list(APPEND plain -O1)  # below that, GCC keeps the constants and the code that nothing uses
    if(anywhere MATCHES "-O[sz]")
      _nqueens_keep_size_macro(${name} ${object_library} "${own_flags}")
    endif()
    if(anywhere MATCHES "-fkeep-")  # only then, since clangd refuses these flags
      list(APPEND plain -fno-keep-inline-functions -fno-keep-static-functions)
    endif()
    list(APPEND plain -fmax-errors=2)  # after a fault in the expression, the rest is noise
    set(uncounted -fprofile-exclude-files=.)
  else()
    # Clang refuses the options that need link-time optimisation, once that is off.
    list(APPEND plain -fno-whole-program-vtables -fno-virtual-function-elimination -Wfatal-errors)
    if(NOT MSVC)  # clang-cl does not know it
      list(APPEND plain -ftemplate-backtrace-limit=4)
    endif()
    # Clang adds coverage code even to a file of data. No flag undoes --coverage, so we turn off the
    # LLVM passes, one of which would add that code.
    set(uncounted -fno-profile-instr-generate -fno-coverage-mapping -Xclang -disable-llvm-passes)
    if(anywhere MATCHES "-ffp-eval-method=")
      list(APPEND plain -ffp-eval-method=source)
    endif()
  endif()
  if(anywhere MATCHES "coverage|profile")  # only then, since sccache and clangd refuse these flags
    list(APPEND plain ${uncounted})
  endif()
  # In one piece, since CMake drops an option that it has seen before.
  list(JOIN plain " " plain)
  target_compile_options(${object_library} PRIVATE "$<$<COMPILE_LANG_AND_ID:CXX,GNU,Clang,AppleClang>:SHELL:${plain}>")
  _nqueens_raise_standard(${name} ${object_library} "${CMAKE_CXX_FLAGS}" "${options}")
endfunction()

# Our -O1 would take __OPTIMIZE_SIZE__ from a library whose last -O is -Os. This gives it back with no
# probe, since a project that has no C builds none.
function(_nqueens_keep_size_macro name object_library own_flags)
  _nqueens_directory_flags(${name} CXX flags options)
  string(REGEX MATCHALL " -O[a-z0-9]*" levels " ${flags} ${own_flags}")
  list(APPEND levels ${options} "$<TARGET_PROPERTY:${name},COMPILE_OPTIONS>")
  set(levels "$<JOIN:$<FILTER:${levels},INCLUDE,(^|[ :])-O>, >")  # -O2 SHELL:-Os -g
  set(last_is_for_size "$<BOOL:$<FILTER:${levels},INCLUDE,-O[sz]([^-]|-[^O])*$>>")
  target_compile_definitions(${object_library} PRIVATE "$<${last_is_for_size}:__OPTIMIZE_SIZE__>")
endfunction()

# Asks for C++20 with CXX_STANDARD. The feature cxx_std_20 would fail with a forced compiler, whose
# features CMake does not know. A command has `flags`, then CMake's own -std, and then `options`.
function(_nqueens_raise_standard name object_library flags options)
  get_property(standard TARGET ${name} PROPERTY CXX_STANDARD)
  get_property(extensions TARGET ${name} PROPERTY CXX_EXTENSIONS)
  _nqueens_read(${name} CMAKE_CXX20_STANDARD_COMPILE_OPTION)
  _nqueens_last_standard("${options}" of_options)
  _nqueens_last_standard("${flags};${options}" of_command)
  set(is_new_enough "^2")  # 20, 23 or 2b, but not 17 or 98

  # With neither property set, CMake writes no -std, and the project's own flag decides.
  set(decides "${standard}")
  if("${standard}${extensions}" STREQUAL "")
    set(decides "${of_command}")
  endif()
  if(NOT decides MATCHES "${is_new_enough}")
    set_property(TARGET ${object_library} PROPERTY CXX_STANDARD 20)
  endif()

  # An option may undo CMake's flag, and for an unknown compiler CMake has none. Then ours comes last.
  if((NOT of_options STREQUAL "" AND NOT of_options MATCHES "${is_new_enough}")
     OR (NOT CMAKE_CXX20_STANDARD_COMPILE_OPTION AND NOT of_command MATCHES "${is_new_enough}"))
    target_compile_options(${object_library} PRIVATE "$<$<COMPILE_LANGUAGE:CXX>:SHELL:-std=gnu++20>")
  endif()
endfunction()

# Sets `result` to 17 for "-std=c++2b -std=gnu++17", and to nothing if there is no such flag.
function(_nqueens_last_standard text result)
  set(std_flag "-std=[a-z]+[+][+](..)")  # -std=gnu++17
  # What stands before a flag that surely applies. $<$<CONFIG:Debug>:-std=c++23> may not.
  set(surely "( |;|[$]<COMPILE_LANGUAGE:CXX>:)")
  string(REGEX MATCH ".*${surely}${std_flag}" found " ${text}")
  set(${result} "${CMAKE_MATCH_2}" PARENT_SCOPE)
endfunction()
