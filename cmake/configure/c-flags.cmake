# Gives a table those flags of C that shape it. A C project often gives -mcpu or -m32 to C alone.
#
# Only file(GENERATE) can evaluate a target's settings for a language that the target does not have.
# So compiler.cmake has it write the property _c_flags to a response file, which C++ then reads.

function(_nqueens_take_c_flags name compiler folder type_header)
  get_property(languages GLOBAL PROPERTY ENABLED_LANGUAGES)
  _nqueens_read(${name} CMAKE_C_COMPILER_ID CMAKE_CXX_COMPILER_ID CMAKE_CXX_FLAGS CMAKE_SYSTEM_NAME
                CMAKE_BUILD_TYPE CMAKE_CONFIGURATION_TYPES)
  if(NOT "C" IN_LIST languages OR NOT CMAKE_CXX_COMPILER_ID MATCHES "^(GNU|(Apple)?Clang)$")
    return()
  endif()

  # These shape an object of data. Any other flag may be one that C++ or its library cannot take.
  set(wanted -m16$ -m31$ -mx?32$ -m64$ -mthumb$ -marm$ -mint8$ -mlarge$ -mips -m[a-z]+-endian$ -E[BL]$
             "-m(abi|arch|cmodel|cpu|double|float-abi|fp16-format|fpu|mcu)=" -mlong-double-
             "-[fm](no-)?(align-double|ms-bitfields|short-enums|short-wchar|unsigned-char|signed-char)$"
             -fcf-protection -mbranch-protection= -fpic$ -fPIC$ -fvisibility= -f[a-z]+-prefix-map=)
  _nqueens_all_c_flags(${name} flags)
  if(CMAKE_CXX_COMPILER_ID MATCHES "Clang" AND CMAKE_C_COMPILER_ID MATCHES "Clang")
    list(APPEND wanted --target=.)
  endif()
  if(type_header)
    list(APPEND wanted -[DU].)
  endif()
  list(JOIN wanted "|" wanted)
  set(flags "$<FILTER:${flags},INCLUDE,^(${wanted})>")

  set(cpu "-m(arch|cpu)=")
  if(CMAKE_CXX_FLAGS MATCHES "${cpu}" AND NOT CMAKE_C_COMPILER_ID STREQUAL CMAKE_CXX_COMPILER_ID)
    # Two compilers may spell a CPU differently, so the one that C++ names itself stands.
    set(flags "$<FILTER:${flags},EXCLUDE,${cpu}|-mfpu=>")
  elseif(NOT CMAKE_CXX_FLAGS MATCHES "${cpu}" AND CMAKE_SYSTEM_NAME STREQUAL "Generic")
    # If only the program names its CPU, the table gets one that has no registers for floats.
    set(unnamed "$<NOT:$<BOOL:$<FILTER:${flags},INCLUDE,${cpu}>>>")
    set(flags "${flags};$<$<AND:${unnamed},$<IN_LIST:-mfloat-abi=hard,${flags}>>:-mfloat-abi=softfp>")
  endif()

  # A flag gets only the quotes that it needs, since sccache refuses a response file that has any.
  set(singly "$<FILTER:$<FILTER:${flags},INCLUDE,[ \"]>,EXCLUDE,['\\]>")
  set(doubly "$<FILTER:$<FILTER:${flags},INCLUDE,'>,EXCLUDE,[\"\\]>")
  set_property(TARGET ${compiler} PROPERTY _c_flags "$<JOIN:$<FILTER:${flags},EXCLUDE,[ '\"\\]>,\n>
$<$<BOOL:${singly}>:'$<JOIN:${singly},' '>'> $<$<BOOL:${doubly}>:\"$<JOIN:${doubly},\" \">\">")
  target_compile_options(${compiler} PRIVATE "$<$<COMPILE_LANGUAGE:CXX>:@${folder}/c-$<CONFIG>.rsp>")

  # When the file changes, the table is compiled again. This property takes no generator expression.
  get_property(several GLOBAL PROPERTY GENERATOR_IS_MULTI_CONFIG)
  set(files "${CMAKE_BUILD_TYPE}")
  if(several)
    list(JOIN CMAKE_CONFIGURATION_TYPES ".rsp;${folder}/c-" files)
  endif()
  set_property(SOURCE "${folder}/nqueens_table_${name}.cpp" TARGET_DIRECTORY ${name}
               PROPERTY OBJECT_DEPENDS "${folder}/c-${files}.rsp")
