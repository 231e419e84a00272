# These rows are built twice: with GCC, Ninja and the oldest CMake, and with Clang, Make and the newest.
# Every warning is an error.
add_compile_options(-Werror)

# C's folders, and their order
row(folder_of_c 1 K AS_C DIRECTORY [[c_flags("-I '${here}/board'")]])
row(folders_by_kind 7 "A + B + C" FOR [[
  header(after/c.h "#define C 4")
  header(after/b.h "#error")
  header(system/b.h "#define B 2")
  header(system/a.h "#error")
  header(plain/a.h "#define A 1")
  header(quoted/all.h "#include <a.h>" "#include <b.h>" "#include <c.h>")
  c_flags("-idirafter '${files}/after' -isystem '${files}/system' '-I${files}/plain' -iquote '${files}/quoted'")
  target_compile_definitions(${t} PRIVATE NEEDS="all.h")]])
row(system_folder_of_program_last 1 K FOR [[
  linked(${t} target_include_directories SYSTEM INTERFACE ${here}/vendor)
  add_library(${t}_board INTERFACE)
  target_include_directories(${t}_board INTERFACE ${here}/board)
  target_link_libraries(${t} PRIVATE ${t}_board)]])
row(folder_of_program_first 1 K DIRECTORY [[c_flags("'-I${here}/vendor'")]]
    FOR [[target_include_directories(${t} PRIVATE ${here}/board)]])
# A source's own settings do not reach a table. So here they say what the table should find.
row(folder_of_table_first 1 K TARGET [[linked(${t} target_include_directories SYSTEM INTERFACE ${here}/board)]]
    FOR [[target_include_directories(${t} PRIVATE ${here}/vendor)
          set_property(SOURCE ${CMAKE_CURRENT_BINARY_DIR}/ordinary.c PROPERTY INCLUDE_DIRECTORIES ${here}/board)]])
row(folder_by_two_names 1 K AS_C TARGET [[
  file(MAKE_DIRECTORY ${files})
  file(CREATE_LINK ${here}/board ${files}/link SYMBOLIC)
  target_include_directories(${t} PRIVATE $<IF:$<COMPILE_LANGUAGE:C>,${files}/link,${here}/board> ${here}/vendor)]])
row(folder_hides_nothing 0 K FOR [[
  foreach(namesake array debug/debug.h version stdint.h)
    header(${namesake} "#error")
  endforeach()
  target_include_directories(${t} PRIVATE ${files})]])
row(folder_of_its_own_header 0 K TARGET [[
  header(optional.h "#if __has_include(<${t}.h>)" "#error" "#endif")
  target_compile_definitions(${t} PRIVATE NEEDS="${files}/optional.h")]] FOR [[
  target_link_libraries(${t} PRIVATE ${name})
  target_compile_definitions(${t} PRIVATE SECOND=${CHANGING})]])
row(folder_is_missing 0 K DIRECTORY [[string(APPEND CMAKE_CXX_FLAGS " -Wmissing-include-dirs")]]
    FOR [[target_include_directories(${t} PRIVATE ${files}/missing)]])