endfunction()

# Sets `result` to a generator expression that lists the flags of a C source in the target.
function(_nqueens_all_c_flags target result)
  set(definitions "$<FILTER:$<TARGET_PROPERTY:${target},COMPILE_DEFINITIONS>,EXCLUDE,$<SEMICOLON>>")
  _nqueens_read(${target} CMAKE_C_COMPILER_TARGET CMAKE_C_COMPILER_ARG1 CMAKE_C_FLAGS CMAKE_BUILD_TYPE
                CMAKE_CONFIGURATION_TYPES)
  _nqueens_split("${CMAKE_C_COMPILER_ARG1} ${CMAKE_C_FLAGS}" words)
  set(flags "--target=${CMAKE_C_COMPILER_TARGET};-D$<JOIN:${definitions},;-D>;${words}")
  foreach(configuration IN LISTS CMAKE_BUILD_TYPE CMAKE_CONFIGURATION_TYPES)
    string(TOUPPER "CMAKE_C_FLAGS_${configuration}" variable)
    _nqueens_read(${target} ${variable})
    _nqueens_split("${${variable}}" words)
    string(APPEND flags ";$<$<CONFIG:${configuration}>:${words}>")
  endforeach()
  get_property(visibility TARGET ${target} PROPERTY C_VISIBILITY_PRESET)
  list(TRANSFORM visibility PREPEND -fvisibility=)
  get_property(text TARGET ${target} PROPERTY COMPILE_FLAGS)
  _nqueens_split("${visibility} ${text}" words)
  string(APPEND flags ";${words}")

  # No generator expression can split an option such as "SHELL:-m32 -DX" or "@flags". So each one
  # that may apply is split now, and CMake says later whether it does.
  set(options "$<TARGET_PROPERTY:${target},COMPILE_OPTIONS>")
  _nqueens_gather(${target} COMPILE_OPTIONS text linked)
  string(REGEX MATCHALL "(SHELL:|@)[^;<>]+" groups "${text}")
  foreach(group IN LISTS groups)
    string(REGEX REPLACE "^SHELL:" "" text "${group}")
    _nqueens_split("${text}" words)
    string(APPEND flags ";$<$<IN_LIST:$<1:${group}>,${options}>:${words}>")
  endforeach()
  set(${result} "${flags};${options}" PARENT_SCOPE)
endfunction()

# Sets `result` to the flags of a command line, as a list for a generator expression.
function(_nqueens_split text result)
  separate_arguments(flags NATIVE_COMMAND "${text}")
  set(words "")
  foreach(flag IN LISTS flags)
    if(flag MATCHES "^@(.+)")
      cmake_path(APPEND CMAKE_BINARY_DIR "${CMAKE_MATCH_1}" OUTPUT_VARIABLE file)
      if(EXISTS "${file}")
        set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${file}")
        file(READ "${file}" text)
        separate_arguments(flag UNIX_COMMAND "${text}")
      endif()
    endif()
    string(APPEND words ";${flag}")
  endforeach()
  string(REGEX REPLACE ";-(mllvm|X[a-z]+);[^;]*" "" words "${words}")  # these own the next word
  string(REPLACE ";-target;" ";--target=" words "${words}")
  string(REGEX REPLACE ";-([DU]);?([A-Za-z0-9_]+)" ";-U\\2;-\\1\\2" words "${words}")  # -U saves a warning
  string(REPLACE ">" "$<ANGLE-R>" words "${words}")
  set(${result} "$<1:${words}>" PARENT_SCOPE)
endfunction()