# A C library of the program's own
set(error_code [[target_compile_definitions(${t} PRIVATE NEEDS=<errno.h>)]])
row(own_c_library 116 ETIMEDOUT FOR "${error_code}
  c_library(libc)
  target_include_directories(\${t} SYSTEM PRIVATE \${files}/libc)")
row(own_c_library_by_relative_path 116 ETIMEDOUT AS_C TARGET "${error_code}"
    DIRECTORY [[c_library(libc)
                c_flags("-isystem ${name}_files/libc -isystem ../${name}_files/libc")]])
row(own_c_library_comes_last 110 ETIMEDOUT AS_C TARGET "${error_code}"
    DIRECTORY [[c_library(libc)
                c_flags("-idirafter '${files}/libc'")]])
row(own_c_library_has_stddef 0 K FOR [[
  c_library(libc)
  header(libc/stddef.h "#error")
  target_include_directories(${t} PRIVATE ${files}/libc)]])
row(own_c_library_is_a_compilers 0 K TARGET [[target_compile_definitions(${t} PRIVATE NEEDS=<errno.h>)]] FOR [[
  c_library(libc)
  header(libc/errno.h "#error")
  header(libc/c++/array "")
  target_include_directories(${t} PRIVATE ${files}/libc)]])

# Forced and precompiled headers
row(forced_with_own_include 1 K AS_C
    DIRECTORY [[header(forced.h "#include <board/config.h>")
                c_flags("'-I${here}' -idirafter '${files}' -include forced.h")]])
row(forced_link_that_moves ${CHANGING} K FOR [[
  header(board${CHANGING}.h "#define K ${CHANGING}")
  file(CREATE_LINK board${CHANGING}.h ${files}/chosen.h SYMBOLIC)
  target_compile_options(${t} PRIVATE "SHELL:-include '${files}/chosen.h'")]])
row(forced_by_two_names 1 once AS_C
    DIRECTORY [[header(unguarded.h "enum { once = 1 }\;")
                file(CREATE_LINK unguarded.h ${files}/link.h SYMBOLIC)
                c_flags("-include '${files}/link.h'")
                string(APPEND CMAKE_CXX_FLAGS " -include '${files}/unguarded.h'")]])
row(precompiled_before_a_definition "${CHANGING} - 1" K TARGET [[target_precompile_headers(${t} PRIVATE ${here}/probe.h)]]
    FOR [[target_compile_definitions(${t} PRIVATE $<$<EQUAL:${CHANGING},2>:K=1>)]])
row(precompiled_for_every_target 1 K AS_C TARGET [[
  get_property(all DIRECTORY PROPERTY BUILDSYSTEM_TARGETS)
  foreach(each IN LISTS all)
    target_precompile_headers(${each} PRIVATE ${here}/board/config.h)
  endforeach()]])
row(precompiled_once_for_every_target 0 K AS_C DIRECTORY [[set(CMAKE_CXX_STANDARD 20)
                                                           add_compile_options(-Wno-error)]] TARGET [[
  get_property(all DIRECTORY PROPERTY BUILDSYSTEM_TARGETS)
  if(NOT TARGET ${name}_shared)
    header(empty.c "")
    header(empty.cpp "")
    add_library(${name}_shared OBJECT ${files}/empty.c ${files}/empty.cpp)
    target_precompile_headers(${name}_shared PRIVATE <stddef.h>)
    foreach(each IN LISTS all)
      target_precompile_headers(${each} REUSE_FROM ${name}_shared)
    endforeach()
  endif()]])

# The compiler's own macros
row(instruction_sets 3 "IS(__BMI2__) + 2 * IS(__SSE4_2__) + 4 * IS(__AVX2__)"
    DIRECTORY [[string(APPEND CMAKE_CXX_FLAGS " -mavx2")]]
    FOR [[c_flags(-msse4.2)
          target_compile_options(${t} PRIVATE -mbmi2 -mno-avx2)]])
row(size_for_c 1 "IS(__OPTIMIZE_SIZE__)" AS_C DIRECTORY [[c_flags("-O2 -Os")]])
row(size_for_cxx 0 "IS(__OPTIMIZE_SIZE__)" AS_C DIRECTORY [[string(APPEND CMAKE_CXX_FLAGS " -Os")]])
row(size_undone 0 "IS(__OPTIMIZE_SIZE__)" AS_C DIRECTORY [[add_compile_options(-Os $<$<COMPILE_LANGUAGE:C>:-Og>)]])
row(size_for_program 1 "IS(__OPTIMIZE_SIZE__)" FOR [[target_compile_options(${t} PRIVATE -Oz)]])
row(asserts_kept 0 "IS(NDEBUG)" DIRECTORY [[string(APPEND CMAKE_CXX_FLAGS " -DNDEBUG")]] FOR "set(nothing)")
# The program's C++ would have NDEBUG, and its C source stands in for that.
row(asserts_of_cxx_program 1 "IS(NDEBUG)" DIRECTORY [[string(APPEND CMAKE_CXX_FLAGS " -DNDEBUG")]] FOR [[
  header(more.cc "")
  target_sources(${t} PRIVATE ${files}/more.cc)
  set_property(SOURCE ${CMAKE_CURRENT_BINARY_DIR}/ordinary.c PROPERTY COMPILE_DEFINITIONS NDEBUG)]])
set(release_here [[c_flags("-Os -DNDEBUG")]])
row(build_type_of_program 0 "IS(NDEBUG) + IS(__OPTIMIZE_SIZE__)" DIRECTORY "${release_here}" FOR "set(nothing)")
row(asserts_dropped 1 "IS(NDEBUG)" DIRECTORY "${release_here}" FOR [[target_compile_definitions(${t} PRIVATE NDEBUG)]])
row(fixed_file_and_date 12 "__FILE__ + __DATE__" AS_C
    DIRECTORY [[c_flags("-Wno-builtin-macro-redefined -D__FILE__=4 -D__DATE__=8")]])

# How a flag is spelt
row(percent_sign 10 "sizeof(TEXT)" AS_C DIRECTORY [[c_flags("'-DTEXT=\"%3B%5C%25\"'")]])
if(CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
  row(handed_to_clang 3 "A + K" AS_C
      DIRECTORY [[c_flags("-Xclang -DA=2 -Xclang -include -Xclang '${here}/board/config.h' -mllvm -x86-asm-syntax=att")]])
  row(precompiled_by_a_flag 0 K AS_C DIRECTORY [[
    header(empty.h "")
    execute_process(COMMAND "${CMAKE_C_COMPILER}" "${files}/empty.h" -o "${files}/c.pch" COMMAND_ERROR_IS_FATAL ANY)
    c_flags("-include-pch '${files}/c.pch'")]])
endif()
row(for_another_tool 0 K AS_C DIRECTORY [[c_flags("-w -Xlinker -DK=1")]])

# The program's target
row(for_a_shared_library 1 "IS(for_a_shared_library_ordinary_EXPORTS)" SHARED FOR "set(nothing)")
row(for_a_symbol_of_its_own 1 "IS(MINE)" SHARED FOR [[set_target_properties(${t} PROPERTIES DEFINE_SYMBOL MINE)]])
row(for_one_that_waits_for_the_table 1 K FOR [[
  add_custom_target(${t}_report)
  add_dependencies(${t}_report ${name})
  header(empty.c "")
  add_library(${t}_reader STATIC ${files}/empty.c)
  target_link_libraries(${t}_reader PRIVATE ${name})
  add_dependencies(${t} ${t}_report ${t}_reader)
  target_compile_options(${t} PRIVATE "SHELL:-include '${here}/board/config.h'")]])

# The table's target
row(reused_precompiled_header 1 K TARGET [[
  header(empty.cpp "")
  add_library(${t}_owner OBJECT ${files}/empty.cpp)
  target_precompile_headers(${t}_owner PRIVATE ${here}/board/config.h)
  target_precompile_headers(${t} REUSE_FROM ${t}_owner)]])
row(precompiled_header_turned_off 0 K TARGET [[
  target_precompile_headers(${t} PRIVATE ${here}/board/config.h)
  set_target_properties(${t} PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)]])
row(launchers 3 "A + B" TARGET [[
  header(launch.sh "flag=$1" shift "exec \"$@\" $flag")
  set_target_properties(${t} PROPERTIES CXX_COMPILER_LAUNCHER "sh;${files}/launch.sh;-DA=1"
                                        RULE_LAUNCH_COMPILE "sh '${files}/launch.sh' -DB=2")]])
row(object_among_sources 0 K LATER [[
  generate(${t}.cpp)
  add_library(${t}_part OBJECT ${t}.cpp)
  target_sources(${t} PRIVATE $<TARGET_OBJECTS:${t}_part>)]])
if(CMAKE_VERSION VERSION_GREATER_EQUAL 3.23)
  row(generated_in_a_header_set 1 K TARGET [[
    generate(${t}.inc)
    target_sources(${t} PRIVATE FILE_SET HEADERS BASE_DIRS ${binary} FILES ${binary}/${t}.inc)
    target_compile_definitions(${t} PRIVATE NEEDS="${t}.inc")]])
endif()

# What must not reach C++, or CMake
row(stand_ins_for_keywords 3 "K + IS(restrict)" AS_C DIRECTORY [[
  c_flags("-Dinline= -Dbool=_Bool -Wp,-Dstatic_assert=_Static_assert '-Dalignof(x)=1' -Dand=1 -Dclass=klass")
  c_flags("-Drestrict= -Dinline_gain=2 -DK=inline_gain")]])
row(excess_precision_for_c 1 "16777216.0F + 1.0F == 16777216.0F" AS_C
    DIRECTORY [[add_compile_options(-w -fexcess-precision=standard)]])
row(options_of_cmake 7 K AS_C DIRECTORY [[c_flags("-W -Wall -H -DK=7")]])
row(first_and_last_in_order 7 "A + A0 + zzzzzzzzz" FOR [[target_compile_definitions(${t} PRIVATE A A0=2 zzzzzzzzz=4)]])
